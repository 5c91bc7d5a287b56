import type { Piece } from "../../src/engine/board.ts";
import type { Position } from "../../src/engine/rules.ts";

/** A position, and the final score that its mover can expect, in the kernel's units. */
export interface Sample {
  readonly position: Position;
  readonly score: number;
}

/** In a file, a sample is its score in 16 bits, and then a byte for each square: a place in this list. */
const PIECES: readonly Piece[] = [null, 0, 1];
const SCORE_BYTES = 2;

/** Serialises samples for a file, each with its mover as seat 0. */
export function packSamples(samples: readonly Sample[]): Uint8Array {
  return Buffer.concat(
    samples.map(({ position: { board, turn }, score }) => {
      const bytes = Buffer.alloc(SCORE_BYTES + board.cells.length);
      bytes.writeInt16LE(Math.round(score));
      bytes.set(
        board.cells.map((piece) => (piece === null ? 0 : 1 + (piece ^ turn))),
        SCORE_BYTES,
      );
      return bytes;
    }),
  );
}

/**
 * @param bytes - From `packSamples`.
 * @param size - Of the board.
 * @returns The samples, one at a time.
 */
export function* unpackSamples(bytes: Buffer, size: number): Generator<Sample> {
  for (let at = 0; at < bytes.length; at += SCORE_BYTES + size * size) {
    const cells: Piece[] = [];
    for (let square = 0; square < size * size; square++)
      cells.push(PIECES[bytes[at + SCORE_BYTES + square] as number] as Piece);
    yield {
      position: { board: { width: size, height: size, cells }, turn: 0, result: null },
      score: bytes.readInt16LE(at),
    };
  }
}
