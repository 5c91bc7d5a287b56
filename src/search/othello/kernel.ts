import { Kernel } from "../kernel.ts";
import { PATTERNS } from "./patterns.ts";
import { type TableLayout, unpackWeights, weightLayout } from "./weights.ts";

/** The kernel's scores are in eighths of a disc. */
export const DISC = 8;
export const SQUARES = 64;
/** The lead, in discs, that counts as half way to a sure win. */
export const HALF_WIN_LEAD = 10;
/** Beyond every score. */
export const INFINITE = SQUARES * DISC + 1;

/** Each is described where `kernels/othello` defines it. */
interface OthelloExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  legalMoves(own: bigint, other: bigint): bigint;
  flips(own: bigint, other: bigint, square: number): bigint;
  perft(own: bigint, other: bigint, depth: number): number;
  addToPattern(pattern: number, rotation: number, square: number, placeValue: number): void;
  focus(own: bigint, other: bigint): number;
  phaseOf(empties: number): number;
  weightTable(phase: number, table: number): number;
  search(own: bigint, other: bigint, depth: number, alpha: number, beta: number): number;
  solve(own: bigint, other: bigint, alpha: number, beta: number, guess: number): number;
  ageTable(forget: boolean): void;
  recordedMove(own: bigint, other: bigint): number;
}

export type OthelloKernel = Kernel<OthelloExports>;

/**
 * @param weights - Laid out as in the weights file. With none, every guess is a draw.
 * @returns A new kernel, which takes about 45 MB once its table has filled.
 */
export function createKernel(weights: Uint8Array): OthelloKernel {
  const kernel = new Kernel<OthelloExports>("othello");
  const { addToPattern, weightTable, memory } = kernel.exports;
  PATTERNS.forEach(({ rotations }, pattern) => {
    rotations.forEach((squares, rotation) => {
      for (const [digit, square] of squares.entries()) {
        addToPattern(pattern, rotation, square, 3 ** digit);
      }
    });
  });

  const layout = weightLayout();
  unpackWeights(weights, layout, (phase, table) => {
    const { lowestIndex } = layout.tables[table] as TableLayout;
    return new Uint8Array(memory.buffer, weightTable(phase, table) + lowestIndex);
  });
  return kernel;
}
