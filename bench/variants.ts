// Level 10 under other rules, against the generic search and a plain alpha-beta of depth 4. Each
// random opening is played from both sides, with the same dice.
//   --games 4   for each rule set and opponent     --time 50   ms a move
//   --only TEXT  the rule sets with TEXT in their name     --against generic | textbook     --seed 1
import { parseArgs } from "node:util";
import { SEATS } from "../src/engine/board.ts";
import { pick, type Random, seededRandom } from "../src/engine/random.ts";
import type { Move, Position, Rules } from "../src/engine/rules.ts";
import { outcomeFor } from "../src/search/generic/scores.ts";
import { genericSearcher } from "../src/search/generic/searcher.ts";
import { searcherFor } from "../src/search/registry.ts";
import { MAX_LEVEL, NO_LIMIT, type Searcher } from "../src/search/searcher.ts";
import { playOut, ruleSetsNamed } from "./support/rule-sets.ts";
import { textbookPlayer } from "./support/textbook.ts";

const OPENING_PLIES = 4;
const SEEDS_PER_PAIR = 1000;

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "4" },
    time: { type: "string", default: "50" },
    only: { type: "string", default: "" },
    against: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const budget = { ...NO_LIMIT, timeMs: Number(flags.time) };

type Player = (position: Position, random: Random) => Move;

const topLevelOf =
  (searcher: Searcher): Player =>
  (position, random) =>
    searcher.choose(position, MAX_LEVEL, budget, random);

const OPPONENTS: Record<string, (rules: Rules) => Player> = {
  generic: (rules) => topLevelOf(genericSearcher(rules)),
  textbook: textbookPlayer,
};

function playMatch(rules: Rules, opponent: Player): string {
  const ours = topLevelOf(searcherFor(rules));
  const pairs = Array.from({ length: Number(flags.games) / 2 }, (_, pair) => {
    const seed = (Number(flags.seed) * SEEDS_PER_PAIR + pair) * SEEDS_PER_PAIR;
    const random = seededRandom(-seed);
    let start = rules.start;
    for (let ply = 0; ply < OPENING_PLIES; ply++)
      start = rules.play(start, pick(rules.legalMoves(start), random)).position;
    return SEATS.map((seat) => {
      const choose = (position: Position): Move =>
        (position.turn === seat ? ours : opponent)(position, random);
      return outcomeFor(
        playOut(rules, start, choose, (ply) => seededRandom(seed + ply)),
        seat,
      );
    });
  });
  // A pair that the same side wins twice was settled by its opening or its dice.
  const telling = pairs.filter(([first = 0, second = 0]) => first * second >= 0).flat();
  const points = telling.reduce((sum, outcome) => sum + (1 + outcome) / 2, 0);
  const share =
    telling.length === 0 ? "no" : `${((100 * points) / telling.length).toFixed(0)}% of the`;
  return `${share} points in ${telling.length} games; ${pairs.length - telling.length / 2} pairs left out`;
}

for (const [name, rules] of ruleSetsNamed(flags.only)) {
  for (const [opponent, playerFor] of Object.entries(OPPONENTS)) {
    if (opponent === (flags.against ?? opponent))
      console.log(`${name.padEnd(24)}${opponent.padEnd(10)}${playMatch(rules, playerFor(rules))}`);
  }
}
