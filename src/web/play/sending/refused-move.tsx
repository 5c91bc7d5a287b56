import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import { Alert, explain } from "../../ui/requests/action.tsx";
import { describeMove } from "../../words.ts";
import { refusedMove } from "./outbox.ts";

interface RefusedMoveProps {
  readonly game: Game;
  /** The game after each ply. */
  readonly history: readonly Game[];
}

/** Says why the last move that was sent was not played, if it was not. */
export function RefusedMove({ game, history }: RefusedMoveProps): VNode | null {
  const { move, refusal } = refusedMove(history) ?? {};
  if (!move || !refusal) return null;
  return (
    <Alert>{`Your move, ${describeMove(game, move)}, was not played. ${explain(refusal)}`}</Alert>
  );
}
