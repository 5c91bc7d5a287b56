import type { Position } from "../../engine/rules.ts";

const WORD_BITS = 64;
const WORDS = new BigUint64Array(2);
/** The same memory, each word with its low half first. */
const HALVES = new Int32Array(WORDS.buffer);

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
  // Each operation on a bigint makes a new one, so the words are put together from 32-bit halves.
  HALVES.fill(0);
  let empties = 0;
  for (let index = 0; index < cells.length; index++) {
    const bit = (index % width) * (height + 1) + height - 1 - Math.floor(index / width);
    const piece = cells[index];
    if (piece === null) empties++;
    else (HALVES[(piece === turn ? 0 : 2) + (bit >> 5)] as number) |= 1 << bit;
  }
  return { mine: WORDS[0] as bigint, theirs: WORDS[1] as bigint, empties };
}
