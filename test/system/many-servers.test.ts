import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, expect, it } from "vitest";
import { expectProblem, TestServer } from "../support/api.ts";
import { type Cluster, startCluster } from "../support/cluster.ts";
import { newPostgresql, newSqlite, queryPostgresql } from "../support/databases.ts";
import { CLI } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

let cluster: Cluster;
const [one, other] = [
  new TestServer({ LOG_LEVEL: "silent" }),
  new TestServer({ LOG_LEVEL: "silent" }),
];

beforeAll(async () => {
  cluster = await startCluster();
  one.database = other.database = await newPostgresql(cluster.url);
  await Promise.all([one.start(), other.start()]);
});
afterAll(async () => {
  await Promise.all([one.server.close(), other.server.close()]);
  await cluster.remove();
});

it("lets any server take any request, with no stale read or wrong refusal", async () => {
  const { host, guest } = await one.createRemote();
  for (const [ply, move] of [..."112233"].entries()) {
    await (ply % 2 ? one : other).play(ply % 2 ? guest : host, move);
    expect((await (ply % 2 ? other : one).read(host)).ply).toBe(ply + 1);
  }
  const alone = await one.create({ kind: "othello" }, host.token);
  await other.send("DELETE", `/v1/games/${alone.id}`, { token: host.token });
  expectProblem(await one.get(`/v1/games/${alone.id}`), 404, "not_found");
});

it("settles races between servers: one move, one retry, one rematch", async () => {
  const { host, guest } = await one.createRemote();
  const onBoth = (send) => Promise.all([one, other].map(send));
  const statuses = (replies) => replies.map(({ status }) => status).sort();
  expect(statuses(await onBoth((api) => api.act(host, "moves", { move: "1" })))).toEqual([
    200, 409,
  ]);
  const retries = await onBoth((api) =>
    api.act(guest, "moves", { move: "2" }, { "idempotency-key": "k" }),
  );
  expect(retries.map(({ body }) => body.ply)).toEqual([2, 2]);
  await one.act(host, "resign");
  const rematches = await onBoth((api, index) => api.act(index ? host : guest, "rematch"));
  expect([statuses(rematches), rematches[0].body.id]).toEqual([[200, 201], rematches[1].body.id]);
});

it("tells streams and long polls of moves made elsewhere, even those made while it was not listening", async () => {
  const { id, host, guest } = await one.createRemote();
  const stream = await openStream(other.url, id);
  const poll = other.get("/v1/games?scope=mine&turn=mine&wait=50", guest.token);
  await expect
    .poll(async () => (await other.get("/metrics")).text)
    .toContain("flipdrop_open_replies 2");
  await one.play(host, "1");
  await stream.reach(3);
  expect((await poll).body.games).toMatchObject([{ id }]);

  const listeners =
    "FROM pg_stat_activity WHERE application_name = 'flipdrop' AND query IN ('LISTEN flipdrop', 'SELECT 1')";
  expect(
    await queryPostgresql(cluster.url, `SELECT pg_terminate_backend(pid, 5000) ${listeners}`),
  ).toHaveLength(2);
  await one.play(guest, "2");
  await stream.reach(4);
  expect(stream.versions()).toEqual([1, 2, 3, 4]);
  stream.close();
});

it("gives 503 while the database is away, charges no clock, and comes back by itself", async () => {
  const { host, guest } = await one.createRemote({ clock: { initial: 600 } });
  await one.play(host, "1");
  const { clock } = await other.play(guest, "2");
  await cluster.crash();
  const awayFrom = Date.now();
  expectProblem(await one.act(host, "moves", { move: "3" }), 503, "busy");
  await setTimeout(3000);
  expectProblem(await other.get("/health"), 503, "busy", /database/);
  const awayMs = Date.now() - awayFrom;
  await cluster.start();

  for (const api of [one, other])
    await expect.poll(async () => (await api.get("/health")).status).toBe(200);
  const { deadline } = (await one.read(host)).clock;
  expect(Date.parse(deadline) - Date.parse(clock.deadline)).toBeGreaterThanOrEqual(awayMs);
  expect((await other.play(host, "3")).ply).toBe(3);
});

