import type { Game, GameEvent, Review } from "flipdrop/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { mySeats } from "../identity.ts";
import { gameLink } from "../route.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { describeSetup } from "../words.ts";
import { Controls } from "./controls.tsx";
import { ExportGame } from "./export.tsx";
import { MoveList } from "./move-list.tsx";
import { Players } from "./players.tsx";
import { GameReview } from "./review.tsx";
import { Status } from "./status.tsx";
import { Waiting } from "./waiting.tsx";

interface GameScreenProps {
  readonly game: Game;
  readonly history: readonly Game[];
  readonly news: GameEvent | undefined;
  readonly code: string | null;
}

/** A loaded game: the board as of now or of any earlier ply, and all that goes around it. */
export function GameScreen({ game, history, news, code }: GameScreenProps): VNode {
  const { id, version, turn, status, board } = game;
  const action = useAction(version);
  const [pastPly, setPastPly] = useState<number>();
  const [hint, setHint] = useState<{ version: number; best: string }>();
  const [review, setReview] = useState<Review>();
  // The version at which a move was accepted: the board then waits for its event.
  const [movedAt, setMovedAt] = useState<number>();

  const show = (ply: number): void => setPastPly(ply < game.ply ? ply : undefined);
  // A takeback can remove the ply that is being looked at.
  useLayoutEffect(() => show(pastPly ?? game.ply), [game.ply]);

  const shown = history[pastPly ?? game.ply] ?? game;
  const before = useStepForward(shown.ply) ? history[shown.ply - 1]?.board : undefined;
  const isMyTurn = shown === game && mySeats(game).some((seat) => seat === turn);
  const playable = isMyTurn && !action.isBusy && movedAt !== version ? game.legalMoves : [];
  const mistake = review?.moves.find(({ ply, mistake }) => mistake && ply === shown.ply);
  const hinted = isMyTurn && hint?.version === version ? hint.best : undefined;
  const { Board, headroom } = GAMES[game.kind];

  const move = (text: string): void =>
    action.run(async () => {
      await client.move(id, { move: text, version });
      setMovedAt(version);
    });

  async function askHint(): Promise<void> {
    setHint({ version, best: (await client.analyseGame(id)).best });
  }

  return (
    <main
      class={`play ${game.kind}`}
      style={{ "--aspect": board.width / (board.height + headroom) }}
    >
      <div class="table">
        <Players game={game} shown={shown} />
        <div class="stage">
          <Board
            game={shown}
            before={before}
            playable={playable}
            hint={hinted ?? mistake?.best}
            onMove={move}
          />
          {status === "waiting" && <Waiting game={game} code={code} />}
        </div>
      </div>
      <div class="stack">
        <div class="card stack">
          <Status game={game} shown={shown} news={news} hint={hinted} />
          <Failure action={action} />
          <Controls
            game={game}
            action={action}
            playable={playable}
            onMove={move}
            onHint={askHint}
          />
        </div>
        <MoveList history={history} ply={shown.ply} onShow={show}>
          {status === "finished" && game.ply > 0 && (
            <GameReview
              game={game}
              review={review}
              onReview={setReview}
              ply={shown.ply}
              onShow={show}
            />
          )}
        </MoveList>
        <section class="card stack">
          <h1>{describeSetup(game)}</h1>
          <CopyLink label="Link for spectators" link={gameLink(id)} />
          <ExportGame game={game} />
        </section>
      </div>
    </main>
  );
}

/** Only a step of one ply forward is animated: not a jump, a takeback or the first render. */
function useStepForward(ply: number): boolean {
  const previous = useRef(ply);
  return useMemo(() => {
    const isStep = ply === previous.current + 1;
    previous.current = ply;
    return isStep;
  }, [ply]);
}
