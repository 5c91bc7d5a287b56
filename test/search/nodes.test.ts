import { expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { analyse, chooseMove } from "../../src/library/search.ts";
import { randomPosition, rulesOf, SHUFFLE } from "./support.ts";

it.each([
  ["othello", {}, [50, 30, 22, 14], 1_500_000],
  ["connect-four", {}, [40, 32, 26, 14], 1_000_000],
  ["connect-four", { width: 6, height: 5 }, [26, 18], 300_000],
  ["othello", { size: 6 }, [28, 12], 10_000],
  ["connect-four", { events: [SHUFFLE] }, [36], 10_000],
])(
  "gives one answer in %s %j, whatever was asked before, within the limit",
  (kind, settings, empties, most) => {
    const rules = rulesOf(kind, settings);
    const random = seededRandom(7);
    for (const count of empties) {
      const subject = { rules, position: randomPosition(rules, count, random) };
      for (const [nodes, all] of [
        [1, true],
        [most / 100, true],
        [most, false],
      ]) {
        const first = analyse(subject, { nodes, all });
        analyse(subject, { timeMs: 30, all: !all });
        chooseMove({ rules, position: randomPosition(rules, count + 1, random) }, 10, {
          timeMs: 10,
          random,
        });
        expect(analyse(subject, { nodes, all, timeMs: 60_000 })).toEqual(first);
        expect(first.repeatable).toBe(true);
        expect(first.nodes).toBeLessThan(nodes + 2000);
        expect(rules.legalMoves(subject.position)).toContain(rules.notation.read(first.best));
      }
    }
  },
);

it("says so if the time runs out before the nodes", () => {
  const rules = rulesOf("othello");
  expect(analyse({ rules, position: rules.start }, { nodes: 1e10, timeMs: 20 }).repeatable).toBe(
    false,
  );
});

it("scores all moves at one depth, wherever the search is cut short", () => {
  const rules = rulesOf("othello");
  const scoresByDepth = new Map();
  for (let nodes = 1000; nodes < 12_000; nodes += 500) {
    const { moves, depth } = analyse({ rules, position: rules.start }, { nodes, all: true });
    const byDepth = scoresByDepth.get(depth) ?? moves;
    scoresByDepth.set(depth, byDepth);
    expect(moves).toEqual(byDepth);
  }
  expect(scoresByDepth.size).toBeGreaterThan(1);
});
