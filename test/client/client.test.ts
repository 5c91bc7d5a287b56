import { expect, it } from "vitest";
import { Flipdrop, FlipdropError } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";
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
