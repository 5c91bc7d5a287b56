import { FlipdropError, type Game } from "flipdrop/client";
import type { VNode } from "preact";
import { describeMove } from "../words.ts";
import { refusedMove } from "./outbox.ts";

interface RefusedMoveProps {
  readonly game: Game;
  /** The game after each ply. */
  readonly history: readonly Game[];
}

/** Says why the last move that was sent was not played, if it was not. */
export function RefusedMove({ game, history }: RefusedMoveProps): VNode | null {
  const { move, refusal } = refusedMove(history) ?? {};
  if (!move) return null;
  const isLate =
    refusal instanceof FlipdropError && ["stale_version", "game_over"].includes(refusal.code);
  return (
    <p class="failure" role="alert">
      Your move, {describeMove(game, move)}, was not played.{" "}
      {isLate ? "The game had moved on." : refusal?.message}
    </p>
  );
}