it("leaves no transaction open and stops the clocks while a lock holds up commits", async () => {
  await other.restart(async () => {
    const { host, guest } = await one.createRemote({ clock: { initial: 600 } });
    await one.play(host, "1");
    const { clock, version } = await one.play(guest, "2");
    const locker = new pg.Client(one.database.url);
    await locker.connect();
    await locker.query('BEGIN; LOCK TABLE "Event" IN SHARE MODE');
    const stuck = one.act(host, "moves", { move: "3" });
    await expect.poll(async () => (await one.get("/health")).status).toBe(503);
    expectProblem(await stuck, 503, "busy");
    await locker.end();

    await expect.poll(async () => (await one.get("/health")).status).toBe(200);
    const game = await one.read(host);
    expect(game.version).toBe(version);
    expect(Date.parse(game.clock.deadline) - Date.parse(clock.deadline)).toBeGreaterThan(5000);
    expect((await one.play(host, "4")).version).toBe(version + 1);
    expect(
      await queryPostgresql(
        cluster.url,
        "SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'",
      ),
    ).toEqual([]);
  });
});

it("copies a SQLite database with its ids and tokens, once", async () => {
  const copy = (...args) => promisify(execFile)(process.execPath, [CLI, "copy-database", ...args]);
  const [sqlite, postgresql] = [newSqlite(), await newPostgresql(cluster.url)];
  const api = Object.assign(new TestServer(), { database: sqlite });
  await api.start();
  const { id, host } = await api.createRemote({ tag: "é'\\", clock: { initial: 600 } });
  // Finished games are packed. The others have enough events for more than one page of the copy.
  const moves = "211131416572345677654327654322345677654321";
  for (const line of [moves, moves.slice(0, -1)]) {
    const game = { kind: "connect-four", moves: line };
    await Promise.all(Array.from({ length: 130 }, () => api.create(game, host.token)));
  }
  const events = 130 * 42 + 2;
  const { database } = api.server.platform;
  await expect.poll(() => database.query((client) => client.event.count())).toBe(events);
  const listed = async () =>
    (await api.get("/v1/games?scope=mine&status=finished&limit=100", host.token)).body;
  const before = await listed();
  await expect(copy(sqlite.path, postgresql.url)).rejects.toThrow(/Another Flipdrop server/);

  await api.restart(async () => {
    const { stdout } = await copy(sqlite.path, postgresql.url);
    expect(stdout).toContain(`Event: ${events} copied and checked`);
    expect(stdout).toContain("PackedLog: 130 copied and checked");
    await expect(copy(sqlite.url, postgresql.url)).rejects.toThrow(/already holds/);
    await expect(copy(`${sqlite.path}.typo`, postgresql.url)).rejects.toThrow(/There is no file/);
    api.database = postgresql;
  });
  expect(await listed()).toEqual(before);
  expect(await api.play(host, "4")).toMatchObject({ id, tag: "é'\\", ply: 1 });
  await api.stop().then(sqlite.remove);
});

it("goes on from what is left when a crash takes back commits that were not yet on disk", async () => {
  // The log writer waits so long that the crash comes first.
  await queryPostgresql(cluster.url, "ALTER SYSTEM SET wal_writer_delay = '10s'");
  await queryPostgresql(cluster.url, "SELECT pg_reload_conf()");
  const { url } = await newPostgresql(cluster.url);
  const database = { url: `${url}?options=-c%20synchronous_commit%3Doff`, remove: async () => {} };
  const api = await Object.assign(new TestServer({ LOG_LEVEL: "silent" }), { database }).start();
  const versions = async () =>
    (await queryPostgresql(url, 'SELECT "version" FROM "Event" ORDER BY 1')).map(
      ({ version }) => version,
    );
  try {
    const game = await api.create({ kind: "connect-four" });
    await api.play(game, "1");
    await queryPostgresql(url, "CHECKPOINT");
    await api.play(game, "2", "3");
    await cluster.crash();
    await cluster.start();
    const kept = await versions();
    await expect.poll(async () => (await api.get("/health")).status).toBe(200);

    const { board, ply } = await api.play(game, "6", "7");
    expect(ply).toBe(kept.length + 1);
    expect(board.cells.flat().filter((cell) => cell !== null)).toHaveLength(ply);
    expect(await versions()).toEqual(Array.from({ length: ply + 1 }, (_, index) => index + 1));
    expect(kept.length).toBeLessThan(4);
  } finally {
    await api.server.close();
  }
});
