// A finished game's log is packed, and nothing that a user can see changes.

import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { recordOf } from "../../../src/server/games/game-record.ts";
import { GameRepository } from "../../../src/server/games/repository/game-repository.ts";
import { packEvents, unpackEvents } from "../../../src/server/games/repository/log-packing.ts";
import {
  PACK_AFTER_MS,
  PackedLogRepository,
} from "../../../src/server/games/repository/packed-logs.ts";
import { ConflictError } from "../../../src/server/platform/database/errors.ts";
import { expectProblem, ownServer, TestServer, useServer } from "../../support/api.ts";
import { execute, onPostgresql } from "../../support/databases.ts";
import { unpack } from "../../support/packing.ts";
import { openStream } from "../../support/stream.ts";

let aheadMs = 0;
const surroundings = { now: () => Date.now() + aheadMs };
const api = useServer({}, surroundings);

const query = (work) => api.server.platform.database.query(work);
const rowsOf = async ({ id: gameId }) => ({
  events: await query((client) => client.event.count({ where: { gameId } })),
  pages: await query((client) => client.packedLog.count({ where: { gameId } })),
});

async function waitUntilPacked(game, pages = 1) {
  aheadMs += PACK_AFTER_MS + 1000;
  await expect.poll(() => rowsOf(game)).toEqual({ events: 0, pages });
}

/** All that the API tells of a game, read from the database. */
async function viewsOf({ id, token }) {
  await api.restart();
  const views = [];
  for (const path of [
    "",
    "/moves",
    "/events",
    "/events?after=3",
    "/export?format=json",
    "/board?ply=1",
  ]) {
    const { status, text } = await api.get(`/v1/games/${id}${path}`, token);
    expect(status, text).toBe(200);
    views.push(text);
  }
  return views;
}

async function finishedGame(settings = {}) {
  const { host, guest } = await api.createRemote(settings);
  for (const [ply, move] of [..."1212121"].entries())
    await api.act(ply % 2 ? guest : host, "moves", { move }, { "idempotency-key": `key-${ply}` });
  await unpack(api, host);
  return { host, guest };
}

it("packs an imported game that has no result, and plays on from there", async () => {
  const { games, token } = (await api.post("/v1/imports", undefined, "f5d6")).body;
  const game = { id: games[0].id, token };
  expect(await rowsOf(game)).toEqual({ events: 0, pages: 1 });
  await api.play(game, "c3");
  await api.restart();
  await api.play(game, "d3");
  await api.act(game, "resign");
  await waitUntilPacked(game);
  await api.restart();
  const { body } = await api.get(`/v1/games/${game.id}?include=moves`);
  expect(body).toMatchObject({ status: "finished", moves: ["f5", "d6", "c3", "d3"] });
});

