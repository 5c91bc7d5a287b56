import { type Move, PASS, type Position } from "../../engine/rules.ts";
import { type OthelloKernel, SQUARES } from "./kernel.ts";

/** A position as bitboards: bit N is `Board.cells[N]`. They are signed, as the kernel's are. */
export interface Discs {
  readonly own: bigint;
  readonly other: bigint;
}

function bit(square: number): bigint {
  return BigInt.asIntN(SQUARES, 1n << BigInt(square));
}

/**
 * @param squares - A bitboard.
 * @returns Its squares, in order.
 */
export function squaresOf(squares: bigint): number[] {
  const found: number[] = [];
  for (const offset of [0, 32]) {
    let half = Number(BigInt.asIntN(32, squares >> BigInt(offset)));
    for (; half !== 0; half &= half - 1) found.push(offset + 31 - Math.clz32(half & -half));
  }
  return found;
}

/**
 * @param position - On an 8×8 board.
 * @returns The same, from the mover's side.
 */
export function discsOf({ board, turn }: Position): Discs {
  let own = 0n;
  let other = 0n;
  board.cells.forEach((piece, square) => {
    if (piece === turn) own |= bit(square);
    else if (piece !== null) other |= bit(square);
  });
  return { own, other };
}

/** Counts the empty squares. */
export function emptiesOf({ own, other }: Discs): number {
  return squaresOf(~(own | other)).length;
}

/** Returns the legal moves: `[PASS]` if the mover must pass, and none once the game is over. */
export function movesOf({ exports }: OthelloKernel, { own, other }: Discs): Move[] {
  const moves = squaresOf(exports.legalMoves(own, other));
  return moves.length === 0 && exports.legalMoves(other, own) !== 0n ? [PASS] : moves;
}

/**
 * Returns the next position, from the next mover's side.
 * @param move - A legal one.
 */
export function afterMove({ exports }: OthelloKernel, { own, other }: Discs, move: Move): Discs {
  if (move === PASS) return { own: other, other: own };
  const flipped = exports.flips(own, other, move);
  return { own: other ^ flipped, other: own | flipped | bit(move) };
}
