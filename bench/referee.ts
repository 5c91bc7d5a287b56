// What `flipdrop match` costs for each move between two `line` engines that answer at once, against
// a floor that only starts the same engines and passes them lines. Both are charged their own CPU
// time, less that of a run of two games. Needs sed.
//   --games 400  --rounds 3
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CLI, measure } from "./support/commands.ts";
import { median } from "./support/statistics.ts";
import { scratchFolder } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const MOST_ADDED_MICROS = 100;
const { values: flags } = parseArgs({
  options: { games: { type: "string", default: "400" }, rounds: { type: "string", default: "3" } },
});
const FEWEST_GAMES = 2;
/** Plays the first legal move. */
const ENGINE = ["sed", "-u", 's/.*"legalMoves":\\["\\([^"]*\\)".*/\\1/'];
const SPEC = `line:${ENGINE.map((word) => `'${word}'`).join(" ")}`;
const folder = scratchFolder();

function match(kind: string, games: number, ...more: string[]): string[] {
  const options = [
    "--games",
    `${games}`,
    "--openings",
    "0",
    "--concurrency",
    "1",
    "--tc",
    "10+0.1",
  ];
  return [
    CLI,
    "match",
    kind,
    SPEC,
    SPEC,
    ...options,
    "--json",
    "--out",
    join(folder, "games.jsonl"),
    ...more,
  ];
}

async function costPerGameMs(argsFor: (games: number) => string[]): Promise<number> {
  const many = await measure(argsFor(Number(flags.games)));
  if (many.output.includes('"cause"')) throw new Error(`An engine failed: ${many.output}`);
  const few = await measure(argsFor(FEWEST_GAMES));
  return (many.cpuMs - few.cpuMs) / (Number(flags.games) - FEWEST_GAMES);
}

const rows: Record<string, object> = {};
for (const kind of ["othello", "connect-four"]) {
  const log = join(folder, `${kind}.log`);
  await measure(match(kind, 1, "--log", log));
  const lines = readFileSync(log, "utf8").match(/(?<= < )\{.*/g) ?? [];
  const typical = lines[Math.floor(lines.length / 2)] ?? "";
  const samples = { referee: [] as number[], floor: [] as number[] };
  for (let round = 0; round < Number(flags.rounds); round++) {
    samples.referee.push(await costPerGameMs((games) => match(kind, games)));
    samples.floor.push(
      await costPerGameMs((games) => [
        "bench/support/bare-referee.mjs",
        `${games}`,
        `${lines.length}`,
        typical,
        ...ENGINE,
      ]),
    );
  }
  const perMove = (costs: number[]): number => Math.round((1000 * median(costs)) / lines.length);
  const [referee, floor] = [perMove(samples.referee), perMove(samples.floor)];
  rows[kind] = {
    "moves a game": lines.length,
    "referee µs": referee,
    "floor µs": floor,
    "added µs": referee - floor + verdict(referee - floor < MOST_ADDED_MICROS),
  };
}
console.table(rows);
