import type { Game, GameEvent } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOnline } from "../connection.ts";
import { GAMES } from "../games.ts";
import { Controls } from "../play/controls.tsx";
import { sendMove, turnOf } from "../play/outbox.ts";
import { Players } from "../play/players.tsx";
import { RefusedMove } from "../play/refused-move.tsx";
import { Status } from "../play/status.tsx";
import { mySeats } from "../seats.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { boardStyle } from "../ui/board/board-style.ts";
import { useStepForward } from "../ui/moves/use-step-forward.ts";
import { describeSetup } from "../words.ts";
import { needsToken, sendInSession } from "./session.ts";

interface FramedGameProps {
  readonly game: Game;
  /** The game after each ply. */
  readonly history: readonly Game[];
  readonly news: GameEvent | undefined;
  /** Why the board's token cannot play. */
  readonly refusal: Error | undefined;
}

/** A loaded game that fills its frame: the players, the board, how it stands and what can be done. */
export function FramedGame({ game, history, news, refusal }: FramedGameProps): VNode {
  const { id, version, ply } = game;
  const action = useAction();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const before = useStepForward(ply) ? history[ply - 1]?.board : undefined;
  const { playable, inFlight, ghosts } = turnOf(game);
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
            <Controls onMove={move} send={closeMenuAndSend} {...{ game, action, playable }} />
          </>
        )}
        <Failure action={action} />
        <RefusedMove game={game} history={history} />
        {refusal && (
          <p class="failure" role="alert">
            {refusal.message}
          </p>
        )}
      </div>
    </main>
  );
}

function describeTrouble(): string | undefined {
  if (!isOnline.value) return "Offline. Reconnecting…";
  return needsToken.value ? "Waiting for the site to sign you in…" : undefined;
}
