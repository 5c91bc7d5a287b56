import { expect, it } from "vitest";
import { Game } from "../../src/library/engine.ts";
import { analyse, solve } from "../../src/library/search.ts";

const NODES = [600, 3000, 20_000, 90_000];
const SLANT = { type: "shape", rows: [".X", "X."] };
const FOUR_FIRST = [["d3", "c4", "f5", "e6"]];
const SEVEN_COLUMNS = [
  ["1", "7"],
  ["2", "6"],
  ["3", "5"],
];

const scoresOf = ({ moves }) => Object.fromEntries(moves.map(({ move, score }) => [move, score]));

it.each([
  ["othello", {}, FOUR_FIRST],
  ["othello", { rules: { misere: true } }, FOUR_FIRST],
  ["othello", { rules: { size: 6 } }, [["c2", "b3", "e4", "d5"]]],
  // The board is its own image in the diagonal from a1 to h8, and in no other line.
  [
    "othello",
    {
      position: { rows: `${"-".repeat(18)}X${"-".repeat(8)}OX------XO${"-".repeat(27)}`, turn: 0 },
    },
    [
      ["d3", "c4"],
      ["f5", "e6"],
    ],
  ],
  ["connect-four", { rules: { height: 8 }, moves: "44" }, SEVEN_COLUMNS],
  ["connect-four", { rules: { height: 7 }, moves: "3454" }, SEVEN_COLUMNS],
  ["connect-four", { rules: { events: [{ type: "shuffle", chance: 0.1 }] } }, SEVEN_COLUMNS],
  [
    "connect-four",
    { rules: { width: 10, height: 8 } },
    [
      ["1", "10"],
      ["4", "7"],
      ["5", "6"],
    ],
  ],
])("gives moves that are images of each other one score: %s %j", (kind, options, groups) => {
  const game = Game.create(kind, options);
  for (const nodes of NODES) {
    const found = analyse(game, { nodes, all: true });
    const scores = scoresOf(found);
    expect(found.moves.map(({ move }) => move).sort()).toEqual(game.legalMoves.toSorted());
    expect(found.moves[0]).toMatchObject({ move: found.best, score: found.score });
    for (const group of groups)
      expect(group.map((move) => scores[move])).toEqual(group.map(() => scores[group[0]]));
  }
});

it.each([true, false])(
  "solves each move for itself if a shape wins one way round (rotate: %s)",
  (rotate) => {
    const rules = { width: 4, height: 4, win: [{ ...SLANT, rotate }] };
    const game = Game.create("connect-four", { rules });
    const moves = game.legalMoves;
    const scores = scoresOf(solve(game, { all: true }));
    const expected = moves.map((move) => 0 - solve(game.play(move)).score);
    expect(moves.map((move) => scores[move])).toEqual(expected);
    expect(String(expected) === String(expected.toReversed())).toBe(rotate);
  },
);
