// Fits the weights to samples by stochastic gradient descent on the squared error.
import { countEmpties } from "../../src/engine/board.ts";
import { type Random, shuffled } from "../../src/engine/random.ts";
import { DISC } from "../../src/search/othello/kernel.ts";
import { ROTATIONS } from "../../src/search/othello/variant.ts";
import type { Sample } from "./samples.ts";
import type { Trainee } from "./trainee.ts";

const ROWS_PER_BLOCK = 64;
const MAX_WEIGHT = 127;

/** A phase learns first from its neighbours too, for rare patterns, and last from itself alone. */
const PASSES = [
  { reach: 2, rate: 0.003 },
  { reach: 1, rate: 0.002 },
  { reach: 1, rate: 0.001 },
  { reach: 0, rate: 0.0007 },
  { reach: 0, rate: 0.0002 },
];

/** Sorts samples by phase into blocks of rows, which are the unit of shuffling. A row is each feature's slot, and then the label. */
function tabulate(
  { rules, layout, patterns, open }: Trainee,
  samples: Iterable<Sample>,
): Int32Array[][] {
  const { featuresOf, phaseOf } = open(new Uint8Array());
  const tables = layout.tables.flatMap((table, index) =>
    Array<typeof table>(index < patterns ? ROTATIONS : 1).fill(table),
  );
  const squares = rules.start.board.cells.length;
  const blocks = Array.from({ length: phaseOf(squares - 1) + 1 }, (): Int32Array[] => []);
  // Positions of one game are alike, so each number of empty squares fills a block of its own.
  const filling = Array.from({ length: squares }, (): number[] => []);
  for (const { position, score } of samples) {
    const empties = countEmpties(position.board);
    const rows = filling[empties] as number[];
    const features = featuresOf(position);
    for (const [feature, { lowestIndex, slots }] of tables.entries())
      rows.push(slots[(features[feature] as number) - lowestIndex] as number);
    if (rows.push(score) === ROWS_PER_BLOCK * (tables.length + 1)) {
      blocks[phaseOf(empties)]?.push(new Int32Array(rows));
      rows.length = 0;
    }
  }
  return blocks;
}

/** @returns The root of the mean squared error, each taken before its row was learned. */
function descend(weights: Float32Array, blocks: readonly Int32Array[], rate: number): number {
  let squares = 0;
  for (const block of blocks) {
    const rowLength = block.length / ROWS_PER_BLOCK;
    for (let row = 0; row < block.length; row += rowLength) {
      const end = row + rowLength - 1;
      let error = block[end] as number;
      for (let i = row; i < end; i++) error -= weights[block[i] as number] as number;
      for (let i = row; i < end; i++) (weights[block[i] as number] as number) += rate * error;
      squares += error * error;
    }
  }
  return Math.sqrt(squares / (blocks.length * ROWS_PER_BLOCK));
}

/** Fits the weights. Returns them in the kernel's layout, with each phase's error in discs. */
export function fit(
  trainee: Trainee,
  samples: Iterable<Sample>,
  random: Random,
): { weights: Uint8Array; errors: number[] } {
  const blocks = tabulate(trainee, samples);
  const { slotsPerPhase } = trainee.layout;
  const weights = new Int8Array(blocks.length * slotsPerPhase);
  // Each phase starts from the one after it in the game, whose labels are surer.
  const learned = new Float32Array(slotsPerPhase);
  const errors = blocks.map((_, phase) => {
    let error = 0;
    for (const { reach, rate } of PASSES) {
      const nearby = blocks.slice(Math.max(phase - reach, 0), phase + reach + 1).flat();
      error = descend(learned, shuffled(nearby, random), rate);
    }
    const rounded = learned.map((weight) =>
      Math.round(Math.max(-MAX_WEIGHT, Math.min(weight, MAX_WEIGHT))),
    );
    weights.set(rounded, phase * slotsPerPhase);
    return error / DISC;
  });
  return { weights: new Uint8Array(weights.buffer), errors };
}
