import { expect, it } from "vitest";
import { serverWithTime, useServer } from "../../support/api.ts";

const api = useServer();
/** A review that proves every move ends long before its time. */
const reviewOf = async ({ id }, server = api, timeMs = 30_000) =>
  (await server.get(`/v1/games/${id}/review?timeMs=${timeMs}`)).body;

async function resigned(kind, moves, seat, rules = {}) {
  const game = await api.create({ kind, moves, rules });
  expect((await api.act(game, "resign", { seat })).status).toBe(200);
  return game;
}

it.each([
  ["4152", 0, "ahead", null],
  ["4152", 1, "behind", 4],
  ["34", 0, "level", null],
])("after %s, says that seat %i resigned while %s", async (moves, seat, standing, turningPoint) => {
  const game = await resigned("connect-four", moves, seat);
  const review = await reviewOf(game);
  expect(review).toMatchObject({
    earlyLoss: { seat, reason: "resignation", standing },
    turningPoint,
  });
  expect((await api.get(`/v1/games/${game.id}/review?stored=true`)).body).toEqual(review);
});

it("says how a player stood who lost on time", async () => {
  const { server, pass } = await serverWithTime();
  const game = await server.create({ kind: "connect-four", clock: { perMove: 60 } });
  await server.play(game, "4", "1");
  await pass(61_000);
  await expect.poll(async () => (await server.read(game)).status).toBe("finished");
  const { earlyLoss } = await reviewOf(game, server);
  expect(earlyLoss).toEqual({ seat: 0, reason: "timeout", standing: "ahead" });
});

it.each([
  ["41417121", 7, "missed-block", {}],
  ["4141425", 7, "missed-win", {}],
  ["4157312", 4, "allowed-fork", {}],
  ["121123", 6, "allowed-win", { width: 4, height: 4, win: [{ type: "line", length: 3 }] }],
])("names the oversight in %s", async (moves, ply, oversight, rules) => {
  const game = await api.create({ kind: "connect-four", moves, rules });
  if (!game.result) await api.act(game, "resign", { seat: 0 });
  expect((await reviewOf(game)).moves[ply - 1]?.oversight).toBe(oversight);
});

it("marks a pass as forced, and calls no first move of Othello worse than its images", async () => {
  for (const first of ["d3", "c4", "f5", "e6"]) {
    const { moves } = await reviewOf(await resigned("othello", first, 1), api, 50);
    expect(moves).toMatchObject([{ move: first, best: first, grade: "best", loss: 0 }]);
    expect(moves[0].line[0]).toBe(first);
  }
  const { moves } = await reviewOf(
    await resigned("othello", "b1 a1 d3 c1 a2 a3 pass", 1, { size: 4 }),
  );
  expect([moves[0].forced, moves.at(-1).forced]).toEqual([undefined, true]);
});
