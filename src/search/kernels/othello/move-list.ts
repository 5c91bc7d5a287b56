// The moves of the positions being searched, each with a priority. No two positions on a path have
// both moves and the same number of empty squares, so that number picks the list.
import { bit, firstSquare, flips, higher, legalMoves, SQUARES } from "./board";

export const MOVE_BYTES: usize = 32;
const PLACE_BITS: i32 = 11;
const LIST_BYTES: i32 = 1 << PLACE_BITS;
const PLACE_MASK: i32 = LIST_BYTES - 1;
const LISTS: usize = memory.data(SQUARES * LIST_BYTES, 64);

export class ListedMove {
  flipped: u64;
  /** The opponent's moves after it. */
  replies: u64;
  square: i32;
  priority: i32;
}

/** @returns The address of the first move. */
// @inline
export function listStart(empties: i32): usize {
  return LISTS + empties * LIST_BYTES;
}

// @inline
export function moveAt(address: usize): ListedMove {
  return changetype<ListedMove>(address);
}

/** Writes a move to a list, but for its priority. */
// @inline
export function listMove(own: u64, other: u64, square: i32, address: usize): ListedMove {
  const move = moveAt(address);
  const flipped = flips(own, other, square);
  move.square = square;
  move.flipped = flipped;
  move.replies = legalMoves(other ^ flipped, own | flipped | bit(square));
  return move;
}

/** @returns The address past the last move. The priorities are left unset. */
export function listMoves(own: u64, other: u64, moves: u64, start: usize): usize {
  let end = start;
  for (; moves !== 0; moves &= moves - 1, end += MOVE_BYTES) {
    listMove(own, other, firstSquare(moves), end);
  }
  return end;
}

// @inline
function swapVectors(a: usize, b: usize): void {
  const taken = v128.load(a);
  v128.store(a, v128.load(b));
  v128.store(b, taken);
}

/** Brings the most promising of the remaining moves to `next`. Most lists are never finished. */
// @inline
export function takeBest(next: usize, end: usize): ListedMove {
  // Each priority is packed with its move's place, so that finding the highest needs no branch.
  let highest = (moveAt(next).priority << PLACE_BITS) | PLACE_MASK;
  for (let at = next + MOVE_BYTES; at < end; at += MOVE_BYTES) {
    highest = higher(
      highest,
      (moveAt(at).priority << PLACE_BITS) | (PLACE_MASK - ((at - next) as i32)),
    );
  }
  const best = next + (~highest & PLACE_MASK);
  swapVectors(best, next);
  swapVectors(best + 16, next + 16);
  return moveAt(next);
}
