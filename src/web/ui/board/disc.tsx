import type { Seat } from "flipdrop/client";
import type { VNode } from "preact";

/** A player's piece. A game's style sheet may give each seat's a mark of its own. */
export function Disc({ seat, color }: { seat: Seat; color: string }): VNode {
  return <span class={`disc seat-${seat}`} style={{ "--color": color }} />;
}
