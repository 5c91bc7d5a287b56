// The transposition table. A bucket has two entries: the first keeps the deeper search, and the
// second takes whatever came last. A position is known by 83 bits of hash.
import { INFINITE, NO_MOVE } from "./game";

const BUCKET_BITS = 19;
const ENTRY_BYTES = 16;
const BUCKET_BYTES = 2 * ENTRY_BYTES;
const TABLE_BYTES = BUCKET_BYTES << BUCKET_BITS;
const LAST_GENERATION = 0xffff;

const TABLE: usize = (heap.alloc(TABLE_BYTES + BUCKET_BYTES) + BUCKET_BYTES) & ~(BUCKET_BYTES - 1);

/** What a search of some depth has found. */
@unmanaged
export class Entry {
  check!: u64;
  lower!: i16;
  upper!: i16;
  generation!: u16;
  depth!: u8;
  move!: u8;
}

let generation: i32 = 1;
/** Entries from before this count as empty, which spares clearing the table. */
let firstValid: i32 = 1;

/**
 * Begins a new search, whose entries replace older ones first.
 * @param forget - Makes it as if the table were empty.
 */
export function ageTable(forget: bool): void {
  if (++generation > LAST_GENERATION) {
    memory.fill(TABLE, 0, TABLE_BYTES);
    generation = 1;
    firstValid = 1;
  }
  if (forget) firstValid = generation;
}

// @inline
function bucketOf(hash: u64): usize {
  return TABLE + usize(hash >> (64 - BUCKET_BITS)) * BUCKET_BYTES;
}

/** @returns The position's entry, or null. */
// @inline
export function findEntry(hash: u64, check: u64): Entry | null {
  const first = changetype<Entry>(bucketOf(hash));
  if (first.check === check && i32(first.generation) >= firstValid) return first;
  const second = changetype<Entry>(bucketOf(hash) + ENTRY_BYTES);
  return second.check === check && i32(second.generation) >= firstValid ? second : null;
}

/** Stores bounds and the best move, unless a deeper search of the position is there. */
export function storeEntry(
  hash: u64,
  check: u64,
  depth: i32,
  lower: i32,
  upper: i32,
  move: i32,
): void {
  let entry = findEntry(hash, check);
  if (entry === null) {
    const first = changetype<Entry>(bucketOf(hash));
    const keepsFirst = i32(first.generation) === generation && i32(first.depth) > depth;
    entry = changetype<Entry>(bucketOf(hash) + usize(keepsFirst) * ENTRY_BYTES);
    entry.check = check;
    entry.move = u8(NO_MOVE);
  } else if (i32(entry.depth) > depth) {
    return;
  } else if (i32(entry.depth) === depth) {
    // The older bound stands beside the new one, unless a reduced search has contradicted it.
    if (lower === -INFINITE && i32(entry.lower) <= upper) lower = entry.lower;
    if (upper === INFINITE && i32(entry.upper) >= lower) upper = entry.upper;
  }
  entry.lower = i16(lower);
  entry.upper = i16(upper);
  entry.generation = u16(generation);
  entry.depth = u8(depth);
  if (move !== NO_MOVE) entry.move = u8(move);
}
