import { assets } from "#search-loader";
import type { Bitboard } from "./bitboard.ts";

export const BOOK_WIDTH = 7;
export const BOOK_HEIGHT = 6;
/** The most tokens that a scored position has. */
export const SCORED_PLIES = 8;
/** From the package root. */
export const SCORES_FILE = "assets/connect-four-scores.bin";

// A record is a little-endian 32-bit number: the key, followed by the score as a signed byte.
const RECORD_BYTES = 4;
const SCORE_BITS = 8;
const LITTLE_ENDIAN = true;

const KEY_BASE = 3;
const MY_TOKEN = 1;
const THEIR_TOKEN = 2;

/** The exact scores of the standard board's openings. It searches its file, and so loads at once. */
export class OpeningScores {
  readonly #records: DataView;

  /** @param bytes - What `encode` gave. */
  constructor(bytes: Uint8Array) {
    this.#records = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** @returns The scores that ship with the package. */
  static load(): OpeningScores {
    return new OpeningScores(assets.read(SCORES_FILE));
  }

  /**
   * @param scores - By `openingKey`.
   * @returns A file's content, in the order of the keys.
   */
  static encode(scores: ReadonlyMap<number, number>): Uint8Array {
    const view = new DataView(new ArrayBuffer(scores.size * RECORD_BYTES));
    for (const [index, [key, score]] of [...scores].sort(([a], [b]) => a - b).entries()) {
      view.setUint32(index * RECORD_BYTES, key << SCORE_BITS, LITTLE_ENDIAN);
      view.setInt8(index * RECORD_BYTES, score);
    }
    return new Uint8Array(view.buffer);
  }

  /** How many positions it holds. */
  get size(): number {
    return this.#records.byteLength / RECORD_BYTES;
  }

  /**
   * @param board - A position on the standard board.
   * @returns The mover's score on the search's own scale, if the position is held.
   */
  get(board: Bitboard): number | undefined {
    if (board.empties < BOOK_WIDTH * BOOK_HEIGHT - SCORED_PLIES) return undefined;
    const key = openingKey(board);
    for (let low = 0, high = this.size; low < high; ) {
      const middle = (low + high) >> 1;
      const found = this.#records.getUint32(middle * RECORD_BYTES, LITTLE_ENDIAN) >>> SCORE_BITS;
      if (found === key) return this.#records.getInt8(middle * RECORD_BYTES);
      if (found < key) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /**
   * The move that led to a position was worth no more than the position that it was made in.
   * @returns The least that the mover scores one ply past the scored positions; elsewhere -Infinity.
   */
  lowerBound({ mine, theirs, empties }: Bitboard): number {
    let lower = -Infinity;
    if (empties !== BOOK_WIDTH * BOOK_HEIGHT - SCORED_PLIES - 1) return lower;
    const tops = theirs & ~((mine | theirs) >> 1n);
    for (let rest = tops; rest !== 0n; rest &= rest - 1n) {
      const before = { mine: theirs ^ (rest & -rest), theirs: mine, empties: empties + 1 };
      lower = Math.max(lower, 0 - (this.get(before) ?? Infinity));
    }
    return lower;
  }
}

/**
 * @param board - On the standard board, with at most `SCORED_PLIES` tokens.
 * @returns A number below 2²³ that only it and its mirror image have: its columns in base 3, each
 * from the bottom up, with a 0 between two columns.
 */
export function openingKey({ mine, theirs }: Bitboard): number {
  const columns = Array.from({ length: BOOK_WIDTH }, (_, column) => {
    let digits = "";
    for (let cell = 1n << BigInt(column * (BOOK_HEIGHT + 1)); cell & (mine | theirs); cell <<= 1n) {
      digits += cell & mine ? MY_TOKEN : THEIR_TOKEN;
    }
    return digits;
  });
  const keyOf = (order: readonly string[]): number => Number.parseInt(order.join("0"), KEY_BASE);
  return Math.min(keyOf(columns), keyOf(columns.toReversed()));
}
