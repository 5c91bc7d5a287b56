// `flipdrop sample` and `flipdrop solve --all`: the CPU time to make Connect Four positions, and to label every column.
//   --count 100000   positions for win, draw or loss     --exact 2000   those of them for exact scores
//   --plies 8-36     --seed 1

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CLI, measure, type Usage } from "./support/commands.ts";
import { scratchFolder } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

/** Positions for each second of CPU. */
const TARGETS = { sampled: 10_000, labelled: 100_000 / 600 };

const { values: flags } = parseArgs({
  options: {
    count: { type: "string", default: "100000" },
    exact: { type: "string", default: "2000" },
    plies: { type: "string", default: "8-36" },
    seed: { type: "string", default: "1" },
  },
});

interface Answer {
  readonly position: readonly string[];
  readonly moves: readonly { move: string; value: number; exact: boolean }[];
}

function figuresOf({ cpuMs, peakMb }: Usage, count: number): object {
  return {
    positions: count,
    "CPU s": Number((cpuMs / 1000).toFixed(1)),
    "a second of CPU": Math.round((1000 * count) / cpuMs),
    "peak MB": Math.round(peakMb),
  };
}

/** @throws If a position comes twice, or a column is not proven. */
async function solve(lines: readonly string[], ...more: string[]): Promise<[Usage, Answer[]]> {
  const file = join(scratchFolder(), "positions");
  writeFileSync(file, lines.join("\n"));
  const usage = await measure([
    CLI,
    "solve",
    "connect-four",
    file,
    "--all",
    "--threads",
    "1",
    ...more,
  ]);
  const answers: Answer[] = usage.output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  if (new Set(answers.map(({ position }) => String(position))).size !== lines.length)
    throw new Error("The positions are not all different.");
  if (!answers.every(({ moves }) => moves.every(({ exact }) => exact)))
    throw new Error("A column is not proven.");
  return [usage, answers];
}

function valuesOf({ moves }: Answer): string {
  return String(moves.map(({ move, value }) => `${move}:${value}`).sort());
}

const { count, plies, seed } = flags;
const sampling = await measure([
  CLI,
  "sample",
  "connect-four",
  "--count",
  count,
  "--plies",
  plies,
  "--seed",
  seed,
]);
const lines = sampling.output.trim().split("\n");
const [weak, outcomes] = await solve(lines, "--weak");
const [exact, scores] = await solve(lines.slice(0, Number(flags.exact)));
if (scores.some((answer, index) => valuesOf(answer) !== valuesOf(outcomes[index] as Answer)))
  throw new Error("An exact score disagrees with its outcome.");
const perSecond = ({ cpuMs }: Usage): number => (lines.length * 1000) / cpuMs;
console.table({
  [`sample${verdict(perSecond(sampling) >= TARGETS.sampled)}`]: figuresOf(sampling, lines.length),
  [`solve --all --weak${verdict(perSecond(weak) >= TARGETS.labelled)}`]: figuresOf(
    weak,
    lines.length,
  ),
  "solve --all": figuresOf(exact, scores.length),
});
