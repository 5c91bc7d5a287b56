// The solver's transposition table. A bucket has two entries: the first keeps whichever position
// took more work, and the second takes whatever came last.
//
// An entry is two u64. One is the second word of the key. The other is the hash, less the top bits
// that chose the bucket, followed by the record. For a given second word, no two first words have
// the same hash, so positions are never confused.
import { UNBOUNDED } from "../shared/drop-scores";

const PAGE_BITS = 16;
const BUCKET_BITS = 5;
const ENTRY_BYTES = 16;

// A record holds a lower bound, an upper bound, and the logarithm of the nodes that they took.
const BOUND_BITS = 6;
const BOUND_MASK = (1 << BOUND_BITS) - 1;
const WORK_SHIFT = 2 * BOUND_BITS;
const WORK_MASK = 31;
const RECORD_BITS = 17;
const NOTHING_KNOWN = (2 * UNBOUNDED) << BOUND_BITS;

// Most positions are near the horizon, quick to solve and soon out of date. They get a part of the
// table that is small enough to stay in the processor's cache.
const MIN_PLIES_FOR_LARGE_PART = 18;
const SMALL_SIZE_BITS = RECORD_BITS + BUCKET_BITS;

let start: usize = 0;
let bytes: usize = 0;
let indexShift: u64 = 0;

/**
 * Makes the table, once. The system backs its pages only as they are touched.
 * @param sizeBits - The logarithm of the large part's size in bytes: at least `SMALL_SIZE_BITS`.
 */
export function reserveTable(sizeBits: i32): void {
  bytes = (usize(1) << SMALL_SIZE_BITS) + (usize(1) << sizeBits);
  start = usize(memory.grow(i32(bytes >> PAGE_BITS))) << PAGE_BITS;
  indexShift = 64 - (sizeBits - BUCKET_BITS);
}

/** Clears the table. */
export function clearTable(): void {
  memory.fill(start, 0, bytes);
}

/** @returns The hash of a two-word key. */
// @inline
export function hashOf(first: u64, second: u64): u64 {
  const mixed = second * 0xd6e8feb86659fd93;
  return (first ^ mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15;
}

/** @returns Where a hash belongs, in the small part of the table or in the large one. */
// @inline
export function bucketOf(hash: u64, pliesToHorizon: i32): usize {
  if (pliesToHorizon < MIN_PLIES_FOR_LARGE_PART) {
    return start + (usize(hash >> (64 - RECORD_BITS)) << BUCKET_BITS);
  }
  return start + (1 << SMALL_SIZE_BITS) + (usize(hash >> indexShift) << BUCKET_BITS);
}

// @inline
function holds(entry: usize, hash: u64, second: u64): bool {
  const hashDifference = (load<u64>(entry) ^ (hash << RECORD_BITS)) >> RECORD_BITS;
  return (hashDifference | (load<u64>(entry, 8) ^ second)) === 0;
}

/** @returns The record of a key, for `lowerBoundIn` and `upperBoundIn` to read. */
// @inline
export function readRecord(bucket: usize, hash: u64, second: u64): i32 {
  const latest = bucket + ENTRY_BYTES;
  const fallback = select<i32>(load<i32>(latest), NOTHING_KNOWN, holds(latest, hash, second));
  return select<i32>(load<i32>(bucket), fallback, holds(bucket, hash, second));
}

/** @returns The least that a record's position is worth. */
// @inline
export function lowerBoundIn(record: i32): i32 {
  return (record & BOUND_MASK) - UNBOUNDED;
}

/** @returns The most that a record's position is worth. */
// @inline
export function upperBoundIn(record: i32): i32 {
  return ((record >> BOUND_BITS) & BOUND_MASK) - UNBOUNDED;
}

/** Stores the bounds of a key, which took `nodes` to find. */
// @inline
export function writeRecord(
  bucket: usize,
  hash: u64,
  second: u64,
  lower: i32,
  upper: i32,
  nodes: f64,
): void {
  const work = 31 - clz(i32(nodes) | 1);
  let entry = bucket;
  if (!holds(entry, hash, second)) {
    const keptWork = (load<i32>(entry) >> WORK_SHIFT) & WORK_MASK;
    if (work >= keptWork) v128.store(entry, v128.load(entry), ENTRY_BYTES);
    else entry += ENTRY_BYTES;
  }
  const record = (work << WORK_SHIFT) | ((upper + UNBOUNDED) << BOUND_BITS) | (lower + UNBOUNDED);
  store<u64>(entry, (hash << RECORD_BITS) | u64(record));
  store<u64>(entry, second, 8);
}
