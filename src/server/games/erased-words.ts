// Takes a deleted player's words out of a log. They are the words that `redaction.ts` hides.
import type { Seat } from "../../engine/board.ts";
import { labelAuthorsOf, nameAuthorsOf } from "../../engine/game/authors.ts";
import type { Setup } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import type { SeatHolder } from "../../engine/players.ts";
import type { StoredEvent } from "./game-change.ts";
import { erasedPoolOf } from "./pools.ts";

/**
 * An imported game is one player's alone, and so is deleted whole. Its headings need no care here.
 * @param game - What the log leads to.
 * @returns The log without the player's words.
 */
export function withoutWordsOf(
  playerId: string,
  game: Game,
  log: readonly StoredEvent[],
): StoredEvent[] {
  return log.map((event) => {
    if (event.type === "created") return { ...event, setup: setupWithout(playerId, game, event) };
    const isOwnJoin = event.type === "joined" && event.playerId === playerId;
    return isOwnJoin ? { ...event, name: undefined } : event;
  });
}

function setupWithout(playerId: string, game: Game, { setup }: { setup: Setup }): Setup {
  // A name that a joiner has replaced is still in the setup, and still its first author's.
  const created = { ...game, players: setup.players };
  const seated = (seat: Seat): SeatHolder =>
    [game.players[seat].playerId, ...nameAuthorsOf(created, seat)].includes(playerId)
      ? { ...setup.players[seat], name: undefined }
      : setup.players[seat];
  const players = [seated(0), seated(1)] as const;
  if (!labelAuthorsOf(game).includes(playerId)) return { ...setup, players };
  return { ...setup, players, tag: undefined, pool: erasedPoolOf(setup) };
}
