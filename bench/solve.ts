// `flipdrop solve`: its CPU time against the solver's own, its wall time on two cores against one,
// and its memory over a long file. The first two need CORPUS_DIR, and the second also taskset.
//   --rounds 3  --lines 1000000
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pick, seededRandom } from "../src/engine/random.ts";
import { Game } from "../src/library/engine.ts";
import { CLI, measure, type Usage } from "./support/commands.ts";
import { median } from "./support/statistics.ts";
import { scratchFolder } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGETS = { overhead: 1.1, twoCoresShare: 0.6 };
const { values: flags } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    lines: { type: "string", default: "1000000" },
  },
});
const LATE_PLIES = 30;
const DIFFERENT_POSITIONS = 5000;
const folder = scratchFolder();

function saved(name: string, lines: readonly string[]): string {
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return join(folder, name);
}

/** @throws If a line's published score is not the one that was found. */
async function solve(
  kind: string,
  file: string,
  launcher: string[] = [],
  ...more: string[]
): Promise<Usage> {
  const usage = await measure([CLI, "solve", kind, file, ...more], launcher);
  for (const { input, score } of usage.output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    const published = /[ :]([+-]?\d+)(?:;|$)/.exec(input)?.[1];
    if (published !== undefined && Number(published) !== score)
      throw new Error(`${input} got ${score}.`);
  }
  return usage;
}

/** Takes each measure in turn, round after round, so that noise falls on all alike. */
async function medians(...measures: (() => Promise<number>)[]): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < Number(flags.rounds); round++)
    for (const [index, take] of measures.entries()) samples[index]?.push(await take());
  return samples.map((each) => Math.round(median(each)));
}

async function overhead(kind: string, file: string, easyLine: string): Promise<object> {
  const easy = saved("easy", [easyLine]);
  const [own = 0, startUp = 0, command = 0] = await medians(
    async () => Number((await measure(["bench/support/bare-solver.mjs", kind, file])).output),
    async () => (await solve(kind, easy, [], "--threads", "1")).cpuMs,
    async () => (await solve(kind, file, [], "--threads", "1")).cpuMs,
  );
  const ratio = Number(((command - startUp) / own).toFixed(2));
  return {
    "solver's CPU ms": own,
    "start-up": startUp,
    command,
    "less start-up, ×": ratio + verdict(ratio <= TARGETS.overhead),
  };
}

async function speedUp(kind: string, file: string): Promise<object> {
  const [one = 0, two = 0] = await medians(
    ...["0", "0,1"].map(
      (cores) => async () => (await solve(kind, file, ["taskset", "-c", cores])).wallMs,
    ),
  );
  return {
    "one core ms": one,
    "two cores ms": two,
    share: (two / one).toFixed(2) + verdict(two / one <= TARGETS.twoCoresShare),
  };
}

function latePositions(): string[] {
  const random = seededRandom(1);
  const found: string[] = [];
  while (found.length < DIFFERENT_POSITIONS) {
    let game = Game.create("connect-four");
    while (!game.result && game.moves.length < LATE_PLIES)
      game = game.play(pick(game.legalMoves, random));
    if (!game.result) found.push(game.moves.join(""));
  }
  return found;
}

const late = latePositions();
const corpus = process.env.CORPUS_DIR;
if (corpus) {
  const linesOf = (name: string): string[] =>
    readFileSync(join(corpus, name), "utf8").trim().split("\n");
  const pons = join(corpus, "connect-four/Test_L2_R2");
  const ffo = saved("ffo", linesOf("othello/fforum-40-59.obf").slice(0, 5));
  console.table({
    L2_R2: await overhead("connect-four", pons, late[0] as string),
    "FFO 40–44": await overhead("othello", ffo, `${"X".repeat(61)}O-- X`),
  });
  console.table({
    L2_R2: await speedUp("connect-four", pons),
    "L1_R2, the first 300": await speedUp(
      "connect-four",
      saved("hard", linesOf("connect-four/Test_L1_R2").slice(0, 300)),
    ),
  });
} else {
  console.log("Without CORPUS_DIR, only memory is measured.");
}

const memory: Record<string, object> = {};
for (const count of [0.1, 0.3, 1].map((share) => Math.round(share * Number(flags.lines)))) {
  const file = saved(
    "long",
    Array.from({ length: count }, (_, index) => late[index % late.length] as string),
  );
  const { peakMb, cpuMs, wallMs } = await measure([CLI, "solve", "connect-four", file]);
  memory[`${count} lines`] = {
    "peak MB": Math.round(peakMb),
    "CPU µs a line": Math.round((1000 * cpuMs) / count),
    "wall s": Math.round(wallMs / 1000),
  };
}
console.table(memory);
