import { assets } from "#search-loader";
import type { Move } from "../../engine/rules.ts";
import type { Bounds } from "../bounds.ts";
import type { Bitboard } from "./bitboard.ts";
import { BOOK_HEIGHT, BOOK_WIDTH, OpeningScores } from "./opening-scores.ts";

/** From the package root. */
export const BOOK_FILE = "assets/connect-four-book.bin";

/** What the book knows of a position. */
export interface BookEntry extends Readonly<Bounds> {
  /** Moves that keep the best outcome, and after which the book is ready for every reply. */
  readonly moves: readonly Move[];
}

const COLUMNS = Array.from({ length: BOOK_WIDTH }, (_, column) => column);
const COLUMN_BITS = BigInt(BOOK_HEIGHT + 1);

// A record is the key as a little-endian double, then a byte for each of these.
const LOWER_AT = 8;
const UPPER_AT = 9;
const MOVES_AT = 10;
const RECORD_BYTES = 11;
const LITTLE_ENDIAN = true;

/** Solved opening positions of the standard board. A position and its mirror image are one. */
export class Book {
  readonly #entries = new Map<number, BookEntry>();
  readonly #scores: OpeningScores | undefined;

  /**
   * @param bytes - The repertoire, as `toBytes` gave it; without them it is empty.
   * @param scores - Are added to what the repertoire knows.
   */
  constructor(bytes: Uint8Array = new Uint8Array(), scores?: OpeningScores) {
    this.#scores = scores;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += RECORD_BYTES) {
      const moveBits = view.getUint8(at + MOVES_AT);
      this.#entries.set(view.getFloat64(at, LITTLE_ENDIAN), {
        lower: view.getInt8(at + LOWER_AT),
        upper: view.getInt8(at + UPPER_AT),
        moves: COLUMNS.filter((column) => moveBits & (1 << column)),
      });
    }
  }

  /** @returns The book that ships with the package. */
  static load(): Book {
    return new Book(assets.read(BOOK_FILE), OpeningScores.load());
  }

  /**
   * @param board - A position on the standard board.
   * @returns Its entry, if it has one.
   */
  get(board: Bitboard): BookEntry | undefined {
    const { key, flipped } = bookKey(board);
    const entry = this.#entries.get(key);
    const prepared = entry && flipped ? mirroredEntry(entry) : entry;
    const score = this.#scores?.get(board);
    return score === undefined
      ? prepared
      : { lower: score, upper: score, moves: prepared?.moves ?? [] };
  }

  /** Like `get`, and with what follows from the positions one move earlier. */
  deduce(board: Bitboard): BookEntry | undefined {
    const lower = this.#scores?.lowerBound(board) ?? -Infinity;
    return (
      this.get(board) ?? (lower > -Infinity ? { lower, upper: Infinity, moves: [] } : undefined)
    );
  }

  /**
   * @param board - A position on the standard board.
   * @param entry - Replaces what was known of it.
   */
  set(board: Bitboard, entry: BookEntry): void {
    const { key, flipped } = bookKey(board);
    this.#entries.set(key, flipped ? mirroredEntry(entry) : entry);
  }

  /** @returns The repertoire as a file's content, in the order of its keys. */
  toBytes(): Uint8Array {
    const view = new DataView(new ArrayBuffer(this.#entries.size * RECORD_BYTES));
    const sorted = [...this.#entries].sort(([a], [b]) => a - b);
    for (const [index, [key, { lower, upper, moves }]] of sorted.entries()) {
      const at = index * RECORD_BYTES;
      const moveBits = moves.reduce((bits, column) => bits | (1 << column), 0);
      view.setFloat64(at, key, LITTLE_ENDIAN);
      view.setInt8(at + LOWER_AT, lower);
      view.setInt8(at + UPPER_AT, upper);
      view.setUint8(at + MOVES_AT, moveBits);
    }
    return new Uint8Array(view.buffer);
  }
}

/**
 * @param board - A position on the standard board.
 * @returns A number that only it and its mirror image have, and whether it is the image's own.
 */
export function bookKey({ mine, theirs }: Bitboard): { key: number; flipped: boolean } {
  // No column's sum carries into the next, and each sum has only one way to come about.
  const key = mine + (mine | theirs);
  let image = 0n;
  for (const column of COLUMNS) {
    const bits = BigInt.asUintN(BOOK_HEIGHT + 1, key >> (BigInt(column) * COLUMN_BITS));
    image = (image << COLUMN_BITS) | bits;
  }
  return { key: Number(image < key ? image : key), flipped: image < key };
}

function mirroredEntry(entry: BookEntry): BookEntry {
  return { ...entry, moves: entry.moves.map((column) => BOOK_WIDTH - 1 - column) };
}
