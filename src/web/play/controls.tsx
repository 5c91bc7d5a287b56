import type { Game, OfferAction } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { mySeats } from "../identity.ts";
import { gameLink } from "../route.ts";
import type { Action } from "../ui/action.tsx";
import { PASS } from "../words.ts";

interface ControlsProps {
  readonly game: Game;
  readonly action: Action;
  readonly playable: readonly string[];
  readonly onMove: (move: string) => void;
  readonly onHint: () => Promise<void>;
}

/** What a player can do besides moving on the board. */
export function Controls({ game, action, playable, onMove, onHint }: ControlsProps): VNode | null {
  const [isResigning, setResigning] = useState(false);
  const { id, offer, rematchId } = game;
  const seats = mySeats(game);
  const isAgainstBot = game.players.some(({ control }) => control === "bot");

  const button = (label: string, work: () => Promise<unknown>, style = "", isOn = true): VNode => (
    <button
      key={label}
      type="button"
      class={`button ${style}`}
      aria-disabled={!isOn}
      onClick={() => isOn && action.run(work)}
    >
      {label}
    </button>
  );

  async function playAgain(): Promise<void> {
    location.assign(gameLink((await client.rematch(id)).id));
  }

  if (seats.length === 0) {
    return rematchId ? (
      <a class="button" href={gameLink(rematchId)}>
        Watch the rematch
      </a>
    ) : null;
  }
  if (game.status === "waiting") return null;
  if (game.status === "finished") return button("Play again", playAgain, "primary");

  const answer = (reply: OfferAction) => async () => offer && client[offer.type](id, reply);
  return (
    <div class="controls">
      {playable.includes(PASS) && (
        <button type="button" class="button primary wide" ref={focus} onClick={() => onMove(PASS)}>
          Pass
        </button>
      )}
      {offer && seats.some((seat) => seat !== offer.by) && (
        <div class="controls wide">
          {button(`Accept ${offer.type}`, answer("accept"), "primary")}
          {button("Decline", answer("decline"))}
        </div>
      )}
      {isAgainstBot && button("Hint", onHint, "", playable.length > 0)}
      {button("Take back", () => client.takeback(id, "offer"), "", game.ply > 0 && !offer)}
      {!isAgainstBot && button("Offer draw", () => client.draw(id, "offer"), "", !offer)}
      <button
        type="button"
        class="button"
        aria-expanded={isResigning}
        onClick={() => setResigning(!isResigning)}
      >
        {isResigning ? "Play on" : "Resign"}
      </button>
      {isResigning && button("Yes, resign", () => client.resign(id), "danger wide")}
    </div>
  );
}

/** Passing is all that can be done, so Enter does it; then the focus goes back to the board. */
function focus(element: HTMLElement | null): () => void {
  const previous = document.activeElement as HTMLElement | null;
  element?.focus({ preventScroll: true });
  return () => previous?.focus({ preventScroll: true });
}
