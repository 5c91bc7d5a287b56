import { pino } from "pino";
import supertest from "supertest";
import { expect, it, onTestFinished } from "vitest";
import { LogReader } from "../../../../src/server/games/repository/log-reader.ts";
import { CorruptDatabaseError } from "../../../../src/server/platform/database/errors.ts";
import { openDatabase } from "../../../../src/server/platform/database/open-database.ts";
import { expectProblem, TestServer } from "../../../support/api.ts";
import { damagePages } from "../../../support/damage.ts";
import { newSqlite } from "../../../support/databases.ts";

const PAGE_BYTES = 4096;
/** Only a game's events hold its colours. */
const COLOR = "darkslateblue";

/** A stopped server, whose file has lost a page of one game's events. */
async function damagedServer() {
  const log = [];
  const database = newSqlite();
  onTestFinished(database.remove);
  const surroundings = { log: pino({}, { write: (line) => log.push(JSON.parse(line)) }) };
  const api = await Object.assign(new TestServer({}, surroundings), { database }).start();
  const games = [];
  for (let index = 0; index < 40; index++) {
    const players = [index === 20 ? { color: COLOR } : {}, {}];
    games.push(await api.create({ kind: "connect-four", moves: "112233", players }));
  }
  await api.server.close();
  damagePages(database.path, PAGE_BYTES, COLOR);
  return { api, log, database, damaged: games[20], whole: [games[0], games[39]] };
}

it("fails only the damaged game of those read together, and remembers the damage", async () => {
  const { database, damaged, whole } = await damagedServer();
  const opened = await openDatabase(database.url);
  const logs = new LogReader(opened);
  expect(() => opened.checkIntact()).not.toThrow();
  const reads = [whole[0], damaged, whole[1]].map(({ id }) => logs.readPage(id, 0));
  expect(await Promise.allSettled(reads)).toMatchObject([
    { value: { length: 7 } },
    { reason: expect.any(CorruptDatabaseError) },
    { value: { length: 7 } },
  ]);
  expect(() => opened.checkIntact()).toThrow(/damaged \(.*malformed\).*restore a backup/);
  await expect(opened.query((client) => client.event.findMany())).rejects.toThrow(
    CorruptDatabaseError,
  );
  await opened.close();
});

it("answers damage with 500, logs what to do, and fails /health from then on", async () => {
  const { api, log, damaged, whole } = await damagedServer();
  await api.start();
  // `api.get` allows only the statuses in the OpenAPI document, and 500 is not one.
  const get = (path) => supertest(api.url).get(path);
  try {
    expect((await api.get("/health")).status).toBe(200);
    expectProblem(await get(`/v1/games/${damaged.id}`), 500, "internal", /database is damaged/);
    const errors = log.filter(({ level }) => level === pino.levels.values.error);
    expect(JSON.stringify(errors)).toContain("restore a backup");
    expect((await api.play(whole[1], "5")).ply).toBe(7);
    expectProblem(await get("/health"), 500, "internal", /database is damaged/);
  } finally {
    await api.server.close();
  }
});

it("says what to do about damage that it meets at the start", async () => {
  const { url, path, remove } = newSqlite();
  onTestFinished(remove);
  await (await openDatabase(url)).close();
  damagePages(path, PAGE_BYTES, "0001_games");
  await expect(openDatabase(url)).rejects.toThrow(/damaged.*restore a backup/);
});
