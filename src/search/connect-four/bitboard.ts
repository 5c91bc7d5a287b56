import type { Position } from "../../engine/rules.ts";

const WORD_BITS = 64;

/** A position as the kernel takes it: a bit for each token, laid out as its `geometry.ts` says. */
export interface Bitboard {
  /** The tokens of the side on turn. */
  readonly mine: bigint;
  readonly theirs: bigint;
  /** How many cells are empty. */
  readonly empties: number;
}

/** Returns whether the board fits the kernel's words, with the spare bit that each column needs. */
export function fitsKernel(width: number, height: number): boolean {
  return width * (height + 1) <= WORD_BITS;
}

/**
 * @param position - On a board that fits the kernel.
 * @returns The same position in bits.
 */
export function toBitboard({ board: { width, height, cells }, turn }: Position): Bitboard {
  let mine = 0n;
  let theirs = 0n;
  let empties = 0;
  for (const [index, piece] of cells.entries()) {
    const row = height - 1 - Math.floor(index / width);
    const bit = 1n << BigInt((index % width) * (height + 1) + row);
    if (piece === null) empties++;
    else if (piece === turn) mine |= bit;
    else theirs |= bit;
  }
  return { mine, theirs, empties };
}
