import { MAX_CELLS } from "./geometry";

const OPTION_BYTES = 32;
const INDEX_BITS = 4;
const MAX_OPTIONS = 1 << INDEX_BITS;
const LIST_BYTES = MAX_OPTIONS * OPTION_BYTES;
const TAKEN: i32 = -(1 << 29);

/** One list for each number of empty cells, which no two plies of a search have in common. */
const LISTS = memory.data(MAX_CELLS * LIST_BYTES, 16);

/** A move, with what has been worked out about the position after it. */
@unmanaged
export class Option {
  cell!: u64;
  /** The mover's threats. */
  threats!: u64;
  /** The opponent's safe moves. */
  replies!: u64;
  /** Its rank, followed by its place in the list. */
  ticket!: i32;
}

// @inline
function optionAt(empties: i32, index: i32): Option {
  return changetype<Option>(LISTS + empties * LIST_BYTES + index * OPTION_BYTES);
}

/** Writes place `index` of the list for a position with `empties` empty cells. */
// @inline
export function listOption(
  empties: i32,
  index: i32,
  cell: u64,
  threats: u64,
  replies: u64,
  rank: i32,
): void {
  const option = optionAt(empties, index);
  option.cell = cell;
  option.threats = threats;
  option.replies = replies;
  option.ticket = (rank << INDEX_BITS) | index;
}

/**
 * The list is never sorted: most searches need only its best move, and a sort's branches cannot be
 * predicted.
 * @returns The highest-ranked of a list's `count` options that has not been taken yet.
 */
// @inline
export function takeBestOption(empties: i32, count: i32): Option {
  let best = TAKEN;
  for (let index = 0; index < count; index++) {
    const shortfall = best - optionAt(empties, index).ticket;
    best -= shortfall & (shortfall >> 31);
  }
  const option = optionAt(empties, best & (MAX_OPTIONS - 1));
  option.ticket = TAKEN;
  return option;
}
