import type { Game, KindDescription, Seat } from "../../client/index.ts";

/** A game as one player sees it. */
export interface View {
  readonly game: Game;
  /** Both on a shared keyboard, and none for a spectator. */
  readonly seats: readonly Seat[];
  readonly unit: KindDescription["unit"];
}

/** Returns whether a seat played from this terminal is on turn. */
export function isMyTurn({ game, seats }: View): boolean {
  return game.turn !== null && seats.includes(game.turn);
}

/** Returns the offer that this terminal must answer, or null. */
export function offerToMe({ game: { offer }, seats }: View): Game["offer"] {
  return seats.some((seat) => seat !== offer?.by) ? offer : null;
}
