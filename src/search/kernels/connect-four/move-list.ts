import { MAX_CELLS } from "./geometry";

const MOVE_BYTES = 32;
const INDEX_BITS = 4;
const MAX_MOVES = 1 << INDEX_BITS;
const LIST_BYTES = MAX_MOVES * MOVE_BYTES;
const TAKEN: i32 = -(1 << 29);

/** One list for each number of empty cells, which no two plies of a search have in common. */
const LISTS = memory.data(MAX_CELLS * LIST_BYTES, 16);

/** A move, with what has been worked out about the position after it. */
@unmanaged
export class ListedMove {
  cell!: u64;
  /** The mover's threats. */
  threats!: u64;
  /** The opponent's safe moves. */
  replies!: u64;
  /** Its rank, followed by its place in the list. */
  sortKey!: i32;
}

// @inline
function listedMoveAt(empties: i32, index: i32): ListedMove {
  return changetype<ListedMove>(LISTS + empties * LIST_BYTES + index * MOVE_BYTES);
}

/** Writes place `index` of the list for a position with `empties` empty cells. */
// @inline
export function listMove(
  empties: i32,
  index: i32,
  cell: u64,
  threats: u64,
  replies: u64,
  rank: i32,
): void {
  const listed = listedMoveAt(empties, index);
  listed.cell = cell;
  listed.threats = threats;
  listed.replies = replies;
  listed.sortKey = (rank << INDEX_BITS) | index;
}

/**
 * The list is never sorted: most searches need only its best move, and a sort's branches cannot be
 * predicted.
 * @returns The highest-ranked of a list's `count` moves that has not been taken yet.
 */
// @inline
export function takeBestMove(empties: i32, count: i32): ListedMove {
  let best = TAKEN;
  for (let index = 0; index < count; index++) {
    const shortfall = best - listedMoveAt(empties, index).sortKey;
    best -= shortfall & (shortfall >> 31);
  }
  const listed = listedMoveAt(empties, best & (MAX_MOVES - 1));
  listed.sortKey = TAKEN;
  return listed;
}
