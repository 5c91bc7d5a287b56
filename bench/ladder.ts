// Plays each level of bot against the one below, through the searchers that the server uses.
//   --kind othello --rules '{"size":6}'   one rule set; by default each game's usual rules
//   --variants TEXT   instead, the rule sets of `support/rule-sets.ts` with TEXT in their name
//   --games 40   games for each pair of levels     --from 2 --to 10   the stronger levels to try
//   --time 1500  the most ms for a move (the server's figure)        --seed 1
import { parseArgs } from "node:util";
import { SEATS, type Seat } from "../src/engine/board.ts";
import { createRules, GAME_KINDS } from "../src/engine/games.ts";
import type { Random } from "../src/engine/random.ts";
import { seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import type { Move, Position, Result, Rules } from "../src/engine/rules.ts";
import { outcomeFor } from "../src/search/generic/scores.ts";
import { searcherFor } from "../src/search/registry.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../src/search/searcher.ts";
import { playOut, ruleSetsNamed } from "./support/rule-sets.ts";

/** The top levels think for long, so the default run stops below them. */
const QUICK_TOP_LEVEL = 8;

const { values: flags } = parseArgs({
  options: {
    kind: { type: "string" },
    rules: { type: "string", default: "{}" },
    variants: { type: "string" },
    games: { type: "string", default: "40" },
    from: { type: "string", default: String(MIN_LEVEL + 1) },
    to: { type: "string", default: String(QUICK_TOP_LEVEL) },
    time: { type: "string", default: "1500" },
    seed: { type: "string", default: "1" },
  },
});
const games = Number(flags.games);
const budget = { timeMs: Number(flags.time), interrupted: (): boolean => false };

function playGame(rules: Rules, levelOf: (seat: Seat) => number, random: Random): Result {
  const searcher = searcherFor(rules);
  const choose = (position: Position): Move =>
    searcher.choose(position, levelOf(position.turn), budget, random);
  return playOut(rules, rules.start, choose, () => random);
}

/** @returns The level's percentage of the points against the one below. */
function playMatch(rules: Rules, level: number): number {
  const random = seededRandom(Number(flags.seed) * MAX_LEVEL + level);
  let points = 0;
  for (let game = 0; game < games; game++) {
    const stronger = SEATS[game % SEATS.length] as Seat;
    const result = playGame(rules, (seat) => (seat === stronger ? level : level - 1), random);
    points += (1 + outcomeFor(result, stronger)) / 2;
  }
  return Math.round((100 * points) / games);
}

const kinds = flags.kind ? [flags.kind] : GAME_KINDS.map(({ kind }) => kind);
const ruleSets =
  flags.variants === undefined
    ? kinds.map(
        (kind) => [kind, assertAccepted(createRules(kind, JSON.parse(flags.rules)))] as const,
      )
    : ruleSetsNamed(flags.variants);
const levels = Array.from(
  { length: Number(flags.to) - Number(flags.from) + 1 },
  (_, step) => Number(flags.from) + step,
);
const row = (name: string, figures: readonly number[]): string =>
  name.padEnd(24) + figures.map((figure) => String(figure).padStart(5)).join("");
console.log(
  `Percentages of the points against the level below, in ${games} games with sides alternating`,
);
console.log(row("level", levels));
for (const [name, rules] of ruleSets)
  console.log(
    row(
      name,
      levels.map((level) => playMatch(rules, level)),
    ),
  );
