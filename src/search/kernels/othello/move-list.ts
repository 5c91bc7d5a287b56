// The moves of the positions being searched, each with a priority. No two positions on a path have
// both moves and the same number of empty squares, so that number picks the list.
import { firstSquare, flips, SQUARES } from "./board";

export const MOVE_BYTES: usize = 16;
const PLACE_BITS: i32 = 10;
const LIST_BYTES: i32 = 1 << PLACE_BITS;
const PLACE_MASK: i32 = LIST_BYTES - 1;
const LISTS: usize = memory.data(SQUARES * LIST_BYTES, 64);

export class ListedMove {
  flipped: u64;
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

/** @returns The address past the last move. The priorities are left unset. */
export function listMoves(own: u64, other: u64, moves: u64, start: usize): usize {
  let end = start;
  for (; moves !== 0; moves &= moves - 1, end += MOVE_BYTES) {
    const square = firstSquare(moves);
    moveAt(end).square = square;
    moveAt(end).flipped = flips(own, other, square);
  }
  return end;
}

/** Brings the most promising of the remaining moves to `next`. Most lists are never finished. */
// @inline
export function takeBest(next: usize, end: usize): ListedMove {
  // Each priority is packed with its move's place, so that finding the highest needs no branch.
  let highest = (moveAt(next).priority << PLACE_BITS) | PLACE_MASK;
  for (let at = next + MOVE_BYTES; at < end; at += MOVE_BYTES) {
    const lead =
      ((moveAt(at).priority << PLACE_BITS) | (PLACE_MASK - ((at - next) as i32))) - highest;
    highest += lead & ~(lead >> 31);
  }
  const best = next + (~highest & PLACE_MASK);
  const taken = v128.load(best);
  v128.store(best, v128.load(next));
  v128.store(next, taken);
  return moveAt(next);
}
