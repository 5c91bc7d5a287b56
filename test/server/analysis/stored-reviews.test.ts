import { expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const UNPROVABLE = { kind: "othello", moves: OTHELLO.drawWithEmpties };

const api = useServer();
const review = ({ id }, query, server = api) => server.get(`/v1/games/${id}/review?${query}`);

it("is given again, also after a restart, until a longer one replaces it", async () => {
  const game = await api.create(UNPROVABLE);
  expect((await review(game, "stored=true")).status).toBe(204);
  const { body: first } = await review(game, "timeMs=100");
  await api.restart();
  for (const query of ["timeMs=100", "timeMs=1", "stored=true"])
    expect((await review(game, query)).body).toEqual(first);
  expect(await api.server.platform.searchPool.threads.alive()).toEqual([]);

  const { body: longer } = await review(game, "timeMs=300");
  expect([first.limitMs, longer.limitMs]).toEqual([100, 300]);
  expect(await new Flipdrop(api.url).storedReview(game.id)).toEqual(longer);

  await api.send("DELETE", `/v1/games/${game.id}`, { token: game.token });
  expectProblem(await review(game, "stored=true"), 404, "not_found");
  expect(await api.server.platform.database.query((client) => client.review.count())).toBe(0);
});

it("is not stored if its client leaves, or the server stops", async () => {
  const server = await ownServer();
  const game = await server.create(UNPROVABLE);
  const underWay = () => server.server.features.analysis.underWay;
  const client = new Flipdrop(server.url, { retryForMs: 0 });
  const leaving = new AbortController();
  client.review(game.id, { timeMs: 30_000, signal: leaving.signal }).catch(() => {});
  await expect.poll(underWay).toBe(1);
  leaving.abort();
  await expect.poll(underWay).toBe(0);

  const cut = review(game, "timeMs=30000", server);
  await expect.poll(underWay).toBe(1);
  await server.restart(async () => expectProblem(await cut, 503, "busy"));
  expect(await client.storedReview(game.id)).toBeNull();
});

it("is not stored if other searches took most of its time", async () => {
  const server = await ownServer({ RATE_LIMIT: "0" });
  const crowd = 8 * server.server.platform.searchPool.threads.count;
  const games = await Promise.all(Array.from({ length: crowd }, () => server.create(UNPROVABLE)));
  const replies = await Promise.all(games.map((game) => review(game, "timeMs=1500", server)));
  for (const { status } of replies) expect(status).toBe(200);
  const stored = await Promise.all(games.map((game) => review(game, "stored=true", server)));
  expect(stored.map(({ status }) => status)).toContain(204);
});
