// What a reader may see of a game's words. Every game passes through here on its way out of the server.
import { SEATS, type Seat } from "../../../../engine/board.ts";
import { changed } from "../../../../engine/changed.ts";
import { labelAuthorsOf, nameAuthorsOf } from "../../../../engine/game/authors.ts";
import { type Game, isParticipant } from "../../../../engine/game/game.ts";
import type { SeatHolder } from "../../../../engine/players.ts";
import type { Redactor } from "../../../players/index.ts";
import { type GameSummary, ownersOf } from "../../feed-entries.ts";

/** @returns The players whom the redactor must have loaded for this game. */
export function peopleIn({ setup, players: [first, second] }: Game): string[] {
  const ids = [setup.creator];
  for (const id of [first.playerId, second.playerId, first.namedBy, second.namedBy, setup.taggedBy])
    if (id !== undefined && !ids.includes(id)) ids.push(id);
  return ids;
}

/**
 * @param readerId - The player who asks, if any.
 * @returns The game with its players' usernames, and without what that reader may not see.
 */
export function redactGame(game: Game, redactor: Redactor, readerId: string | undefined): Game {
  const { setup, players } = game;
  const isFull = players[0].joined && players[1].joined;
  if (isFull && redactor.revisionOf(peopleIn(game)) === 0) return game;

  const isOutsider = readerId === undefined || !isParticipant(game, readerId);
  // Its names are those under which both have just played.
  const isUnlistedRematch = setup.rematchOf !== undefined && setup.visibility !== "public";
  const seated = (seat: Seat): SeatHolder => {
    const holder = players[seat];
    const { playerId, joined } = holder;
    const authors = nameAuthorsOf(game, seat);
    if (playerId === undefined)
      return changed(holder, { name: redactor.words(holder.name, authors) });
    // The player who imported a game holds its seats, but did not play it.
    const username = setup.imported ? undefined : redactor.usernameOf(playerId);
    // A seat's name is its player's username unless somebody chose another.
    if (joined || !isOutsider || isUnlistedRematch)
      return changed(holder, {
        username,
        name: redactor.words(holder.name, [playerId, ...authors]),
      });
    // The player has not agreed to this game, or to the name that its creator gave them.
    return setup.visibility === "public"
      ? changed(holder, { name: undefined, playerId: undefined, isReserved: true })
      : changed(holder, { name: username, username });
  };
  const labels = redactor.words(setup, labelAuthorsOf(game)) ?? {
    ...setup,
    tag: undefined,
    pool: setup.app && setup.pool,
    imported: setup.imported && { format: setup.imported.format },
  };
  return { ...game, setup: labels, players: [seated(0), seated(1)] };
}

/** @returns The games as an index may hold them. One that a banned player has created or joined is not public. */
export async function redactSummaries(
  summaries: readonly GameSummary[],
  redactor: Redactor,
): Promise<GameSummary[]> {
  await redactor.loadCurrent(
    summaries.flatMap((game) => [
      ...ownersOf(game),
      ...(game.eventAuthors ?? []),
      ...SEATS.flatMap((seat) => game.players[seat].nameAuthors ?? []),
    ]),
  );
  return summaries.map((game) => {
    const seated = (seat: Seat): GameSummary["players"][Seat] => {
      const { name, nameAuthors = [] } = game.players[seat];
      return { ...game.players[seat], name: redactor.words(name, nameAuthors) };
    };
    return {
      ...game,
      visibility: ownersOf(game).some((id) => redactor.unlists(id)) ? "unlisted" : game.visibility,
      players: [seated(0), seated(1)],
      event: redactor.words(game.event, game.eventAuthors ?? []),
      tag: redactor.words(game.tag, game.eventAuthors ?? []),
    };
  });
}
