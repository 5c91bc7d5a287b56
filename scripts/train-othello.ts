// Trains an Othello evaluation from nothing, by rounds of self-play and fitting, and writes the
// weights file. Every batch of games and every round's weights are kept in `--dir`, so a run that
// was stopped carries on where it was. `--rounds N` stops early. `--size N` and `--misere` pick the rules.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { othelloSettings } from "../src/engine/othello/settings.ts";
import { seededRandom } from "../src/engine/random.ts";
import { packageFile } from "../src/package-files.ts";
import { WEIGHTS_FILE } from "../src/search/othello/weights.ts";
import { fit } from "./othello-training/fit.ts";
import { packSamples, type Sample, unpackSamples } from "./othello-training/samples.ts";
import { playGame } from "./othello-training/self-play.ts";
import { traineeFor } from "./othello-training/trainee.ts";
import { writeAtomically } from "./write-atomically.ts";

const GAMES_PER_BATCH = 1000;

/** Each round plays with the last one's weights, and fits its newest `fitted` batches. */
const ROUNDS = [
  { batches: 4, fitted: 4, depth: 1, solveFrom: 10, lambda: 1 },
  { batches: 6, fitted: 6, depth: 2, solveFrom: 10, lambda: 1 },
  { batches: 8, fitted: 8, depth: 2, solveFrom: 11, lambda: 1 },
  { batches: 12, fitted: 20, depth: 2, solveFrom: 12, lambda: 0.95 },
  { batches: 20, fitted: 32, depth: 3, solveFrom: 12, lambda: 0.95 },
  { batches: 40, fitted: 60, depth: 4, solveFrom: 12, lambda: 0.9 },
  { batches: 80, fitted: 120, depth: 4, solveFrom: 13, lambda: 0.85 },
];

/** The variants have a tenth as many weights, and so need fewer games. */
const VARIANT_ROUNDS = [
  { batches: 1, fitted: 1, depth: 1, solveFrom: 8, lambda: 1 },
  { batches: 2, fitted: 2, depth: 1, solveFrom: 8, lambda: 0.95 },
  { batches: 3, fitted: 4, depth: 1, solveFrom: 9, lambda: 0.9 },
  { batches: 4, fitted: 6, depth: 2, solveFrom: 9, lambda: 0.9 },
  { batches: 10, fitted: 14, depth: 2, solveFrom: 10, lambda: 0.85 },
];

const { values: options } = parseArgs({
  options: {
    dir: { type: "string", default: ".cache/othello-training" },
    seed: { type: "string", default: "1" },
    rounds: { type: "string", default: String(ROUNDS.length) },
    size: { type: "string", default: "8" },
    misere: { type: "boolean", default: false },
  },
});
const { size, misere } = othelloSettings.parse({
  size: Number(options.size),
  misere: options.misere,
});
const trainee = traineeFor({ size, misere });
const rounds = trainee.weightsFile === WEIGHTS_FILE ? ROUNDS : VARIANT_ROUNDS;
const folder = join(options.dir, `${size}${misere ? "-misere" : ""}-seed-${options.seed}`);
mkdirSync(folder, { recursive: true });

/** Makes a file unless it is there, and gives its path. */
function ensure(name: string, make: () => Uint8Array): string {
  const path = join(folder, name);
  if (!existsSync(path)) writeAtomically(path, make());
  return path;
}

function* samplesIn(paths: readonly string[]): Generator<Sample> {
  for (const path of paths) yield* unpackSamples(readFileSync(path), size);
}

const batches: string[] = [];
const nextSeed = (): number => Number(options.seed) * 1_000_000 + batches.length;
let weights: Uint8Array = new Uint8Array();
for (const [index, round] of rounds.slice(0, Number(options.rounds)).entries()) {
  const player = trainee.open(weights);
  for (let batch = 0; batch < round.batches; batch++) {
    const random = seededRandom(nextSeed());
    const play = (): Sample[] => playGame(trainee.rules, player, round, random);
    batches.push(
      ensure(`games-${batches.length}.bin`, () => {
        return packSamples(Array.from({ length: GAMES_PER_BATCH }, play).flat());
      }),
    );
  }
  const path = ensure(`weights-${index + 1}.bin`, () => {
    const fitted = fit(trainee, samplesIn(batches.slice(-round.fitted)), seededRandom(nextSeed()));
    console.log(`Error by phase, in discs: ${fitted.errors.map((e) => e.toFixed(1)).join(" ")}`);
    return fitted.weights;
  });
  weights = readFileSync(path);
  const { user, system } = process.cpuUsage();
  console.log(`Round ${index + 1} done after ${Math.round((user + system) / 1e6)} s of CPU`);
}
writeFileSync(packageFile(trainee.weightsFile), gzipSync(weights, { level: 9 }));
