import { expect, test } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();

test("?version= draws the board as it was then, also one that was taken back", async () => {
  const game = await api.create({ kind: "othello" });
  const draw = (query = "") => api.get(`/v1/games/${game.id}/board${query}`);
  const seen = [(await draw()).text];
  for (const [route, body] of [
    ["moves", { move: "d3" }],
    ["takeback", { action: "offer" }],
    ["moves", { move: "f5" }],
    ["resign", {}],
  ]) {
    await api.act(game, route, body);
    seen.push((await draw()).text);
  }
  expect(seen[1]).toContain("played d3");
  for (const [index, text] of seen.entries()) {
    expect((await draw(`?version=${index + 1}`)).text).toBe(text);
  }
  expectProblem(await draw("?version=6"), 400, "invalid_request", /at version 5/);
  expectProblem(await draw("?version=0"), 400, "invalid_request", /version/);
});
