import { describe, expect, it } from "vitest";
import { assess } from "../../src/search/review/grades.ts";
import { verdictOf } from "../../src/search/review/verdict.ts";
import { rulesOf } from "./support.ts";

const RULES = {
  othello: rulesOf("othello"),
  small: rulesOf("othello", { size: 6 }),
  four: rulesOf("connect-four"),
};
const compare = (best, played, exact) => ({
  best: { move: 0, score: best, exact },
  played: { move: 1, score: played, exact },
});

it.each([
  ["othello", 6, 6, true, "best", 0, "discs"],
  ["othello", -10, -12, true, "good", 2, "discs"],
  ["othello", -10, -14, true, "inaccuracy", 4, "discs"],
  ["othello", -20, -38, true, "blunder", 18, "discs"],
  ["othello", -20, -29.5, false, "mistake", 9.5, "discs"],
  ["othello", 38, 20, true, "mistake", 18, "discs"],
  ["othello", 0, -2, true, "mistake", 2, "discs"],
  ["othello", 0.5, -0.5, false, "good", 1, "discs"],
  ["small", -2, -10, true, "blunder", 8, "discs"],
  ["small", 1.5, -1.5, false, "inaccuracy", 3, "discs"],
  ["four", -2, -3, true, "good", 1, "moves"],
  ["four", -2, -18, true, "blunder", 16, "moves"],
  ["four", 9, 6, true, "good", 3, "moves"],
  ["four", 1, 0, true, "blunder", 1, "advantage"],
  ["four", 0.2, -0.15, false, "mistake", 0.35, "advantage"],
])(
  "in %s, %d that becomes %d (exact: %s) is %s",
  (rules, best, played, exact, grade, amount, unit) => {
    expect(assess(RULES[rules], compare(best, played, exact))).toMatchObject({
      grade,
      cost: { amount, unit },
    });
  },
);

describe("a verdict", () => {
  /** Each pair is the best score and the played one. The sides alternate. */
  const verdict = (pairs, loser, exact = true) =>
    verdictOf(
      pairs.map(([best, played], index) => {
        const comparison = compare(best, played, exact);
        return {
          ply: index + 1,
          seat: index % 2,
          isForced: false,
          line: [],
          ...comparison,
          ...assess(RULES.othello, comparison),
        };
      }),
      loser,
    );

  it("shows a loser their costliest move, however small", () => {
    const { judgements, sides, turningPoint } = verdict(
      [
        [-2, -3],
        [3, 3],
        [-3, -5],
        [5, 4],
      ],
      0,
    );
    expect(judgements.map(({ grade }) => grade)).toEqual(["good", "best", "inaccuracy", "good"]);
    expect([turningPoint, sides]).toEqual([
      3,
      [
        { accuracy: 75, perfect: false, costliest: [3] },
        { accuracy: 95, perfect: false, costliest: [] },
      ],
    ]);
  });

  it("calls play perfect only with a proof", () => {
    const pairs = [
      [-2, -2],
      [2, 2],
    ];
    expect(verdict(pairs, 0)).toMatchObject({
      turningPoint: null,
      sides: [{ perfect: true }, { perfect: true }],
    });
    expect(verdict(pairs, 0, false).sides[0]).toEqual({
      accuracy: 100,
      perfect: false,
      costliest: [],
    });
  });

  it.each([true, false])(
    "turns on the loser's last fall from level, not on one that was made good (exact: %s)",
    (exact) => {
      expect(
        verdict(
          [
            [10, -20],
            [20, -4],
            [4, -6],
            [6, 6],
            [-6, -8],
          ],
          0,
          exact,
        ).turningPoint,
      ).toBe(3);
    },
  );
});
