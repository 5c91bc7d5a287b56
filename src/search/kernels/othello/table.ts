// The transposition table, shared by the midgame search and the solver. An entry holds the whole
// position, so that no collision can spoil a proof.
import { count, NO_SQUARE } from "./board";
import { INFINITE } from "./evaluation";

/** The solver's entries have this depth plus their empty squares: more than any search's. */
export const PROVEN: i32 = 128;

const BUCKET_BITS: i32 = 19;
// Near the end a miss in the processor's cache costs more than a search, so fewer buckets serve.
const LATE_DISCS: i32 = 51;
const LATE_BITS: i32 = 14;
const NEAR_END_DISCS: i32 = 54;
const NEAR_END_BITS: i32 = 10;
const ENTRY_BYTES: usize = 32;
/** Two entries, in one cache line. */
const BUCKET_BYTES: usize = 2 * ENTRY_BYTES;
const TABLE: usize =
  (heap.alloc((BUCKET_BYTES << (BUCKET_BITS as usize)) + BUCKET_BYTES) + BUCKET_BYTES - 1) &
  ~(BUCKET_BYTES - 1);

/** Bounds on a position's score at a depth, and the move that gave the lower one. */
export class TableEntry {
  own: u64;
  other: u64;
  lower: i16;
  upper: i16;
  depth: i16;
  move: i16;
  generation: i32;
}

let generation: i32 = 1;
let oldestVisible: i32 = 1;

/**
 * Makes all entries so far the first to be replaced.
 * @param forget - Hides them too, so that what follows does not depend on earlier searches.
 */
export function ageTable(forget: bool): void {
  generation++;
  if (forget) oldestVisible = generation;
}

// @inline
function bucketOf(own: u64, other: u64): usize {
  const mixed = (own ^ rotl<u64>(other * 0x9e3779b97f4a7c15, 29)) * 0xd6e8feb86659fd93;
  const discs = count(own | other);
  const bits =
    BUCKET_BITS -
    i32(discs >= LATE_DISCS) * (BUCKET_BITS - LATE_BITS) -
    i32(discs >= NEAR_END_DISCS) * (LATE_BITS - NEAR_END_BITS);
  return TABLE + ((mixed >> ((64 - bits) as u64)) as usize) * BUCKET_BYTES;
}

// @inline
function entryAt(bucket: usize, place: usize): TableEntry {
  return changetype<TableEntry>(bucket + place * ENTRY_BYTES);
}

// @inline
function holds(entry: TableEntry, own: u64, other: u64): bool {
  return ((entry.own ^ own) | (entry.other ^ other)) === 0 && entry.generation >= oldestVisible;
}

/** @returns The position's entry, which is good until the next `record`, or null. */
// @inline
export function lookUp(own: u64, other: u64): TableEntry | null {
  const bucket = bucketOf(own, other);
  if (holds(entryAt(bucket, 0), own, other)) return entryAt(bucket, 0);
  const second = entryAt(bucket, 1);
  return holds(second, own, other) ? second : null;
}

// @inline
function worth(entry: TableEntry): i32 {
  // Hidden entries are all alike, or their ages would decide where later ones go.
  if (entry.generation < oldestVisible) return i32.MIN_VALUE;
  if (entry.generation !== generation) return entry.generation - generation;
  return entry.depth & (PROVEN - 1);
}

function allocateEntry(own: u64, other: u64): TableEntry {
  const bucket = bucketOf(own, other);
  const takesSecond = worth(entryAt(bucket, 0)) > worth(entryAt(bucket, 1));
  const entry = entryAt(bucket, usize(takesSecond));
  entry.own = own;
  entry.other = other;
  entry.depth = -1;
  entry.move = NO_SQUARE as i16;
  return entry;
}

/** Stores what a search with the window from `alpha` to `beta` returned. */
// @inline
export function record(
  own: u64,
  other: u64,
  depth: i32,
  alpha: i32,
  beta: i32,
  score: i32,
  move: i32,
): void {
  let entry = lookUp(own, other);
  if (entry === null) entry = allocateEntry(own, other);
  entry.generation = generation;
  if (depth < entry.depth) return;
  // Selective searches of one depth can contradict each other; then the later one stands.
  if (depth > entry.depth || score < entry.lower || score > entry.upper) {
    entry.lower = -INFINITE as i16;
    entry.upper = INFINITE as i16;
    entry.depth = depth as i16;
  }
  if (score < beta) entry.upper = min<i32>(score, entry.upper) as i16;
  if (score > alpha) entry.lower = max<i32>(score, entry.lower) as i16;
  if (score > alpha || entry.move === NO_SQUARE) entry.move = move as i16;
}

/**
 * @returns The entry's move, for a search of that depth to try first, or `NO_SQUARE`. A search to
 * the end wants the move with the smallest proof, which one that stopped earlier cannot tell.
 */
// @inline
export function firstMove(entry: TableEntry | null, depth: i32, empties: i32): i32 {
  return entry === null || (depth >= empties && entry.depth < empties) ? NO_SQUARE : entry.move;
}

/** @returns The best move on record, or -1. */
export function recordedMove(own: u64, other: u64): i32 {
  const entry = lookUp(own, other);
  return entry === null ? NO_SQUARE : entry.move;
}
