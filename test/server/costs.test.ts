// What bounds a request's cost. The time and memory themselves are measured in bench/costs.ts.
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Shape } from "../../src/engine/connect-four/win/shape.ts";
import { MAX_FILE_BYTES } from "../../src/server/archive/limits.ts";
import { ImportThread } from "../../src/server/archive/services/import-thread.ts";
import { LogReader } from "../../src/server/games/repository/log-reader.ts";
import { expectProblem, ownServer, useServer } from "../support/api.ts";
import {
  costlyRules,
  fillingMoves,
  gameOfShuffles,
  gameOfTakebacks,
} from "../support/costly-games.ts";
import { openStream } from "../support/stream.ts";

const api = useServer();
const spy = (...target) => {
  const watcher = vi.spyOn(...target);
  onTestFinished(() => watcher.mockRestore());
  return watcher;
};

async function imported(file) {
  const { games, token, rejected } = (await api.post("/v1/imports", undefined, file)).body;
  expect(rejected).toEqual([]);
  await api.restart();
  return { id: games[0].id, token };
}

describe("a long game under costly rules", () => {
  it("has only its last board judged, whatever is read of it", async () => {
    const game = await api.create({
      kind: "connect-four",
      rules: costlyRules(),
      moves: fillingMoves(90),
    });
    await api.restart();
    const judgements = spy(Shape.prototype, "hasWon");
    await api.read(game);
    expect(judgements).toHaveBeenCalledTimes(8);
    await api.get(`/v1/games/${game.id}/board?ply=50`);
    await api.get(`/v1/games/${game.id}/events`);
    expect((await api.act(game, "takeback", { action: "offer" })).body.ply).toBe(89);
    expect(judgements.mock.calls.length).toBeLessThanOrEqual(16);
  });

  it("is loaded once for all who ask at the same time", async () => {
    const { id } = await imported(gameOfTakebacks(1000));
    const pages = spy(LogReader.prototype, "readPage");
    const records = await Promise.all(
      Array.from({ length: 20 }, () => api.server.features.games.reader.getRecord(id)),
    );
    expect(new Set(records.map(({ game }) => game)).size).toBe(1);
    expect(records[0].game.version).toBe(1001);
    expect(pages.mock.calls.filter(([, after]) => after === 500)).toHaveLength(1);
  });

  it.each([gameOfTakebacks, gameOfShuffles])(
    "gives every reader the same events, from any version (%#)",
    async (make) => {
      const game = await imported(make(300));
      const after = (version) => api.get(`/v1/games/${game.id}/events?after=${version}`);
      const [late, whole, middle] = (await Promise.all([270, 0, 139].map(after))).map(
        ({ body }) => body.events,
      );
      expect(whole.map(({ version }) => version)).toEqual(
        Array.from({ length: 301 }, (_, index) => index + 1),
      );
      expect([late, middle]).toEqual([whole.slice(270), whole.slice(139)]);
      expect(whole.at(-1).game).toEqual(await api.read(game));
      expect((await api.get(`/v1/games/${game.id}/board?version=77&format=json`)).body).toEqual(
        whole[76].game.board,
      );
      const stream = await openStream(api.url, game.id);
      await stream.reach(301);
      stream.close();
      expect(stream.events.map(({ id: _, ...event }) => event)).toEqual(whole);
    },
  );

  it("weighs in the cache what it holds", async () => {
    const bytesOf = async ({ id }) => (await api.server.features.games.reader.getRecord(id)).bytes;
    const usual = await bytesOf(await api.create({ kind: "connect-four" }));
    expect(
      await bytesOf(await api.create({ kind: "connect-four", rules: costlyRules() })),
    ).toBeGreaterThan(3 * usual);
    const file = gameOfShuffles(140);
    expect(await bytesOf(await imported(file))).toBeGreaterThan(2 * file.length);
  });
});

