// Fits the weights to samples by stochastic gradient descent on the squared error.
import { type Random, shuffled } from "../../src/engine/random.ts";
import { emptiesOf, squaresOf } from "../../src/search/othello/discs.ts";
import { createKernel, DISC, SQUARES } from "../../src/search/othello/kernel.ts";
import { PATTERNS } from "../../src/search/othello/patterns.ts";
import { type TableLayout, weightLayout } from "../../src/search/othello/weights.ts";
import type { Sample } from "./samples.ts";

const ROTATIONS = 4;
const PATTERN_FEATURES = PATTERNS.length * ROTATIONS;
/** A row holds the slots of the patterns and of three counts, and then the label. */
const FEATURES = PATTERN_FEATURES + 3;
const ROW = FEATURES + 1;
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

/** Sorts samples by phase into blocks of rows, which are the unit of shuffling. */
function tabulate(samples: Iterable<Sample>): Int32Array[][] {
  const { focus, legalMoves, phaseOf, memory } = createKernel(new Uint8Array()).exports;
  const { tables } = weightLayout();
  const indices = new Int16Array(memory.buffer, focus(0n, 0n), PATTERN_FEATURES);
  const slotOf = (table: number, index: number): number => {
    const { lowestIndex, slots } = tables[table] as TableLayout;
    return slots[index - lowestIndex] as number;
  };
  const blocks = Array.from({ length: phaseOf(SQUARES) + 1 }, (): Int32Array[] => []);
  // Positions of one game are alike, so each number of empty squares fills a block of its own.
  const filling = Array.from({ length: SQUARES }, (): number[] => []);
  for (const sample of samples) {
    const { own, other, score } = sample;
    const empties = emptiesOf(sample);
    const rows = filling[empties] as number[];
    focus(own, other);
    for (let i = 0; i < PATTERN_FEATURES; i++) {
      rows.push(slotOf(Math.floor(i / ROTATIONS), indices[i] as number));
    }
    rows.push(
      slotOf(PATTERNS.length, squaresOf(legalMoves(own, other)).length),
      slotOf(PATTERNS.length + 1, squaresOf(legalMoves(other, own)).length),
      slotOf(PATTERNS.length + 2, empties),
      score,
    );
    if (rows.length === ROWS_PER_BLOCK * ROW) {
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
    for (let row = 0; row < block.length; row += ROW) {
      const end = row + FEATURES;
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
  samples: Iterable<Sample>,
  random: Random,
): { weights: Uint8Array; errors: number[] } {
  const blocks = tabulate(samples);
  const { slotsPerPhase } = weightLayout();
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
