import type { Game, KindDescription, Seat } from "../../client/index.ts";

/** A game as one player sees it. */
export interface View {
  readonly game: Game;
  /** Both on a shared keyboard, and none for a spectator. */
  readonly seats: readonly Seat[];
  readonly unit: KindDescription["unit"];
}

/**
 * @param view - Any game.
 * @returns Whether a move is wanted from this keyboard.
 */
export function isMyTurn({ game, seats }: View): boolean {
  return game.turn !== null && seats.includes(game.turn);
}

/**
 * @param view - Any game.
 * @returns The offer that waits for an answer from this keyboard, if one does.
 */
export function offerToMe({ game: { offer }, seats }: View): Game["offer"] {
  return seats.some((seat) => seat !== offer?.by) ? offer : null;
}
