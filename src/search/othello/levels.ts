import { SQUARES } from "./kernel.ts";

/** How a bot plays. */
export interface Level {
  /** Plies to look ahead. */
  readonly depth: number;
  /** The most empty squares at which it tries to play perfectly. */
  readonly solveFrom: number;
  /** Until then, it overrates each move by a random number of discs up to this. */
  readonly noise: number;
  readonly maxNodes?: number;
}

/** From level 1 up. Only the last is limited by nothing but time. */
export const LEVELS: readonly Level[] = [
  { depth: 1, solveFrom: 0, noise: 300 },
  { depth: 1, solveFrom: 2, noise: 64 },
  { depth: 1, solveFrom: 4, noise: 28 },
  { depth: 2, solveFrom: 6, noise: 18 },
  { depth: 2, solveFrom: 8, noise: 8 },
  { depth: 3, solveFrom: 10, noise: 4 },
  { depth: 4, solveFrom: 12, noise: 2 },
  { depth: 6, solveFrom: 14, noise: 1 },
  { depth: 10, solveFrom: 18, noise: 0, maxNodes: 3_000_000 },
  { depth: SQUARES, solveFrom: SQUARES, noise: 0 },
];
