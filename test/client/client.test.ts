import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop, FlipdropError } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";
import { OTHELLO } from "../support/engine.ts";
import { freePort } from "../support/process.ts";

const api = useServer();

it("gets one token for all of its games", async () => {
  const client = new Flipdrop(`${api.url}/`);
  await Promise.all([
    client.createGame({ kind: "othello" }),
    client.createGame({ kind: "connect-four" }),
  ]);
  expect(
    (await new Flipdrop(api.url, { token: client.token }).listGames({ scope: "mine" })).games,
  ).toHaveLength(2);
});

it("throws a refusal with its code and cause", async () => {
  const client = new Flipdrop(api.url);
  const { id, legalMoves } = await client.createGame({ kind: "othello" });
  const error = await client.move(id, "a1").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FlipdropError);
  expect(error).toMatchObject({
    code: "illegal_move",
    status: 422,
    message: expect.stringContaining("flips nothing"),
    problem: { legalMoves },
  });
});

it("does each thing once although every first reply is lost", async () => {
  let tries = 0;
  const client = new Flipdrop(api.url, {
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      if (tries++ % 2 === 0) throw new TypeError("the reply was lost");
      return response;
    },
  });
  const { id } = await client.createGame({ kind: "connect-four" });
  await client.move(id, "4");
  await client.move(id, "4");
  expect((await client.takeback(id, "offer")).ply).toBe(1);
  expect((await client.resign(id)).version).toBe(5);
  await client.deleteGame(id);
  expect((await client.listGames({ scope: "mine" })).games).toEqual([]);
});

it("gives up on a server that stays away, and says that it is offline", async () => {
  const states = [];
  const client = new Flipdrop(`http://127.0.0.1:${await freePort()}`, {
    retryForMs: 200,
    onConnection: (state) => states.push(state),
  });
  await expect(client.getGame("any")).rejects.toThrow("fetch failed");
  expect(new Set(states)).toEqual(new Set([false]));
});

it("stops a wait when its signal aborts", async () => {
  const client = new Flipdrop(api.url);
  const { id } = await client.createGame({ kind: "othello" });
  await expect(
    client.getGame(id, { after: 1, wait: 50, signal: AbortSignal.timeout(50) }),
  ).rejects.toThrow(/timeout/);
});

it("follows events across a restart, until the game is deleted", async () => {
  const client = new Flipdrop(api.url);
  const { id } = await client.createGame({ kind: "connect-four", moves: "1" });
  const events = client.events(id, { after: 1 });
  const next = async () => (await events.next()).value.move;
  expect(await next()).toBe("1");
  await api.restart();
  await client.move(id, "2");
  await client.move(id, "3");
  expect([await next(), await next()]).toEqual(["2", "3"]);
  await client.deleteGame(id);
  await expect(next()).rejects.toMatchObject({ code: "not_found" });
});

it.each(["", "CA[ISO-8859-1]"])("imports a string of SGF with %j as it reads", async (declared) => {
  const { games } = await new Flipdrop(api.url).importFile(`(;GM[2]${declared}PB[Zoë];B[f5])`);
  expect(games[0].players[0].name).toBe("Zoë");
});

async function standIn(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

it.each([301, 302, 303, 307, 308])(
  "reports no success for a move that a %i sends elsewhere",
  async (status) => {
    const { id, token } = await api.create({ kind: "othello" });
    const url = await standIn((request, reply) =>
      reply.writeHead(status, { location: api.url + request.url }).end(),
    );
    const client = new Flipdrop(url, { token });
    await expect(client.move(id, "d3")).rejects.toMatchObject({
      status,
      message: expect.stringContaining(api.url),
    });
    expect((await client.getGame(id)).ply).toBe(0);
  },
);

it("sends a move again after a 308 within the server", async () => {
  const url = await standIn(async (request, reply) => {
    if (request.url.startsWith("/v1"))
      reply.writeHead(308, { location: `/new${request.url}` }).end();
    else
      reply.end(JSON.stringify({ method: request.method, body: String(await request.toArray()) }));
  });
  expect(await new Flipdrop(url).move("any", "d3")).toEqual({
    method: "POST",
    body: '{"move":"d3"}',
  });
});

it("refuses a 200 that is no stream, and asks ever less often for one that ends at once", async () => {
  const page = await standIn((_request, reply) =>
    reply.writeHead(200, { "content-type": "text/html" }).end("<p>"),
  );
  await expect(new Flipdrop(page).events("any").next()).rejects.toThrow(/no stream of events/);

  let asked = 0;
  const empty = await standIn((_request, reply) => {
    asked++;
    reply.writeHead(200, { "content-type": "text/event-stream" }).end();
  });
  const leaving = new AbortController();
  const following = new Flipdrop(empty).events("any", { signal: leaving.signal }).next();
  await setTimeout(1000);
  leaving.abort();
  await following;
  expect(asked).toBeLessThan(10);
});

it("passes, knows its player, and plays again from the last game of a series", async () => {
  const client = new Flipdrop(api.url);
  const { id, players } = await client.createGame({
    kind: "othello",
    moves: OTHELLO.blackMustPass,
  });
  expect(client.playerId).toBe(players[0].player);
  expect((await client.pass(id)).lastMove.move).toBe("pass");
  await client.resign(id);
  const second = await client.playAgain(id);
  expect((await client.playAgain(id)).id).toBe(second.id);
  await client.resign(second.id);
  expect(await client.playAgain(id)).toMatchObject({ status: "playing", rematchOf: second.id });
});

it("reads clocks by the server's time", async () => {
  const aheadMs = 3_600_000;
  const client = new Flipdrop(api.url, {
    fetch: async (url, init) => {
      const reply = await fetch(url, init);
      const headers = new Headers(reply.headers);
      headers.set("date", new Date(Date.now() + aheadMs).toUTCString());
      return new Response(reply.body, { status: reply.status, headers });
    },
  });
  const game = await client.createGame({ kind: "connect-four", clock: { perMove: 7200 } });
  expect(client.clock.timeLeftMs(game, 0)).toBe(7_200_000);
  expect(client.clock.firstMoveLeftMs(game) / aheadMs).toBeCloseTo(1, 1);
  await client.move(game.id, "1");
  const running = await client.move(game.id, "2");
  expect(client.clock.timeLeftMs(running, 0) / aheadMs).toBeCloseTo(1, 1);
  expect(client.clock.firstMoveLeftMs(running)).toBeNull();
});

it("exports no games as an empty text", async () => {
  const client = new Flipdrop(api.url);
  await client.ensureToken();
  expect(await client.exportGames({ format: "pgn" })).toBe("");
});
