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

test("a board has an ETag, and one at a fixed version may be cached", async () => {
  const game = await api.create({ kind: "othello" });
  const draw = (query, headers = {}, token?) =>
    api.get(`/v1/games/${game.id}/board?${query}`, token, headers);
  const queries = ["format=ascii", "format=svg", "format=png", "version=1"];
  const first = await Promise.all(queries.map((query) => draw(query)));
  const statuses = () =>
    Promise.all(
      queries.map(
        async (query, index) =>
          (await draw(query, { "if-none-match": first[index].headers.etag })).status,
      ),
    );
  expect(await statuses()).toEqual([304, 304, 304, 304]);
  await api.play(game, "d3");
  expect(await statuses()).toEqual([200, 200, 200, 304]);

  const caching = async (...request) => (await draw(...request)).headers["cache-control"];
  expect(await caching("version=1")).toBe("public, max-age=3600");
  expect(await caching("version=1", {}, game.token)).toBe("private, max-age=3600");
  // A takeback changes what a ply shows, and a version that is missing may yet come.
  for (const query of ["", "ply=1", "version=3"])
    expect(await caching(query)).toBe("private, no-cache");
});
