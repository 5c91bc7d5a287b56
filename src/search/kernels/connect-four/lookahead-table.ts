// The depth-limited search's own small table, with an always-replace policy.
import { bottomRow } from "./geometry";

const INDEX_BITS = 16;
const ENTRY_BYTES = 16;
const TABLE_BYTES = ENTRY_BYTES << INDEX_BITS;
const TABLE = memory.data(TABLE_BYTES, 16);

/** What a search to one depth found out about a position. */
@unmanaged
export class LookaheadEntry {
  key!: u64;
  lower!: i16;
  upper!: i16;
  depth!: u8;
  /** The bit that stands for the best move's cell. */
  bestBit!: u8;
}

/** @returns A number that no other position has: each column's top is marked by a carry. */
// @inline
export function entryKey(mine: u64, theirs: u64): u64 {
  return mine + (mine | theirs) + bottomRow;
}

/** @returns The slot for a key, which may hold another key's entry. */
// @inline
export function entryFor(key: u64): LookaheadEntry {
  const index = usize((key * 0x9e3779b97f4a7c15) >> (64 - INDEX_BITS));
  return changetype<LookaheadEntry>(TABLE + index * ENTRY_BYTES);
}

/** Clears the table. */
export function clearLookaheadTable(): void {
  memory.fill(TABLE, 0, TABLE_BYTES);
}
