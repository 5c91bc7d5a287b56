// Plays each level of bot against the one below, through the searchers that the server uses.
//   --kind othello --rules '{"size":6}'   one rule set; by default each game's usual rules
//   --games 40   games for each pair of levels     --from 2 --to 10   the stronger levels to try
//   --time 1500  the most ms for a move (the server's figure)        --seed 1
import { parseArgs } from "node:util";
import { SEATS, type Seat } from "../src/engine/board.ts";
import { createRules, GAME_KINDS } from "../src/engine/games.ts";
import type { Random } from "../src/engine/random.ts";
import { seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import type { Result, Rules } from "../src/engine/rules.ts";
import { outcomeFor } from "../src/search/generic/scores.ts";
import { searcherFor } from "../src/search/registry.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../src/search/searcher.ts";

/** The top levels think for long, so the default run stops below them. */
const QUICK_TOP_LEVEL = 8;

const { values: flags } = parseArgs({
  options: {
    kind: { type: "string" },
    rules: { type: "string", default: "{}" },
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
  let position = rules.start;
  while (!position.result) {
    const move = searcher.choose(position, levelOf(position.turn), budget, random);
    position = rules.play(position, move).position;
    position = rules.roll?.(position, random).at(-1)?.position ?? position;
  }
  return position.result;
}

function playMatch(rules: Rules, level: number): object {
  const random = seededRandom(Number(flags.seed) * MAX_LEVEL + level);
  const cpuBefore = process.cpuUsage();
  const outcomes = Array.from({ length: games }, (_, game) => {
    const stronger = SEATS[game % SEATS.length] as Seat;
    const result = playGame(rules, (seat) => (seat === stronger ? level : level - 1), random);
    return outcomeFor(result, stronger);
  });
  const count = (outcome: number): number => outcomes.filter((each) => each === outcome).length;
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    won: count(1),
    drawn: count(0),
    lost: count(-1),
    "points %": Math.round((100 * (count(1) + count(0) / 2)) / games),
    "CPU ms a game": Math.round((user + system) / 1000 / games),
  };
}

for (const kind of flags.kind ? [flags.kind] : GAME_KINDS.map((entry) => entry.kind)) {
  const rules = assertAccepted(createRules(kind, JSON.parse(flags.rules)));
  const rows: Record<string, object> = {};
  for (let level = Number(flags.from); level <= Number(flags.to); level++) {
    rows[`level ${level} against ${level - 1}`] = playMatch(rules, level);
  }
  console.log(
    `${kind} ${JSON.stringify(rules.settings)}, ${games} games a pair, sides alternating`,
  );
  console.table(rows);
}
