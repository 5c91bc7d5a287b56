import { MAX_CELLS } from "./geometry";

const OPTION_BYTES = 32;
/** Room for the widest board's moves. */
const LIST_BYTES = 16 * OPTION_BYTES;

/** One list for each number of empty cells, which no two plies of a search have in common. */
const LISTS = memory.data(MAX_CELLS * LIST_BYTES, 16);

/** A move in a list, with what has been worked out about the position after it. */
@unmanaged
export class Option {
  cell!: u64;
  /** The mover's threats. */
  threats!: u64;
  /** The opponent's safe moves. */
  replies!: u64;
  rank!: i32;

  /** @returns The head of the list for a position with `empties` empty cells. */
  // @inline
  static listFor(empties: i32): Option {
    return changetype<Option>(LISTS + empties * LIST_BYTES);
  }

  /** @returns The option so many places further on. */
  // @inline
  at(index: i32): Option {
    return changetype<Option>(changetype<usize>(this) + index * OPTION_BYTES);
  }

  /** Adds to the list of `length` options that starts here, keeping the highest rank first. */
  // @inline
  insert(length: i32, cell: u64, threats: u64, replies: u64, rank: i32): void {
    let place = this.at(length);
    for (; place !== this && place.at(-1).rank < rank; place = place.at(-1)) {
      const from = changetype<usize>(place.at(-1));
      v128.store(from, v128.load(from), OPTION_BYTES);
      v128.store(from, v128.load(from, 16), OPTION_BYTES + 16);
    }
    place.cell = cell;
    place.threats = threats;
    place.replies = replies;
    place.rank = rank;
  }
}
