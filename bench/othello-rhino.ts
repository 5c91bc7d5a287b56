// A match against GRhino (Debian's package `grhino`): each random opening is played with both
// colours.
//   --rhino /usr/games/gtp-rhino  --rhino-level 3  --level 10  --time-ms 300  --games 4  --seed 1
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { opponentOf, SEATS, type Seat } from "../src/engine/board.ts";
import { readLegalMove } from "../src/engine/opening.ts";
import { seededRandom } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import { type Move, PASS, type Position } from "../src/engine/rules.ts";
import { budgetOf, randomOpening, rules, searcher } from "./support/othello.ts";

const OPENING_PLIES = 6;
const COLOURS = ["black", "white"] as const;

const { values: options } = parseArgs({
  options: {
    rhino: { type: "string", default: "/usr/games/gtp-rhino" },
    "rhino-level": { type: "string", default: "3" },
    level: { type: "string", default: "10" },
    "time-ms": { type: "string", default: "300" },
    games: { type: "string", default: "4" },
    seed: { type: "string", default: "1" },
  },
});
if (!existsSync(options.rhino)) {
  console.log(`Skipped: there is no ${options.rhino}. Install grhino, or give --rhino PATH.`);
  process.exit();
}

const rhino = spawn(options.rhino, ["-l", options["rhino-level"], "-b", "0"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface(rhino.stdout)[Symbol.asyncIterator]();
const random = seededRandom(Number(options.seed));

async function ask(command: string): Promise<string> {
  rhino.stdin.write(`${command}\n`);
  let reply: string | undefined = "";
  while (reply === "") reply = (await replies.next()).value;
  if (!reply?.startsWith("=")) throw new Error(`Rhino answered '${command}' with: ${reply}`);
  return reply.slice(1).trim();
}

/** Rhino makes forced passes by itself, and refuses to be sent one. */
async function tell(position: Position, move: Move): Promise<Move> {
  if (move !== PASS) await ask(`play ${COLOURS[position.turn]} ${rules.notation.spell(move)}`);
  return move;
}

async function rhinoMove(position: Position): Promise<Move> {
  if (rules.legalMoves(position).includes(PASS)) return PASS;
  return assertAccepted(
    readLegalMove(rules, position, await ask(`genmove ${COLOURS[position.turn]}`)),
  );
}

function ourMove(position: Position): Promise<Move> {
  const budget = budgetOf(Number(options["time-ms"]));
  return tell(position, searcher.choose(position, Number(options.level), budget, random));
}

/** @returns Flipdrop's final lead in discs. */
async function playGame(opening: readonly Move[], seat: Seat): Promise<number> {
  await ask("clear_board");
  let position = rules.start;
  for (const move of opening) position = rules.play(position, await tell(position, move)).position;
  while (!position.result?.score) {
    position = rules.play(
      position,
      await (position.turn === seat ? ourMove : rhinoMove)(position),
    ).position;
  }
  return position.result.score[seat] - position.result.score[opponentOf(seat)];
}

await ask("boardsize 8");
const openings = Array.from(
  { length: Math.ceil(Number(options.games) / SEATS.length) },
  () => randomOpening(OPENING_PLIES, random).moves,
);
const leads: number[] = [];
for (const opening of openings) {
  for (const seat of SEATS) leads.push(await playGame(opening, seat));
  const name = opening.map((move) => rules.notation.spell(move)).join("");
  console.log(`${name}: leads of ${leads.slice(-SEATS.length).join(" and ")}`);
}
await ask("quit");

const [won = 0, drawn = 0, lost = 0] = [1, 0, -1].map(
  (sign) => leads.filter((lead) => Math.sign(lead) === sign).length,
);
const points = (100 * (won + drawn / 2)) / leads.length;
const meanLead = leads.reduce((sum, lead) => sum + lead, 0) / leads.length;
console.log(
  `Level ${options.level} at ${options["time-ms"]} ms a move against gtp-rhino -l ${options["rhino-level"]} -b 0`,
);
console.log(`  ${won} won, ${drawn} drawn, ${lost} lost: ${points.toFixed(1)}% of the points`);
console.log(`  mean lead ${meanLead.toFixed(1)} discs`);
