import { expect, it } from "vitest";
import { positionKey } from "../../src/engine/board-text.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { readPositionLine, writePositionLine } from "../../src/formats/lines/positions.ts";
import { analysePosition } from "../../src/search/analyse.ts";
import { samplePositions } from "../../src/search/sampling.ts";
import { NO_LIMIT } from "../../src/search/searcher.ts";
import { rulesOf } from "./support.ts";

function sample(rules, from, to, count) {
  const found = [];
  for (const each of samplePositions(rules, { from, to }, seededRandom(1)))
    if (found.push(each) === count) break;
  return found;
}

it.each([
  ["connect-four", {}],
  ["connect-four", { width: 12 }],
  ["othello", { size: 6 }],
])(
  "takes equally many different positions at each ply of %s %j, which their lines give back",
  (kind, settings) => {
    const rules = rulesOf(kind, settings);
    const found = sample(rules, 8, 27, 200);
    expect(new Set(found.map(({ position }) => positionKey(position))).size).toBe(200);
    expect(found.map(({ moves }) => moves.length).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 200 }, (_, index) => 8 + Math.floor(index / 10)),
    );
    for (const { moves, position } of found)
      expect(readPositionLine(rules, writePositionLine(rules, rules.start, moves))).toEqual(
        position,
      );
  },
);

it("ends when it has all the positions that there are", () => {
  expect(sample(rulesOf("connect-four"), 0, 1, 100)).toHaveLength(8);
});

it.each([
  ["connect-four", {}, 16, 38],
  ["connect-four", { width: 5, height: 4, win: [{ type: "line", length: 3 }] }, 3, 8],
  ["othello", {}, 48, 59],
  ["othello", { size: 6, misere: true }, 21, 31],
])("proves weakly the sign of each exact score in %s %j", (kind, settings, from, to) => {
  const rules = rulesOf(kind, settings);
  const outcomesOf = ({ score, exact, moves = [] }) => [
    [Math.sign(score) + 0, exact],
    new Map(moves.map(({ move, score, exact }) => [move, [Math.sign(score) + 0, exact]])),
  ];
  for (const { position } of sample(rules, from, to, 24)) {
    const [best, each] = [false, true].map((all) =>
      analysePosition(rules, position, { ...NO_LIMIT, nodes: 1e9, weak: true }, all),
    );
    const exact = outcomesOf(analysePosition(rules, position, NO_LIMIT, true));
    expect(outcomesOf(each)).toEqual(exact);
    expect([outcomesOf(best)[0], exact[1].get(best.best)]).toEqual([exact[0], exact[0]]);
  }
});
