// Adds what the operator looks after to a database that `fill` has made: players, their events, and one who has played a lot.
import { randomUUID } from "node:crypto";
import { createGame } from "../../src/engine/game/create.ts";
import { type Command, decide } from "../../src/engine/game/decide.ts";
import { spellLegalMoves } from "../../src/engine/opening.ts";
import { pick } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import type { GameChange } from "../../src/server/games/game-change.ts";
import { extend, recordOf } from "../../src/server/games/game-record.ts";
import { newGameId } from "../../src/server/games/ids.ts";
import { GameRepository } from "../../src/server/games/repository/game-repository.ts";
import { InboxRepository } from "../../src/server/inbox/repository.ts";
import { tokenIdOf } from "../../src/server/platform/caller.ts";
import { openDatabase } from "../../src/server/platform/database/open-database.ts";
import { FeedRepository } from "../../src/server/platform/feed/repository.ts";
import { chunksOf } from "../../src/server/platform/paging.ts";
import { PlayerRepository } from "../../src/server/players/repository/players.ts";

const ROWS_PER_COMMIT = 500;
const EVENTS_PER_PLAYER = 3;
/** One player in this many has a username, and one in this many of those is banned. */
const NAMED_SHARE = 2;
const BANNED_SHARE = 500;

/** @returns A public game of Othello between those two, under names, played at random to its end. */
function finishedGame(first: string, second: string): GameChange {
  const now = { at: Date.now(), clockAt: 0 };
  const players = [{ name: "The veteran" }, { control: "open" }] as const;
  const request = { kind: "othello", visibility: "public", tag: "ladder", players } as const;
  let record = recordOf(newGameId(), assertAccepted(createGame(request, first, now)));
  const act = (command: Command): void => {
    record = extend(record, assertAccepted(decide(record.game, command, now, Math.random)));
  };
  act({ type: "join", playerId: second, name: "A rival" });
  while (!record.game.result) {
    const { rules, position } = record.game;
    act({ type: "move", move: pick(spellLegalMoves(rules, position), Math.random), seats: [0, 1] });
  }
  const { game, log } = record;
  return { id: game.id, before: null, after: game, events: log, log };
}

/**
 * @param sizes - How many players to add, and how many games the first of them has played against others.
 * @returns That player's id.
 */
export async function addCrowd(
  url: string,
  sizes: { players: number; veteranGames: number },
): Promise<string> {
  const database = await openDatabase(url);
  const [players, games] = [new PlayerRepository(database), new GameRepository(database)];
  const inbox = new InboxRepository(database);
  const ids = Array.from({ length: sizes.players }, () => tokenIdOf(randomUUID()));
  const named = ids.filter((_, index) => index % NAMED_SHARE === 0);
  for (const some of chunksOf(ids, ROWS_PER_COMMIT)) {
    await database.groupCommit({ rows: some.flatMap((id) => players.rowsFor(id, Date.now())) });
    const events = some.flatMap((playerId) =>
      Array.from({ length: EVENTS_PER_PLAYER }, () => ({
        playerId,
        type: "game-finished" as const,
        gameId: newGameId(),
        version: 1,
      })),
    );
    await database.transaction((transaction) => inbox.add(transaction, events, Date.now()));
  }
  for (const some of chunksOf([...named.entries()], ROWS_PER_COMMIT)) {
    await database.transaction(async (transaction) => {
      for (const [index, id] of some) {
        const bannedAt = index % BANNED_SHARE === 1 ? Date.now() : null;
        await players.set(transaction, id, { username: `player${index}`, bannedAt });
      }
    });
  }
  const [veteran = "", ...rivals] = named;
  for (let count = 0; count < sizes.veteranGames; count += ROWS_PER_COMMIT) {
    const changes = Array.from({ length: ROWS_PER_COMMIT }, () =>
      finishedGame(veteran, pick(rivals, Math.random)),
    );
    await games.write({ changes });
  }
  const feed = new FeedRepository(database);
  while (await feed.prune(sizes.veteranGames));
  await database.close();
  return veteran;
}
