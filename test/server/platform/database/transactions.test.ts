import { setTimeout } from "node:timers/promises";
import { sqltag as sql } from "@prisma/client/runtime/client";
import { expect, it } from "vitest";
import { ApiError } from "../../../../src/server/platform/api-error.ts";
import { bulkStatement } from "../../../../src/server/platform/database/bulk-rows.ts";
import {
  ConflictError,
  UnavailableError,
} from "../../../../src/server/platform/database/errors.ts";
import { feedRow } from "../../../../src/server/platform/feed/repository.ts";
import { useServer } from "../../../support/api.ts";
import { execute, onPostgresql } from "../../../support/databases.ts";

const api = useServer();
const database = () => api.server.platform.database;
const isStored = async (id) =>
  (await database().query((client) => client.player.count({ where: { id } }))) > 0;

/** Each way for a transaction that has stored a player to fail, with the error that it then gives. */
const FAILURES = {
  "its own error": [() => Promise.reject(new ApiError("not_allowed", "No.")), ApiError],
  "a bug": [() => Promise.reject(new TypeError("Oops")), TypeError],
  "a statement": [({ client }, id) => client.player.create({ data: { id } }), ConflictError],
  // The missing parent is noticed only at COMMIT.
  "its COMMIT": [
    ({ client }) => client.$executeRaw`INSERT INTO "Deferred" VALUES ('nobody')`,
    ConflictError,
  ],
};

it.each(Object.keys(FAILURES))(
  "rolls back only itself when it fails by %s, and loses no move beside it",
  async (cause) => {
    const [fail, ErrorClass] = FAILURES[cause];
    await execute(
      api.database.url,
      'CREATE TABLE IF NOT EXISTS "Deferred" ("player" TEXT REFERENCES "Player" DEFERRABLE INITIALLY DEFERRED)',
    );
    const games = await Promise.all(
      Array.from({ length: 10 }, () => api.create({ kind: "connect-four" })),
    );

    let beside: Promise<unknown>;
    const failing = database().transaction(async (transaction) => {
      await transaction.client.player.create({ data: { id: cause } });
      // These arrive while the transaction is open.
      beside = Promise.all([
        ...games.map((game) => api.play(game, "4")),
        database().query((client) => client.player.create({ data: { id: `beside ${cause}` } })),
      ]);
      await setTimeout(200);
      await fail(transaction, cause);
    });
    await expect(failing).rejects.toThrow(ErrorClass);
    await beside;
    await database().transaction(({ client }) =>
      client.player.create({ data: { id: `after ${cause}` } }),
    );
    await api.play(games[0], "5");

    await api.restart();
    expect(await Promise.all([cause, `beside ${cause}`, `after ${cause}`].map(isStored))).toEqual([
      false,
      true,
      true,
    ]);
    expect(await Promise.all(games.map(async (game) => (await api.read(game)).ply))).toEqual([
      2,
      ...Array(9).fill(1),
    ]);
  },
);

it("fails a faulty statement alone and at once, and not as an outage", async () => {
  const faulty = bulkStatement(
    0,
    { id: "text" },
    (rows) => sql`INSERT INTO "Nowhere" SELECT * FROM ${rows}`,
  );
  const [bad, good] = await Promise.allSettled([
    database().groupCommit({ rows: [faulty({ id: "a" })] }),
    database().groupCommit({ rows: [feedRow({ type: "beside", subject: "a" })] }),
  ]);
  expect([bad.status, good.status, database().isFailing]).toEqual(["rejected", "fulfilled", false]);
  expect(bad.reason).not.toBeInstanceOf(UnavailableError);
});

it("gives up a transaction that waits for something else, so that moves go on", async () => {
  const game = await api.create({ kind: "connect-four" });
  const waiting = database().transaction(async ({ client }) => {
    await client.player.create({ data: { id: "waiting" } });
    await new Promise(() => {});
  }, 100);
  await expect(waiting).rejects.toThrow(UnavailableError);
  expect([(await api.play(game, "4")).ply, await isStored("waiting")]).toEqual([1, false]);
});

it("stores rows and wakes subscribers only if it commits", async () => {
  const subscription = database().notifier.subscribe("topic");
  let wakeUps = 0;
  void (async () => {
    while (await subscription.changed()) wakeUps++;
  })();
  const run = (subject, end) =>
    database().transaction(async (transaction) => {
      transaction.notify("topic");
      await transaction.write([feedRow({ type: "test", subject })]);
      await end();
    });
  await expect(run("lost", () => Promise.reject(new Error("No.")))).rejects.toThrow("No.");
  await run("kept", () => {});
  const rows = await database().query((client) =>
    client.feedRow.findMany({ where: { type: "test" } }),
  );
  subscription.close();
  expect([rows.map(({ subject }) => subject), wakeUps]).toEqual([["kept"], 1]);
});

it.skipIf(onPostgresql)("waits for the disk on every commit", async () => {
  const pragma = async (name) =>
    Object.values(
      (await database().query((client) => client.$queryRawUnsafe(`PRAGMA ${name}`)))[0],
    )[0];
  const FULL = 2;
  expect([await pragma("journal_mode"), Number(await pragma("synchronous"))]).toEqual([
    "wal",
    FULL,
  ]);
});
