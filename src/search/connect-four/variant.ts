// Connect Four for the variants' kernel: on any board, with any ways to win, and with Shuffle.

import type { ConnectFourRules } from "../../engine/connect-four/rules.ts";
import type { Position } from "../../engine/rules.ts";
import { GUESS_STEPS } from "../searcher.ts";
import {
  CERTAIN,
  type Variant,
  type VariantKernel,
  type VariantLevel,
  WIN,
} from "../variants/kernel.ts";
import { publicScore } from "./scores.ts";
import { VARIANT_WEIGHTS } from "./variant-weights.ts";

/** The random events that the kernel can search over. */
const KNOWN_EVENTS: readonly string[] = ["shuffle"];

/** The kernel asks whether to stop after about this many looks at a placement: a fraction of a millisecond. */
const WORK_PER_POLL = 100_000;
const LEAST_WORK_OF_A_NODE = 100;

/** From level 1 up. Noise is in ten-thousandths of a sure win. */
const LEVELS: readonly VariantLevel[] = [
  { depth: 1, solveFrom: 0, noise: 19_000, lapses: 0.5 },
  { depth: 1, solveFrom: 0, noise: 40_000 },
  { depth: 1, solveFrom: 0, noise: 14_000 },
  { depth: 2, solveFrom: 0, noise: 11_000 },
  { depth: 2, solveFrom: 0, noise: 5500 },
  { depth: 3, solveFrom: 0, noise: 4200 },
  { depth: 4, solveFrom: 8, noise: 2100 },
  { depth: 6, solveFrom: 12, noise: 1300 },
  { depth: 8, solveFrom: 18, noise: 400, maxNodes: 100_000 },
  { depth: Infinity, solveFrom: Infinity, noise: 60 },
];

/**
 * @param weights - In the order of `VARIANT_WEIGHTS`.
 * @returns Null if the rules have a random event that the kernel does not know.
 */
export function connectFourVariant(
  { settings, patterns }: ConnectFourRules,
  weights: readonly number[] = Object.values(VARIANT_WEIGHTS),
): Variant | null {
  const { width, height, events } = settings;
  if (!events.every(({ type }) => KNOWN_EVENTS.includes(type))) return null;
  const calm = events.reduce((chance, event) => chance * (1 - event.chance), 1);
  return {
    name: JSON.stringify(settings),
    hasChance: calm < 1,
    halfWinLead: CERTAIN / 2,
    levels: LEVELS,
    scoreOf,
    install(kernel: VariantKernel): void {
      const { exports } = kernel;
      writeWeights(kernel, weights);
      // The kernel has fewer digits, and must not round a small chance away.
      exports.useConnectFour(width, height, calm < 1 ? Math.min(calm, 1 - 1 / CERTAIN) : 1);
      let work = LEAST_WORK_OF_A_NODE;
      for (const pattern of patterns) {
        new Int32Array(exports.memory.buffer, exports.PATTERN_ROWS.value).set(pattern.rows);
        exports.addPattern(pattern.width, pattern.rows.length);
        // A move looks at the placements through its cell, and a shuffle at them all.
        work += calm < 1 ? width * height : pattern.width * pattern.rows.length;
      }
      exports.setNodesPerPoll(Math.ceil(WORK_PER_POLL / work));
    },
  };
}

/** @param weights - In the order of `VARIANT_WEIGHTS`. They hold from the next position that is loaded. */
export function writeWeights({ exports }: VariantKernel, weights: readonly number[]): void {
  new Int32Array(exports.memory.buffer, exports.DROP_WEIGHTS.value).set(weights);
  exports.readDropWeights();
}

function scoreOf(value: number, position: Position): number {
  if (Math.abs(value) > WIN) return publicScore(value - Math.sign(value) * WIN, position);
  const steps = Math.min(Math.trunc((Math.abs(value) * GUESS_STEPS) / CERTAIN), GUESS_STEPS - 1);
  // Adding 0 turns -0 into 0.
  return (Math.sign(value) * steps) / GUESS_STEPS + 0;
}
