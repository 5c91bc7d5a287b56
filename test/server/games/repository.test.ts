import { sqltag as sql } from "@prisma/client/runtime/client";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { createGame } from "../../../src/engine/game/create.ts";
import { accepted } from "../../../src/engine/refusal.ts";
import { extend, recordOf } from "../../../src/server/games/game-record.ts";
import { Store } from "../../../src/server/games/repository/game-repository.ts";
import { newGameId } from "../../../src/server/platform/crypto.ts";
import { ConflictError, UnavailableError } from "../../../src/server/platform/database/errors.ts";
import { openDatabase } from "../../../src/server/platform/database/open-database.ts";
import { newDatabase, onPostgresql, type TestDatabase } from "../../support/databases.ts";

let database: TestDatabase;
let store: Store;
beforeAll(async () => {
  database = await newDatabase();
  store = new Store(await openDatabase(database.url));
});
afterAll(() => store.close().then(database.remove));

async function storedGame() {
  const record = recordOf(
    newGameId(),
    accepted(createGame({ kind: "connect-four" }, "me", { at: 0, clockAt: 0 })),
  );
  await store.writer.write({
    games: [{ id: record.game.id, before: null, after: record.game, events: record.log }],
  });
  return record;
}

function move(record, column) {
  const events = [{ type: "moved", at: 1, seat: 0, move: column }];
  return store.writer.write({
    games: [
      { id: record.game.id, before: record.game, after: extend(record, events).game, events },
    ],
  });
}

const columnsOf = async ({ game }) =>
  (await store.reader.readPage(game.id, 1)).map((event) => event.move);

it("commits writes that arrive together as one", async () => {
  const games = await Promise.all(Array.from({ length: 50 }, storedGame));
  const transact = vi.spyOn(store.database, "transact");
  await Promise.all(games.map((game) => move(game, 3)));
  expect(transact).toHaveBeenCalledTimes(1);
  transact.mockRestore();
  expect(await Promise.all(games.map(columnsOf))).toEqual(games.map(() => [3]));
});

it("fails only the write that lost its race, and only the move in a deleted game", async () => {
  const [first, raced, deleted, last] = await Promise.all(Array.from({ length: 4 }, storedGame));
  await store.writer.write({
    games: [{ id: deleted.game.id, before: deleted.game, after: null, events: [] }],
  });
  const outcomes = await Promise.allSettled([
    move(first, 0),
    move(raced, 1),
    move(raced, 2),
    move(deleted, 3),
    move(last, 4),
  ]);
  expect(outcomes.map(({ reason }) => reason instanceof ConflictError)).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
  expect(await Promise.all([first, raced, last].map(columnsOf))).toEqual([[0], [1], [4]]);
  expect(await store.reader.readPage(deleted.game.id, 0)).toBeNull();
});

it("does not delete a game that has changed since it was judged", async () => {
  const record = await storedGame();
  await move(record, 0);
  const deletion = store.writer.write({
    games: [{ id: record.game.id, before: record.game, after: null, events: [] }],
  });
  await expect(deletion).rejects.toThrow(ConflictError);
});

it("keeps a plain write out of a transaction that rolls back", async () => {
  const insert = sql`INSERT INTO "Player" ("id") VALUES ('doomed')`;
  const slow = Array.from({ length: 50 }, () => sql`UPDATE "Heartbeat" SET "id" = "id"`);
  const failing = store.database.transact([insert, ...slow, insert], []);
  const ids = Array.from({ length: 50 }, (_, index) => `kept${index}`);
  const plain = ids.map((id) =>
    store.database.use((client) => client.player.create({ data: { id } })),
  );
  await expect(failing).rejects.toThrow(ConflictError);
  await Promise.all(plain);
  expect(await Promise.all(["doomed", ...ids].map((id) => store.hasPlayer(id)))).toEqual([
    false,
    ...ids.map(() => true),
  ]);
});

it("settles a commit whose reply was lost by reading the log", async () => {
  const [ours, theirs] = [await storedGame(), await storedGame()];
  const transact = store.database.transact.bind(store.database);
  const spy = vi.spyOn(store.database, "transact");
  spy.mockImplementationOnce(async (...args) => {
    await transact(...args);
    throw new UnavailableError("the connection broke after the commit");
  });
  await move(ours, 5);
  expect(await columnsOf(ours)).toEqual([5]);

  await move(theirs, 1);
  spy.mockRejectedValueOnce(new UnavailableError("the connection broke before the commit"));
  await expect(move(theirs, 2)).rejects.toThrow(ConflictError);
  spy.mockRestore();
});

it.skipIf(onPostgresql)("waits for the disk on every commit", async () => {
  const pragma = async (name) =>
    Object.values(
      (await store.database.use((client) => client.$queryRawUnsafe(`PRAGMA ${name}`)))[0],
    )[0];
  const FULL = 2;
  expect([await pragma("journal_mode"), Number(await pragma("synchronous"))]).toEqual([
    "wal",
    FULL,
  ]);
});
