import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();

const eventsOf = async ({ id }, query) => {
  const { events, next } = (await api.get(`/v1/games/${id}/events?${query}`)).body;
  return [events.map(({ version }) => version), next];
};

it("pages through a game's events with limit and next", async () => {
  const game = await api.create({ kind: "connect-four" });
  await api.play(game, ..."1234");
  expect(await eventsOf(game, "")).toEqual([[1, 2, 3, 4, 5], 5]);
  expect(await eventsOf(game, "limit=2")).toEqual([[1, 2], 2]);
  expect(await eventsOf(game, "after=2&limit=2")).toEqual([[3, 4], 4]);
  expect(await eventsOf(game, "after=4&limit=2")).toEqual([[5], 5]);
  expect(await eventsOf(game, "after=5")).toEqual([[], 5]);
  expect(await eventsOf(game, "after=NOW")).toEqual([[], 5]);
  const refusal = (query) => api.get(`/v1/games/${game.id}/events?${query}`);
  expectProblem(await refusal("after=soon"), 400, "invalid_request", /a version, or now/);
  expectProblem(await refusal("limit=0"), 400, "invalid_request", /limit/);
  expectProblem(await refusal("after=6&wait=30"), 410, "cursor_expired");
});

it("holds a game's list until there is an event", async () => {
  const game = await api.create({ kind: "connect-four" });
  expect(await eventsOf(game, "wait=30")).toEqual([[1], 1]);
  expect(await eventsOf(game, "after=now&wait=0.05")).toEqual([[], 1]);
  const held = eventsOf(game, "after=now&wait=30");
  await expect.poll(() => api.server.platform.http.openReplies.count).toBe(1);
  await api.play(game, "4");
  expect(await held).toEqual([[2], 2]);
});

it("pages through a player's events with limit", async () => {
  const { token } = await api.player();
  const ids = [];
  for (const _ of [1, 2, 3]) ids.push((await api.create({ kind: "othello" }, token)).id);
  const first = (await api.get("/v1/me/events?limit=2", token)).body;
  const rest = (await api.get(`/v1/me/events?limit=2&after=${first.next}`, token)).body;
  expect([first, rest].map(({ events }) => events.map(({ game }) => game.id))).toEqual([
    ids.slice(0, 2),
    ids.slice(2),
  ]);
});
