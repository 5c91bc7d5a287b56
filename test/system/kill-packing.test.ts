import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { LogReader } from "../../src/server/games/repository/log-reader.ts";
import { openDatabase } from "../../src/server/platform/database/open-database.ts";
import { newSqlite } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";

const GAMES = 3000;
const KILLS = 3;

it("loses no event to SIGKILLs while it packs a database's finished games", async () => {
  const { url, path, remove } = newSqlite();
  await (await openDatabase(url)).close();
  const file = new Sqlite(path);
  onTestFinished(() => {
    file.close();
    return remove();
  });
  const random = seededRandom(1);
  // Some logs take two pages, and so two transactions.
  const logOf = (length) =>
    Array.from({ length }, (_, ply) => ({
      type: "moved",
      at: ply,
      seat: ply % 2,
      move: Math.floor(random() * 64),
    }));
  const logs = Array.from({ length: GAMES }, (_, game) => logOf(game % 10 === 0 ? 130 : 20));
  const addGame = file.prepare('INSERT INTO "Game" ("id", "unpackedSince") VALUES (?, 0)');
  const addEvent = file.prepare('INSERT INTO "Event" VALUES (?, ?, ?)');
  const count = (table) => file.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  // The feed's consumers begin before there are games, and so leave these made-up ones alone.
  await (await spawnServer({ DATABASE_URL: url })).stop();
  file.transaction(() => {
    for (const [game, log] of logs.entries()) {
      addGame.run(`game-${game}`);
      for (const [index, event] of log.entries())
        addEvent.run(`game-${game}`, index + 1, JSON.stringify(event));
    }
  })();

  const unpackedAtKills = [];
  for (let kill = 0; kill < KILLS; kill++) {
    const target = count("PackedLog") + 100;
    const server = await spawnServer({ DATABASE_URL: url });
    while (count("PackedLog") < target && count("Event") > 0) await setTimeout(1);
    await server.stop("SIGKILL");
    unpackedAtKills.push(count("Event"));
  }
  expect(unpackedAtKills[0]).toBeGreaterThan(0);
  // As if the dead servers' leases had run out.
  file.exec('UPDATE "Game" SET "unpackedSince" = 0 WHERE "unpackedSince" IS NOT NULL');
  const server = await spawnServer({ DATABASE_URL: url });
  await expect
    .poll(() => count('Game WHERE "unpackedSince" IS NOT NULL'), { timeout: 60_000 })
    .toBe(0);
  await server.stop();
  expect(count("Event")).toBe(0);

  const database = await openDatabase(url);
  const reader = new LogReader(database);
  const read = await Promise.all(
    logs.map(async (_, game) => [
      ...(await reader.readPage(`game-${game}`, 0)),
      ...(await reader.readPage(`game-${game}`, 100)),
    ]),
  );
  await database.close();
  expect(JSON.stringify(read) === JSON.stringify(logs)).toBe(true);
});
