// Which seats of a game are played here.
import { signal } from "@preact/signals";
import type { Game, Player, Seat } from "flipdrop/client";

/** The id of the player at this page or embedded board, once it is known. */
export const playerId = signal<string | undefined>(undefined);

/** Returns whether this browser holds that seat, or has it reserved. */
export function isMe({ player }: Player): boolean {
  return player !== undefined && player === playerId.value;
}

/**
 * Matches seats by `playerId`, because events are the same for every reader and have no `you`.
 * @returns The seats that this browser plays: none, one or both.
 */
export function mySeats(game: Game): Seat[] {
  return game.players.filter((player) => player.joined && isMe(player)).map(({ seat }) => seat);
}

/** @returns Whether this browser plays the game against a clock, so that nothing may keep the board from it. */
export function isOnTheClock(game: Game): boolean {
  return game.clock !== null && mySeats(game).length > 0;
}

/** @returns Whether the game has a seat reserved for this browser, and waits for its answer. */
export function isAsked({ status, players }: Game): boolean {
  return status === "waiting" && players.some((player) => !player.joined && isMe(player));
}

/** @returns The offer that this browser must answer, if any. */
export function offerToMe(game: Game): Game["offer"] {
  return mySeats(game).some((seat) => seat !== game.offer?.by) ? game.offer : null;
}

/** @returns Whether the game waits for this browser to join, move or answer. */
export function needsMe(game: Game): boolean {
  return (
    isAsked(game) || offerToMe(game) !== null || mySeats(game).some((seat) => seat === game.turn)
  );
}