it("gives back exactly the events that it packed, whatever their times", () => {
  const time = fc.oneof(
    fc.integer({ min: 1.7e12, max: 1.7e12 + 9999 }),
    fc.maxSafeInteger(),
    fc.double({ min: 1e-3, max: 1e13, noNaN: true }),
  );
  const hash = (length) => fc.stringMatching(new RegExp(`^[A-Za-z0-9_-]{${length}}$`));
  const event = fc.record(
    {
      receipt: fc.record({ key: fc.oneof(hash(8), hash(5)), request: hash(4) }),
      type: fc.constantFrom("moved", "moved", "resigned"),
      at: time,
      seat: fc.constantFrom(0, 1),
      move: fc.integer({ min: -1, max: 99 }),
      clock: fc.record({ at: time, remainingMs: fc.oneof(fc.nat(), time) }),
      happenings: fc.constant([{ type: "shuffle", announcement: "客", rows: ["XO"] }]),
    },
    { requiredKeys: ["type", "at", "seat", "move"] },
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 100 }), (events) => {
      expect(JSON.stringify(unpackEvents(packEvents(events)))).toBe(JSON.stringify(events));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("calls a page that was cut short damage, and fails /health from then on", async () => {
  const server = await ownServer({ LOG_LEVEL: "silent" });
  const { id } = await server.create({ kind: "connect-four", moves: "1212121" });
  await server.restart(() =>
    execute(server.database.url, 'UPDATE "PackedLog" SET "body" = substr("body", 1, 20)'),
  );
  const get = async (path) => (await fetch(server.url + path)).json();
  expect(await get("/health")).toEqual({ status: "ok" });
  const damage = { status: 500, detail: expect.stringMatching(/database is damaged/) };
  expect([await get(`/v1/games/${id}`), await get("/health")]).toMatchObject([damage, damage]);
});

it("keeps every reply, retry and stream of a game as it was", async () => {
  const { host, guest } = await finishedGame({ clock: { initial: 600, increment: 2 } });
  const playing = await api.play(await api.create({ kind: "othello" }), "f5");
  const before = await viewsOf(host);
  expect(await rowsOf(host)).toEqual({ events: 9, pages: 0 });
  await waitUntilPacked(host);

  expect(await viewsOf(host)).toEqual(before);
  expect(await rowsOf(playing)).toEqual({ events: 2, pages: 0 });
  const retry = (move) => api.act(guest, "moves", { move }, { "idempotency-key": "key-3" });
  expect((await retry("2")).body).toMatchObject({ status: "finished", version: 9 });
  expectProblem(await retry("3"), 422, "idempotency_mismatch");
  const stream = await openStream(api.url, host.id, { "last-event-id": "7" });
  await stream.reach(9);
  stream.close();
  expect(stream.events.map(({ move }) => move)).toEqual(["2", "1"]);
});

it("shows a game from its packed log as it was shown when it ended", async () => {
  const { host, guest } = await api.createRemote({ clock: { initial: 600, increment: 2 } });
  await api.play(host, "4");
  await api.play(guest, "3");
  const { body: ended } = await api.act(host, "resign");
  await waitUntilPacked(host);
  expect(JSON.parse((await viewsOf(host))[0])).toEqual(ended);
});

it("finds a packed game by the key that created it", async () => {
  const { token } = await api.player();
  const create = () =>
    api.post(
      "/v1/games",
      token,
      { kind: "connect-four", moves: "1212121" },
      { "idempotency-key": "k" },
    );
  const { body: game } = await create();
  expect(await rowsOf(game)).toEqual({ events: 0, pages: 1 });
  expect((await create()).body.id).toBe(game.id);
});

it("takes a rematch of a packed game, and packs that event too", async () => {
  const { host, guest } = await finishedGame();
  await waitUntilPacked(host);
  const { body: rematch } = await api.act(guest, "rematch");
  expect(await rowsOf(host)).toEqual({ events: Number(onPostgresql), pages: 1 });
  const before = await viewsOf(host);
  expect(JSON.parse(before[0]).rematchId).toBe(rematch.id);
  await waitUntilPacked(host);
  expect(await viewsOf(host)).toEqual(before);
  expect((await api.act(host, "rematch")).body).toMatchObject({
    id: rematch.id,
    status: "playing",
  });
});

it.each([99, 100, 101, 200])(
  "packs a log of %i events by pages, and reads any part of it",
  async (length) => {
    const game = await api.create({ kind: "connect-four" });
    for (let version = 1; version < length - 1; version++)
      await (version % 2 ? api.play(game, "4") : api.act(game, "takeback", { action: "offer" }));
    expect((await api.act(game, "resign")).body.version).toBe(length);
    await unpack(api, game);
    const { logs } = new GameRepository(api.server.platform.database);
    const readAll = () =>
      Promise.all(
        [0, 1, 92, 95, 99, 100, length - 1, length].flatMap((after) => [
          logs.readTail(game.id, after),
          logs.readPage(game.id, after),
        ]),
      );
    const before = await readAll();
    await waitUntilPacked(game, Math.ceil(length / 100));
    expect(await readAll()).toEqual(before);
    await expect
      .poll(() => query((client) => client.game.findUnique({ where: { id: game.id } })))
      .toMatchObject({ unpackedSince: null });
  },
);

it("refuses a write that builds on a version which packing has freed", async () => {
  const { host } = await finishedGame();
  await waitUntilPacked(host);
  const repository = new GameRepository(api.server.platform.database);
  const log = await repository.logs.readPage(host.id, 0);
  for (const version of [1, 4, 8]) {
    const [before, after] = [version, version + 1].map(
      (end) => recordOf(host.id, log.slice(0, end)).game,
    );
    const changes = [
      { id: host.id, before, after, events: [log[version]], log: log.slice(0, version + 1) },
    ];
    await expect(repository.write({ changes })).rejects.toThrow(ConflictError);
  }
  expect(await rowsOf(host)).toEqual({ events: 0, pages: 1 });
});

it("takes up a game again whose packer died with its lease", async () => {
  const { host } = await finishedGame();
  const lease = surroundings.now();
  const queue = new PackedLogRepository(api.server.platform.database);
  expect(await queue.lease(lease, lease + 1, 100)).toContain(host.id);
  expect(await queue.lease(lease, lease + 1, 100)).toEqual([]);
  await waitUntilPacked(host);
});

it("packs the other games when one cannot be read", async () => {
  const [{ host: damaged }, { host: whole }] = [await finishedGame(), await finishedGame()];
  const setBody = (body) =>
    query((client) =>
      client.event.updateMany({ where: { gameId: damaged.id, version: 3 }, data: { body } }),
    );
  await setBody("{");
  await waitUntilPacked(whole);
  expect(await rowsOf(damaged)).toEqual({ events: 9, pages: 0 });
  await query((client) => client.game.delete({ where: { id: damaged.id } }));
});

it("deletes a packed game whole", async () => {
  const game = await api.create({ kind: "connect-four" });
  await api.act(game, "resign");
  await waitUntilPacked(game);
  expect((await api.send("DELETE", `/v1/games/${game.id}`, game)).status).toBe(204);
  expect(await rowsOf(game)).toEqual({ events: 0, pages: 0 });
});

it.runIf(onPostgresql)(
  "lets a server that knew the game in play catch up with its packed log",
  async () => {
    const other = await Object.assign(new TestServer({}, surroundings), {
      database: api.database,
    }).start();
    onTestFinished(() => other.server.close());
    const game = await api.create({ kind: "connect-four" });
    await other.play(game, "1", "2", "1");
    const finished = await api.play(game, "2", "1", "2", "1");
    await waitUntilPacked(game);
    expectProblem(await other.act(game, "moves", { move: "5" }), 409, "game_over");
    expect(await other.read(game)).toMatchObject({ version: 8, board: finished.board });
  },
);
