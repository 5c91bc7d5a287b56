// The solver's transposition table. A bucket has two entries: the first keeps whichever position
// took more work, and the second takes whatever came last.
//
// An entry is two u64. One is the second word of the key. The other is the hash, less the top bits
// that chose the bucket, followed by the record. For a given second word, no two first words have
// the same hash, so positions are never confused.
import { UNBOUNDED } from "./scores";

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

let start: usize = 0;
let bytes: usize = 0;
let indexShift: u64 = 0;

/**
 * Makes the table, once. The system backs its pages only as they are touched.
 * @param sizeBits - The logarithm of its size in bytes: at least `RECORD_BITS + BUCKET_BITS`.
 */
export function reserveTable(sizeBits: i32): void {
  start = usize(memory.grow(1 << (sizeBits - PAGE_BITS))) << PAGE_BITS;
  bytes = usize(1) << sizeBits;
  indexShift = 64 - (sizeBits - BUCKET_BITS);
}

/** Forgets every position. */
export function clearTable(): void {
  memory.fill(start, 0, bytes);
}

/** @returns The hash of a two-word key. */
// @inline
export function hashOf(first: u64, second: u64): u64 {
  const mixed = second * 0xd6e8feb86659fd93;
  return (first ^ mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15;
}

// @inline
function bucketOf(hash: u64): usize {
  return start + (usize(hash >> indexShift) << BUCKET_BITS);
}

// @inline
function holds(entry: usize, hash: u64, second: u64): bool {
  const hashDifference = (load<u64>(entry) ^ (hash << RECORD_BITS)) >> RECORD_BITS;
  return (hashDifference | (load<u64>(entry, 8) ^ second)) === 0;
}

/** @returns The record of a key, for `lowerBoundIn` and `upperBoundIn` to read. */
// @inline
export function recall(hash: u64, second: u64): i32 {
  const kept = bucketOf(hash);
  const latest = kept + ENTRY_BYTES;
  const fallback = select<i32>(load<i32>(latest), NOTHING_KNOWN, holds(latest, hash, second));
  return select<i32>(load<i32>(kept), fallback, holds(kept, hash, second));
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
export function remember(hash: u64, second: u64, lower: i32, upper: i32, nodes: f64): void {
  const work = 31 - clz(i32(nodes) | 1);
  let entry = bucketOf(hash);
  if (!holds(entry, hash, second)) {
    const keptWork = (load<i32>(entry) >> WORK_SHIFT) & WORK_MASK;
    if (work >= keptWork) v128.store(entry, v128.load(entry), ENTRY_BYTES);
    else entry += ENTRY_BYTES;
  }
  const record = (work << WORK_SHIFT) | ((upper + UNBOUNDED) << BOUND_BITS) | (lower + UNBOUNDED);
  store<u64>(entry, (hash << RECORD_BITS) | u64(record));
  store<u64>(entry, second, 8);
}
