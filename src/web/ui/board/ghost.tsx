import type { Game } from "flipdrop/client";
import type { VNode } from "preact";
import type { Ghost } from "../../game-view.ts";
import { Disc } from "./disc.tsx";

/** A piece that is not on the board, drawn over an empty cell. What it shows is also said in words. */
export function GhostPiece({ ghost, game }: { ghost: Ghost; game: Game }): VNode {
  const { seat, role, label, isBest } = ghost;
  return (
    <span class="ghost" data-role={role} data-best={isBest} aria-hidden="true">
      <Disc seat={seat} color={game.players[seat].color} />
      {label && <b>{label}</b>}
    </span>
  );
}
