// Who chose each of a game's words. A server hides those of a player whom it has banned.
import type { Seat } from "../board.ts";
import type { Game } from "./game.ts";

/** @returns The players who may have chosen the seat's name. */
export function nameAuthorsOf(game: Game, seat: Seat): string[] {
  const { namedBy, playerId } = game.players[seat];
  // An entrant names themselves, and the organiser names the bots.
  const author = namedBy ?? (game.setup.tournament && playerId);
  return author === undefined ? setupAuthorsOf(game) : [author];
}

/** @returns The players who may have chosen the tag or the pool, or sent the file that the game came from. */
export function labelAuthorsOf(game: Game): string[] {
  const { taggedBy } = game.setup;
  return taggedBy === undefined ? setupAuthorsOf(game) : [taggedBy];
}

/** A rematch that does not say where its words came from may have them from either player. */
function setupAuthorsOf({ setup: { creator, rematchOf }, players }: Game): string[] {
  if (rematchOf === undefined) return [creator];
  return [creator, ...players.flatMap(({ playerId }) => playerId ?? [])];
}
