import { expect, it } from "vitest";
import { Game } from "../../../src/library/engine.ts";
import { solve } from "../../../src/library/search.ts";
import { SHUFFLE } from "../../search/support.ts";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();
const movesOf = async ({ id }) => (await api.get(`/v1/games/${id}?include=moves`)).body.moves;

it("begins each game with another opening of that length, and a retry with the same", async () => {
  const { token } = await api.player();
  const create = async (key) =>
    (
      await api.post(
        "/v1/games",
        token,
        { kind: "othello", opening: { plies: 8 } },
        { "idempotency-key": key },
      )
    ).body;
  const [first, second, retry] = [await create("a"), await create("b"), await create("a")];
  expect([first.ply, second.ply, retry.id]).toEqual([8, 8, first.id]);
  expect(await movesOf(first)).not.toEqual(await movesOf(second));
});

it("draws one that is even with perfect play, where that is known", async () => {
  const rules = { width: 5, height: 4 };
  const moves = await movesOf(
    await api.create({ kind: "connect-four", rules, opening: { plies: 6 } }),
  );
  expect(solve(Game.create("connect-four", { rules, moves })).score).toBe(0);
});

it("gives a position under rules with random events", async () => {
  const { board, ply } = await api.create({
    kind: "connect-four",
    rules: { events: [SHUFFLE] },
    opening: { plies: 4 },
  });
  expect([ply, board.cells.flat().filter((seat) => seat !== null).length]).toEqual([0, 4]);
});

it.each([
  [{ moves: "f5" }, 400, "invalid_request", /not both/],
  [{ rated: true, players: [{}, { control: "bot" }] }, 400, "invalid_request", /usual start/],
  [{ opening: { plies: 21 } }, 400, "invalid_request", /opening.plies/],
  [{ rules: { size: 4 }, opening: { plies: 20 } }, 422, "invalid_rules", /over within 20 plies/],
])("refuses one with %j", async (more, status, code, detail) => {
  const { token } = await api.player(more.rated && "drawer");
  expectProblem(
    await api.post("/v1/games", token, { kind: "othello", opening: { plies: 8 }, ...more }),
    status,
    code,
    detail,
  );
});
