import { describe, expect, it } from "vitest";
import { AFTER_F5 } from "../../formats/samples.ts";
import { expectProblem, useServer } from "../../support/api.ts";

const api = useServer();
const connectFour = (fields) => ({ kind: "connect-four", ...fields });
const withBottomRow = (row) => ({ rows: ".".repeat(35) + row, turn: 0 });

describe.each(["/v1/games", "/v1/analysis"])("POST %s", (route) => {
  const post = (body) => api.post(route, undefined, body);

  it.each([
    "4455 -1",
    "445566 2",
    "44 55 6",
    "44 12",
    "4 -1",
    "7,4455",
    "4455\t0",
    "ddee 3",
    "123 4453",
  ])("does not play the stray number in %j", async (moves) =>
    expectProblem(await post(connectFour({ moves })), 422, "illegal_move", /may be a score/),
  );

  it("refuses a result that the moves contradict", async () =>
    expectProblem(
      await post(connectFour({ moves: "1212121 0-1" })),
      422,
      "illegal_move",
      /red wins/,
    ));

  it("refuses a board in which b may be a blank", async () => {
    const position = { rows: `${"b,".repeat(18)}x,o${",b".repeat(22)}`, turn: 0 };
    expectProblem(await post(connectFour({ position })), 422, "invalid_position", /blank/);
  });

  it("refuses a side to move that contradicts the turn", async () => {
    const position = { rows: `${AFTER_F5} O`, turn: 0 };
    expectProblem(await post({ kind: "othello", position }), 422, "invalid_position", /seat 1/);
  });
});

describe("a new game", () => {
  it.each(["445566", "44 55 66", "4 4 5 5 6 6", "1. 44 2. 55 3. 6 6", "4-4-5-5-6-6", "445566 *"])(
    "starts after the moves %j",
    async (moves) =>
      expect(await api.create(connectFour({ moves }))).toMatchObject({ ply: 6, status: "playing" }),
  );

  it("ends with the result after its moves", async () => {
    const game = await api.create(connectFour({ moves: "4455 1-0" }));
    expect(await api.read(game)).toMatchObject({
      ply: 4,
      result: { winner: 0, reason: "resignation" },
    });
  });

  it.each(["...RY..", "...bw.."])("takes the tokens %s", async (row) => {
    const { board } = await api.create(connectFour({ position: withBottomRow("...XO..") }));
    expect((await api.create(connectFour({ position: withBottomRow(row) }))).board).toEqual(board);
  });

  it.each([
    `${AFTER_F5} O`,
    `${AFTER_F5} O;`,
    `8 ${AFTER_F5.replaceAll("X", "*").replace(/.{8}/g, "$& ")}O`,
  ])("starts from %s", async (rows) => {
    const { board } = await api.create({ kind: "othello", moves: "f5" });
    expect(await api.create({ kind: "othello", position: { rows, turn: 1 } })).toMatchObject({
      board,
      turn: 1,
    });
  });
});