it("reads no game for HEAD /v1/exports", async () => {
  const { token } = await imported("f5d6\nf5f6\n");
  const pages = spy(LogReader.prototype, "readPage");
  const { status, headers } = await api.send("HEAD", "/v1/exports", { token });
  expect([status, headers["content-disposition"]]).toEqual([
    200,
    expect.stringContaining("flipdrop-games.json"),
  ]);
  await api.get("/health");
  expect(pages).not.toHaveBeenCalled();
});

it("refuses long replies while an address's readers hold their share, and no others", async () => {
  const { token, id } = await imported(gameOfTakebacks(200));
  let resume = () => {};
  const paused = new Promise((resolve) => {
    resume = resolve;
  });
  spy(api.server.features.games.bulk, "readUncached").mockImplementation(() =>
    paused.then(() => []),
  );
  const replies = await Promise.all(
    Array.from({ length: 60 }, () =>
      fetch(`${api.url}/v1/exports`, { headers: { authorization: `Bearer ${token}` } }),
    ),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect((await api.get(`/v1/games/${id}/events?after=150`)).status).toBe(200);
  resume();
  await Promise.all(replies.map((reply) => reply.text()));
  expect((await api.get("/v1/exports", token)).status).toBe(200);
});

it("keeps the share of an upload whose sender hangs up until its work stops, and stops that work", async () => {
  const run = ImportThread.prototype.run;
  let resume = () => {};
  const paused = new Promise((resolve) => {
    resume = resolve;
  });
  const tasks = spy(ImportThread.prototype, "run").mockImplementation(function (...task) {
    return task[0] === "open" ? paused.then(() => run.apply(this, task)) : run.apply(this, task);
  });
  const file = Buffer.alloc(MAX_FILE_BYTES, "f5d6\n");
  for (const count of [1, 2]) {
    const sent = request(`${api.url}/v1/imports`, { method: "POST", agent: false }).on(
      "error",
      () => {},
    );
    const [, served] = await Promise.all([sent.end(file), once(api.server.app.server, "request")]);
    await expect.poll(() => tasks.mock.calls.length).toBe(count);
    await Promise.all([once(served[1], "close"), sent.destroy()]);
  }
  expectProblem(await api.post("/v1/imports", undefined, "f5"), 503, "busy");
  resume();
  await expect
    .poll(() => tasks.mock.calls.map(([name]) => name))
    .toEqual(["open", "open", "close", "close"]);
  await expect.poll(async () => (await api.post("/v1/imports", undefined, "f5")).status).toBe(201);
});

it("gives imports a budget of games, which a retry does not pay twice", async () => {
  const server = await ownServer({ RATE_LIMIT: "100" });
  const { token } = (await server.post("/v1/tokens")).body;
  const send = (games, key, who = token) =>
    server.post("/v1/imports", who, "44\n".repeat(games), { "idempotency-key": key });
  expectProblem(
    await send(501, "a"),
    413,
    "too_large",
    /500 imported games for one token an hour.*has 501/,
  );
  expectProblem(await send(501, "a", null), 413, "too_large", /without a token/);
  expect((await send(400, "b")).body.games).toHaveLength(400);
  expect((await send(400, "b")).body.games).toHaveLength(400);
  const refused = await send(101, "c");
  expectProblem(refused, 429, "rate_limited");
  expect(Number(refused.headers["retry-after"])).toBeGreaterThan(3000);
  expect((await send(100, "d")).status).toBe(201);
  expect((await server.get("/v1/exports", token)).body).toHaveLength(500);
});

it("reads past a large body that it has refused, and answers the next request on that connection", async () => {
  const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
  const body = Buffer.alloc(4 * 2 ** 20);
  socket.write(`POST /v1/nowhere HTTP/1.1\r\nHost: x\r\nContent-Length: ${body.length}\r\n\r\n`);
  socket.write(body);
  socket.write("GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 404 .*HTTP\/1.1 200 /s);
});
