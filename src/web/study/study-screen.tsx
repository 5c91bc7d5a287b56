import "./study.css";
import { openingName } from "flipdrop/engine";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isOnline } from "../connection.ts";
import { GAMES } from "../games.ts";
import { useTitle } from "../route.ts";
import { scoreGhosts } from "../scores.ts";
import { boardStyle } from "../ui/board/board-style.ts";
import { Button } from "../ui/button.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { useStepForward } from "../ui/moves/use-step-forward.ts";
import { Alert } from "../ui/requests/action.tsx";
import { useRemembered } from "../ui/use-remembered.ts";
import { describeLastMove, describeSetup, describeTurn, PASS } from "../words.ts";
import { AdvantageBar, Evaluation } from "./evaluation.tsx";
import { Explorer } from "./explorer.tsx";
import { NewStudy } from "./open/new-study.tsx";
import { Omissions, OpenGames } from "./open/open-games.tsx";
import { type Draft, draftOf, PositionEditor } from "./open/position-editor.tsx";
import { PlayOn } from "./play-on.tsx";
import { RecentStudies } from "./recent/recent-studies.tsx";
import { ScoreCache, type ScoreRequest } from "./score-cache.ts";
import { hasUsualStart, MAX_MOVES, type StudyNode } from "./tree.ts";
import { useStudy } from "./use-study.ts";
import { Variations } from "./variations.tsx";

/** The analysis board. It is the only screen that has the rules, and is loaded when it is opened. */
export function StudyScreen(): VNode {
  const { current, fields, link, isBlank, fault, origin, show, open, replace, pushEntry } =
    useStudy();
  // The editor is an entry of the history, so Back leaves it, and a reload does not.
  const [draft, setDraft] = useRemembered<Draft>("draft");
  const { game, shown, root } = current;
  const { cache, scores } = useScores(current, !draft);
  const isStep = useStepForward(shown.ply);
  const { Board } = GAMES[game.kind];
  const opening = useMemo(() => openingName(game), [game]);
  useTitle(`Analysis of ${describeSetup(shown)}`);

  /** After a random event the rest of a line may no longer be legal. */
  function play(moves: readonly string[]): void {
    const canPlay = (node: StudyNode, move: string): boolean =>
      node.children.some((child) => child.move === move) ||
      (root.size < MAX_MOVES && node.game.legalMoves.includes(move));
    show(moves.reduce((node, move) => (canPlay(node, move) ? node.play(move) : node), current));
  }

  function edit(): void {
    pushEntry();
    setDraft(draftOf(current));
  }

  if (draft) {
    const finish = (start?: StudyNode): void => (start ? replace(start) : history.back());
    return <PositionEditor draft={draft} onChange={setDraft} onDone={finish} />;
  }

  const recent = <RecentStudies except={fields} look="card" />;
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
          {fault && <Alert>{fault}</Alert>}
          {origin?.omissions?.[0] && <Omissions sentences={origin.omissions} />}
          {root.size >= MAX_MOVES && (
            <p class="notice">This study is full. Delete a variation to go on.</p>
          )}
          <Evaluation game={shown} scores={scores} refusal={cache.refusal.value} onPlay={play} />
        </section>
        {isBlank && recent}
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
        {!isBlank && recent}
        <section class="card stack" aria-label="Open another">
          <h2>Open another</h2>
          <OpenGames current={current} onOpen={open} />
          <Button onPress={edit}>Set up a position</Button>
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
  }, [game, isWanted, isOnline.value]);
  useEffect(() => () => cache.look(undefined), []);
  return { cache, scores: cache.of(request) };
}

/** On the board the arrow keys choose a square. After a move by mouse, they should step through the moves. */
function keepFocusOffBoard(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}
