import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";
import { execute } from "../../support/databases.ts";

const api = useServer();
const list = async ({ token }, query = "") => (await api.get(`/v1/me/events${query}`, token)).body;

function follow({ token }, options = {}) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const events = new Flipdrop(api.url, { token }).me.events({ ...options, signal: leaving.signal });
  return async () => {
    const { type, game } = (await events.next()).value;
    return `${type} ${game.version}`;
  };
}

it("lists the stored events once and in order, each with its game as it then was", async () => {
  const [first, second] = [await api.player(), await api.player()];
  const [host] = await api.pair(first, second);
  await api.play(host, "4");
  await api.act(host, "resign");
  await api.post("/v1/imports", second.token, "f5d6 1-0\n");

  const { events, next } = await list(second, "?include=moves");
  expect(events).toMatchObject([
    { type: "challenged", game: { id: host.id, status: "waiting", you: { seats: [] } } },
    { type: "game-started", game: { status: "playing", moves: [], you: { seats: [1] } } },
    { type: "game-finished", game: { status: "finished", moves: ["4"] } },
  ]);
  expect((await list(first)).events.map(({ type }) => type)).toEqual([
    "game-started",
    "game-finished",
  ]);
  expect((await list(second, `?after=${events[1].id}`)).events.map(({ id }) => id)).toEqual([next]);
  for (const after of [next, "now"])
    expect(await list(second, `?after=${after}`)).toEqual({ events: [], next });
  expectProblem(await api.get("/v1/me/events?after=x", second.token), 400, "invalid_request");

  const waiting = list(second, `?after=${next}&wait=50`);
  await api.act(host, "rematch");
  expect((await waiting).events).toMatchObject([
    { type: "challenged", game: { rematchOf: host.id } },
  ]);
});

it("pages past any number of deleted games", async () => {
  const player = await api.player();
  const games = await Promise.all(
    Array.from({ length: 230 }, () => api.create({ kind: "othello" }, player.token)),
  );
  const [page, kept] = [await list(player), await api.create({ kind: "othello" }, player.token)];
  expect(page.events).toHaveLength(100);
  await Promise.all(games.map(({ id }) => api.send("DELETE", `/v1/games/${id}`, player)));
  expect((await list(player)).events.map(({ game }) => game.id)).toEqual([kept.id]);
});

it("streams a game's start before its first turn, each turn and offer once, and its end", async () => {
  const [first, second] = [await api.player(), await api.player()];
  const next = follow(first);
  const starting = next();
  await expect.poll(() => api.server.platform.http.openReplies.count).toBe(1);
  const [host, guest] = await api.pair(first, second);
  expect([await starting, await next()]).toEqual(["game-started 2", "your-turn 2"]);
  await api.act(guest, "draw", { action: "offer" });
  expect(await next()).toBe("offered 3");
  await api.act(host, "draw", { action: "decline" });
  await api.play(host, "4");
  await api.play(guest, "4");
  expect(await next()).toBe("your-turn 6");
  await api.act(guest, "resign");
  expect(await next()).toBe("game-finished 7");
});

it("tells on connecting of every game that waits, and resumes across a restart", async () => {
  const [first, second] = [await api.player(), await api.player()];
  const games = [];
  for (let count = 0; count < 25; count++) games.push(await api.pair(first, second));
  const next = follow(first, { after: "now" });
  for (const _ of games) expect(await next()).toBe("your-turn 2");

  await api.restart();
  await Promise.all(games.map(([, guest]) => api.act(guest, "resign")));
  const heard = [];
  while (heard.filter((text) => text === "game-finished 3").length < games.length)
    heard.push(await next());
  expect(heard).not.toContain("game-started 2");
});

it("takes Last-Event-ID over the query", async () => {
  const game = await api.create({ kind: "othello" });
  await api.act(game, "resign");
  const [started, finished] = (await list(game)).events;
  const headers = {
    authorization: `Bearer ${game.token}`,
    accept: "text/event-stream",
    "last-event-id": started.id,
  };
  let text = "";
  for await (const chunk of (
    await fetch(`${api.url}/v1/me/events?after=0`, { headers })
  ).body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("data:")) break;
  }
  expect(text.match(/^id: .*/gm)).toEqual([`id: ${finished.id}`]);
});

it("tells a creator who holds no seat of the game's start and end", async () => {
  const [creator, first, second] = [await api.player(), await api.player(), await api.player()];
  const players = [first, second].map(({ playerId }) => ({ control: "open", player: playerId }));
  const { id } = await api.create({ kind: "othello", players }, creator.token);
  for (const player of [first, second]) await api.act({ id, ...player }, "join");
  await api.act({ id, ...first }, "resign");
  expect((await api.get("/v1/me/events", creator.token)).body.events).toMatchObject([
    { type: "game-started", game: { id, you: { seats: [] } } },
    { type: "game-finished", game: { id } },
  ]);
});

it("refuses a cursor that a restore has taken back, however many events have followed", async () => {
  const server = await ownServer();
  const { token } = await server.player();
  const create = () => server.create({ kind: "othello" }, token);
  const eventsAfter = (cursor, headers = {}) =>
    server.get(`/v1/me/events?after=${cursor}`, token, headers);
  const game = await create();
  const kept = (await eventsAfter("now")).body.next;
  await create();
  const lost = (await eventsAfter("now")).body.next;
  await server.restart(() =>
    execute(
      server.database.url,
      `DELETE FROM "PlayerEvent" WHERE "position" > ${kept};
      DELETE FROM "FeedRow" WHERE "position" > 1; UPDATE "FeedCursor" SET "position" = 0 WHERE "consumer" <> 'player-events';
      UPDATE "FeedCursor" SET "position" = (SELECT count(*) FROM "FeedRow") WHERE "consumer" = 'player-events'`,
    ),
  );
  const later = [];
  for (const _ of [1, 2, 3]) {
    expectProblem(await eventsAfter(lost), 410, "cursor_expired", /after=now/);
    later.push({ game: { id: (await create()).id } });
  }
  expectProblem(
    await eventsAfter(0, { accept: "text/event-stream", "last-event-id": lost }),
    410,
    "cursor_expired",
  );
  expect((await eventsAfter(kept)).body.events).toMatchObject(later);
  expectProblem(
    await server.get(`/v1/games/${game.id}/events?after=2`),
    410,
    "cursor_expired",
    /at version 1/,
  );
});
