import "./study.css";
import { openingName } from "flipdrop/engine";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../games.ts";
import { useTitle } from "../route.ts";
import { scoreGhosts } from "../scores.ts";
import { boardStyle } from "../ui/board/board-style.ts";
import { Button } from "../ui/button.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { useStepForward } from "../ui/moves/use-step-forward.ts";
import { describeLastMove, describeSetup, describeTurn, PASS } from "../words.ts";
import { AdvantageBar, Evaluation } from "./evaluation.tsx";
import { Explorer } from "./explorer.tsx";
import { NewStudy } from "./new-study.tsx";
import { OpenGames } from "./open-games.tsx";
import { PlayOn } from "./play-on.tsx";
import { PositionEditor } from "./position-editor.tsx";
import { ScoreCache, type ScoreRequest } from "./score-cache.ts";
import { hasUsualStart, MAX_NODES, type StudyNode } from "./tree.ts";
import { useStudy } from "./use-study.ts";
import { Variations } from "./variations.tsx";

/** The analysis board. It is the only screen that has the rules, and is loaded when it is opened. */
export function StudyScreen(): VNode {
  const { current, link, fault, show, open } = useStudy();
  const [isEditing, setEditing] = useState(false);
  const { game, shown, root } = current;
  const { cache, scores } = useScores(current, !isEditing);
  const isStep = useStepForward(shown.ply);
  const { Board } = GAMES[game.kind];
  const isFull = root.size > MAX_NODES;
  const opening = useMemo(() => openingName(game), [game]);
  useTitle(`Analysis of ${describeSetup(shown)}`);

  /** After a random event the rest of a line may no longer be legal. */
  function play(moves: readonly string[]): void {
    show(
      moves.reduce(
        (node, move) => (!isFull && node.game.legalMoves.includes(move) ? node.play(move) : node),
        current,
      ),
    );
  }

  if (isEditing) {
    const finish = (start?: StudyNode): void => {
      setEditing(false);
      if (start) open(start);
    };
    return <PositionEditor from={current} onDone={finish} />;
  }

  return (
    <main class={`play study ${game.kind}`} style={boardStyle(shown)}>
      <div class="table">
        <AdvantageBar game={shown} analysis={scores?.analysis} />
        <div class="stage" data-repeatable onMouseDownCapture={keepFocusOffBoard}>
          <Board
            key={root}
            game={shown}
            before={isStep ? current.parent?.shown.board : undefined}
            playable={shown.legalMoves}
            hint={undefined}
            ghosts={scores && shown.turn !== null ? scoreGhosts(scores.analysis, shown.turn) : []}
            onMove={(move) => play([move])}
          />
        </div>
      </div>
      <div class="stack">
        <section class="card stack" aria-label="Evaluation">
          <div class="spread">
            <div role="status">
              <h2>{describeTurn(shown)}</h2>
              <span class="unseen">{describeLastMove(shown)}</span>
            </div>
            {shown.legalMoves.includes(PASS) ? (
              <Button look="primary" onPress={() => play([PASS])}>
                Pass
              </Button>
            ) : (
              opening && <span class="opening">{opening}</span>
            )}
          </div>
          {fault && (
            <p class="failure" role="alert">
              {fault}
            </p>
          )}
          {isFull && <p class="notice">This study is full. Delete a variation to go on.</p>}
          <Evaluation game={shown} scores={scores} refusal={cache.refusal.value} onPlay={play} />
        </section>
        <Variations current={current} onShow={show} />
        <Explorer current={current} onPlay={(move) => play([move])} />
        <section class="card stack" aria-label="Share">
          <h1>{describeSetup(shown)}</h1>
          <CopyLink key={link} label="Link to this study" link={link} />
          {!game.rules.roll && hasUsualStart(root) && (
            <CopyLink key={current} label="Transcript" link={current.transcript} />
          )}
          <CopyLink key={current.position} label="Position" link={current.position} />
        </section>
        <section class="card stack" aria-label="Open another">
          <h2>Open another</h2>
          <OpenGames current={current} onOpen={open} />
          <Button onPress={() => setEditing(true)}>Set up a position</Button>
          <NewStudy key={game.kind} kind={game.kind} onOpen={open} />
        </section>
        {cache.refusal.value?.code !== "not_allowed" && <PlayOn from={current} />}
      </div>
    </main>
  );
}

/** The server is asked only while the position is in sight. */
function useScores(
  { game, position }: StudyNode,
  isShown: boolean,
): { cache: ScoreCache; scores: ReturnType<ScoreCache["of"]> } {
  const cache = useMemo(() => new ScoreCache(), []);
  const request = {
    kind: game.kind,
    rules: game.rules.settings,
    position: { rows: position, turn: game.position.turn },
  } as ScoreRequest;
  const isWanted = isShown && !game.result && cache.refusal.value?.code !== "not_allowed";
  useLayoutEffect(() => {
    const look = (): void => cache.look(isWanted && !document.hidden ? request : undefined);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [game, isWanted]);
  useEffect(() => () => cache.look(undefined), []);
  return { cache, scores: cache.of(request) };
}

/** On the board the arrow keys choose a square. After a move by mouse, they should step through the moves. */
function keepFocusOffBoard(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}
