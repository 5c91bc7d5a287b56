// How far searches on a warm thread run past their `timeMs`, in the usual games and under the dearest rules.
//   --positions 6   for each rule set and time

import { parseArgs } from "node:util";
import { createRules } from "../src/engine/games.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import type { Position, Rules } from "../src/engine/rules.ts";
import { searcherFor } from "../src/search/registry.ts";
import { MAX_LEVEL, NO_LIMIT } from "../src/search/searcher.ts";
import { costlyRules } from "../test/support/costly-games.ts";
import { RULE_SETS } from "./support/rule-sets.ts";
import { verdict } from "./support/targets.ts";

const TIMES_MS = [1, 10, 100];
const ALLOWED = { share: 0.1, ms: 5 };
const WARM_UP_MS = 300;

const { values: flags } = parseArgs({ options: { positions: { type: "string", default: "6" } } });
const random = seededRandom(1);
const rulesOf = (kind: string, settings: object = {}): Rules =>
  assertAccepted(createRules(kind, settings));

function somePosition(rules: Rules): Position {
  let position = rules.start;
  for (let plies = random() * 0.6 * position.board.cells.length; plies > 0; plies--) {
    const next = rules.play(position, pick(rules.legalMoves(position), random)).position;
    if (!next.result) position = next;
  }
  return position;
}

const ruleSets = {
  Othello: rulesOf("othello"),
  "Connect Four": rulesOf("connect-four"),
  ...RULE_SETS,
  "eight shapes, 12×12": rulesOf("connect-four", { ...costlyRules(), events: [] }),
  "the same with Shuffle": rulesOf("connect-four", {
    ...costlyRules(),
    events: [{ type: "shuffle" }],
  }),
};
console.log(`The most milliseconds past a limit of ${TIMES_MS.join(", ")} ms`);
for (const [name, rules] of Object.entries(ruleSets)) {
  const searcher = searcherFor(rules);
  searcher.analyse(somePosition(rules), { ...NO_LIMIT, timeMs: WARM_UP_MS }, true);
  const worst = TIMES_MS.map((timeMs) => {
    const overruns = Array.from({ length: Number(flags.positions) }, (_, index) => {
      const [position, budget] = [somePosition(rules), { ...NO_LIMIT, timeMs }];
      const start = performance.now();
      if (index % 3 === 0) searcher.choose(position, MAX_LEVEL, budget, random);
      else searcher.analyse(position, budget, index % 3 === 1);
      return performance.now() - start - timeMs;
    });
    return Math.max(0, ...overruns);
  });
  const isKept = worst.every(
    (ms, index) => ms <= Math.max(ALLOWED.ms, ALLOWED.share * (TIMES_MS[index] as number)),
  );
  console.log(
    `  ${name.padEnd(24)}${worst.map((ms) => ms.toFixed(1).padStart(7)).join("")}${verdict(isKept)}`,
  );
}
console.log(`Resident after them all: ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MiB`);
