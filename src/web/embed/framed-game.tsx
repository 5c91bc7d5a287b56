import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOnline } from "../connection.ts";
import { GAMES } from "../games.ts";
import { Controls, isTakingBack } from "../play/controls.tsx";
import { Players } from "../play/players.tsx";
import { sendMove, turnOf } from "../play/sending/outbox.ts";
import { RefusedMove } from "../play/sending/refused-move.tsx";
import { hasMoveToTakeBack } from "../play/sending/takeback.ts";
import { Status } from "../play/status.tsx";
import type { Followed } from "../play/use-game.ts";
import { mySeats } from "../seats.ts";
import { boardStyle } from "../ui/board/board-style.ts";
import { useStepForward } from "../ui/moves/use-step-forward.ts";
import { Alert, explain, Failure, useAction } from "../ui/requests/action.tsx";
import { describeSetup } from "../words.ts";
import { needsToken, sendInSession } from "./session.ts";

interface FramedGameProps {
  readonly game: Game;
  readonly followed: Followed;
  /** Why the board's token cannot play. */
  readonly refusal: Error | undefined;
}

/** A loaded game that fills its frame: the players, the board, how it stands and what can be done. */
export function FramedGame({ game, followed, refusal }: FramedGameProps): VNode {
  const { history, news } = followed;
  const { id, version, ply } = game;
  const action = useAction();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const before = useStepForward(ply) ? history[ply - 1]?.board : undefined;
  const { inFlight, ghosts, ...turn } = turnOf(game);
  const playable = isTakingBack(action) ? [] : turn.playable;
  const { Board } = GAMES[game.kind];

  const move = (text: string): void =>
    void sendMove(id, { move: text, version, ply }, sendInSession);

  function closeMenuAndSend(request: () => Promise<Game>): Promise<Game> {
    setMenuOpen(false);
    return sendInSession(request);
  }

  return (
    <main class={`framed ${game.kind}`} data-status={game.status} style={boardStyle(game)}>
      <h1 class="unseen">{describeSetup(game)}</h1>
      <Players game={game} shown={game} />
      <div class="stage">
        <Board hint={undefined} onMove={move} {...{ game, before, playable, ghosts }} />
      </div>
      <div class="bar">
        <Status shown={game} {...{ history, news, inFlight }} />
        <p class="trouble" role="alert">
          {describeTrouble()}
        </p>
        {game.status === "playing" && mySeats(game).length > 0 && (
          <>
            <button
              type="button"
              class="button more"
              aria-label="Offers and resignation"
              aria-expanded={isMenuOpen}
              onClick={() => setMenuOpen(!isMenuOpen)}
            >
              {isMenuOpen ? "×" : "···"}
            </button>
            <Controls
              hasMoved={hasMoveToTakeBack(game, followed)}
              onMove={move}
              send={closeMenuAndSend}
              {...{ game, action, playable }}
            />
          </>
        )}
        <Failure action={action} />
        <RefusedMove game={game} history={history} />
        {refusal && <Alert>{explain(refusal)}</Alert>}
      </div>
    </main>
  );
}

function describeTrouble(): string | undefined {
  if (!isOnline.value) return "Offline. Reconnecting…";
  return needsToken.value ? "Waiting for the site to sign you in…" : undefined;
}
