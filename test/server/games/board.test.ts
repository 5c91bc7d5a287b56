import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";

const api = useServer();
const board = (game, query = "", headers = {}) =>
  api.get(`/v1/games/${game.id}/board${query}`, undefined, headers);

it("draws Othello in ASCII, with the legal squares", async () => {
  const game = await api.create({
    kind: "othello",
    rules: { size: 4 },
    moves: "b1",
    players: [{ name: "One" }, {}],
  });
  expect((await board(game)).text).toBe(`  a b c d
1 + B + .
2 . B B .
3 + B W .
4 . . . .
  1 2 3 4

B: One (black) 4
W: White (white) 1
One played b1.
White to move.
`);
});

it("keeps the columns of a wide Connect Four board in line", async () => {
  const game = await api.create({
    kind: "connect-four",
    rules: { width: 10, height: 4 },
    moves: "jajajaj",
  });
  expect((await board(game)).text).toBe(`   1  2  3  4  5  6  7  8  9 10
1  .  .  .  .  .  .  .  .  .  X
2  O  .  .  .  .  .  .  .  .  X
3  O  .  .  .  .  .  .  .  .  X
4  O  .  .  .  .  .  .  .  .  X
   1  2  3  4  5  6  7  8  9 10

X: Red (red)
O: Yellow (yellow)
Red played column 10.
Red wins.
`);
});

it.each([
  ["", "*/*", "text/plain"],
  ["", "application/pdf", "text/plain"],
  ["", "application/json", "application/json"],
  ["", "text/plain;q=0.5, image/*", "image/svg+xml"],
  ["?format=SVG", "application/json", "image/svg+xml"],
])("answers %j with Accept %s in %s", async (query, accept, type) => {
  expect((await board(await api.create({ kind: "othello" }), query, { accept })).type).toBe(type);
});

it("keeps a name as text in SVG", async () => {
  const game = await api.create({ kind: "othello", players: [{ name: "</title><script>&" }, {}] });
  const svg = String((await board(game, "?format=svg")).body);
  expect(svg).toContain("<title>&#60;/title&#62;&#60;script&#62;&#38; to move.</title>");
  expect(svg.match(/r="19"/g)).toHaveLength(4);
});

it("looks back to every ply, across passes", async () => {
  const game = await api.create({ kind: "othello", moves: OTHELLO.fourteenPasses });
  const { events } = (await api.get(`/v1/games/${game.id}/events`)).body;
  for (const { game: then } of events) {
    expect((await board(game, `?format=json&ply=${then.ply}`)).body).toEqual(then.board);
  }
  expect((await board(game, "?ply=1")).text).toContain("Black played c4.\nWhite to move.");
  expectProblem(await board(game, `?ply=${game.ply + 1}`), 400, "invalid_request", /ply/);
});
