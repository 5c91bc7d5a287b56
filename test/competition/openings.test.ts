import { expect, it } from "vitest";
import { drawOpenings } from "../../src/competition/openings.ts";
import { writeBoard } from "../../src/engine/board-text.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { searcherFor } from "../../src/search/registry.ts";
import { after, polls, rulesOf } from "../search/support.ts";

const solve = (rules, position) => searcherFor(rules).analyse(position, polls(Infinity), false);

const draw = (rules, plies, count, more = {}) =>
  drawOpenings(rules, {
    plies,
    count,
    confirmMs: 1,
    random: seededRandom(3),
    analyse: async (position) => solve(rules, position),
    isOverdue: () => false,
    ...more,
  });

it("draws different positions, each a draw with perfect play where the board can be solved", async () => {
  const rules = rulesOf("connect-four", { width: 5, height: 4 });
  const ends = (await draw(rules, 4, 12)).map(({ moves }) => after(rules, moves));
  expect(new Set(ends.map(({ board }) => String(writeBoard(board)))).size).toBe(12);
  expect(ends.map((end) => Math.abs(solve(rules, end).score))).toEqual(Array(12).fill(0));
});

it("takes the nearest to even if none is", async () => {
  expect(await draw(rulesOf("othello", { size: 4 }), 1, 5)).toHaveLength(1);
});

it("stops with what it has when its time is up", async () => {
  const rules = rulesOf("connect-four", { width: 5, height: 4 });
  expect(await draw(rules, 4, 12, { isOverdue: () => true })).toHaveLength(1);
});

it("refuses a length at which every game is over", async () => {
  const { detail } = await draw(rulesOf("othello", { size: 4 }), 20, 5);
  expect(detail).toMatch(/over within 20 plies/);
});
