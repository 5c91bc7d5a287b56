// Scores a position as a sum of learned weights: one for the contents of each pattern of squares,
// one for each side's mobility and one for the number of empty squares. The host defines the
// patterns and supplies the weights.
//
// A pattern's index is a number in balanced ternary: own disc 1, empty 0, opponent's disc -1. So
// changing sides is a negation, and a move changes all 48 indices by a few SIMD additions.
import { bit, count, finalScore, firstSquare, legalMoves, SQUARES } from "./board";
import { ListedMove } from "./move-list";

/** Search scores are in eighths of a disc. */
export const DISC: i32 = 8;
export const MAX_SCORE: i32 = SQUARES * DISC;
export const INFINITE: i32 = MAX_SCORE + 1;

const PATTERNS: i32 = 12;
const ROTATIONS: i32 = 4;
/** The indices of all patterns in all rotations, as 16-bit lanes. */
const INDICES_BYTES: i32 = PATTERNS * ROTATIONS * 2;
/** Room for a pattern of ten squares. */
const TABLE_BYTES: i32 = 59049;
/** The tables that follow the patterns': own mobility, the opponent's, and empty squares. */
const COUNT_TABLES: i32 = 3;
const PHASE_BYTES: i32 = (PATTERNS + COUNT_TABLES) * TABLE_BYTES;
const PHASES: i32 = 12;

const WEIGHTS: usize = heap.alloc(PHASES * PHASE_BYTES);
/** What own discs add to the indices, for each rank and each way to fill it. */
const RANK_INDICES: usize = memory.data(8 * 256 * INDICES_BYTES, 64);
const SQUARE_INDICES: usize = memory.data(SQUARES * INDICES_BYTES, 64);
const FOCUSED: usize = memory.data(INDICES_BYTES, 64);
const EVALUATED: usize = memory.data(INDICES_BYTES, 64);

/** @returns The phase of the game whose weights serve this many empty squares. */
// @inline
export function phaseOf(empties: i32): i32 {
  return min(max(empties - 6, 0) >> 2, PHASES - 1);
}

/** @returns The address of a table's weight for index 0. */
// @inline
export function weightTable(phase: i32, table: i32): usize {
  return WEIGHTS + phase * PHASE_BYTES + table * TABLE_BYTES + TABLE_BYTES / 2;
}

/** Makes a square one digit of a pattern's index. */
export function addToPattern(pattern: i32, rotation: i32, square: i32, placeValue: i32): void {
  const lane = (pattern * ROTATIONS + rotation) * 2;
  store<i16>(SQUARE_INDICES + square * INDICES_BYTES + lane, placeValue);
  for (let filling = 0; filling < 256; filling++) {
    const index = RANK_INDICES + ((square >> 3) * 256 + filling) * INDICES_BYTES + lane;
    if ((filling >> (square & 7)) & 1) store<i16>(index, load<i16>(index) + placeValue);
  }
}

/**
 * Works out a position's indices, for `evaluateMove`.
 * @returns Their address.
 */
export function focus(own: u64, other: u64): usize {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  for (let rank = 0; rank < 8; rank++, own >>= 8, other >>= 8) {
    const plus = RANK_INDICES + (rank * 256 + ((own as i32) & 255)) * INDICES_BYTES;
    const minus = RANK_INDICES + (rank * 256 + ((other as i32) & 255)) * INDICES_BYTES;
    f = i16x8.add(f, i16x8.sub(v128.load(plus, 80), v128.load(minus, 80)));
    e = i16x8.add(e, i16x8.sub(v128.load(plus, 64), v128.load(minus, 64)));
    d = i16x8.add(d, i16x8.sub(v128.load(plus, 48), v128.load(minus, 48)));
    c = i16x8.add(c, i16x8.sub(v128.load(plus, 32), v128.load(minus, 32)));
    b = i16x8.add(b, i16x8.sub(v128.load(plus, 16), v128.load(minus, 16)));
    a = i16x8.add(a, i16x8.sub(v128.load(plus), v128.load(minus)));
  }
  v128.store(FOCUSED, a);
  v128.store(FOCUSED + 16, b);
  v128.store(FOCUSED + 32, c);
  v128.store(FOCUSED + 48, d);
  v128.store(FOCUSED + 64, e);
  v128.store(FOCUSED + 80, f);
  return FOCUSED;
}

/** Writes eight of the indices that the opponent sees after a move. A flip counts twice. */
// @inline
function storeMoved(offset: usize, placed: usize, flipped: v128): void {
  const before = i16x8.add(v128.load(FOCUSED + offset), v128.load(placed + offset));
  v128.store(EVALUATED + offset, i16x8.neg(i16x8.add(before, i16x8.add(flipped, flipped))));
}

// @inline
function moveIndices(square: i32, flipped: u64): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  do {
    const disc = SQUARE_INDICES + firstSquare(flipped) * INDICES_BYTES;
    f = i16x8.add(f, v128.load(disc, 80));
    e = i16x8.add(e, v128.load(disc, 64));
    d = i16x8.add(d, v128.load(disc, 48));
    c = i16x8.add(c, v128.load(disc, 32));
    b = i16x8.add(b, v128.load(disc, 16));
    a = i16x8.add(a, v128.load(disc));
    flipped &= flipped - 1;
  } while (flipped !== 0);
  const placed = SQUARE_INDICES + square * INDICES_BYTES;
  storeMoved(0, placed, a);
  storeMoved(16, placed, b);
  storeMoved(32, placed, c);
  storeMoved(48, placed, d);
  storeMoved(64, placed, e);
  storeMoved(80, placed, f);
}

// @inline
function patternWeights(tables: usize, indices: usize, pattern: i32): i32 {
  const table = tables + pattern * TABLE_BYTES;
  const lanes = indices + pattern * ROTATIONS * 2;
  return (
    (load<i8>(table + load<i16>(lanes)) as i32) +
    (load<i8>(table + load<i16>(lanes, 2)) as i32) +
    (load<i8>(table + load<i16>(lanes, 4)) as i32) +
    (load<i8>(table + load<i16>(lanes, 6)) as i32)
  );
}

// @inline
function threePatterns(tables: usize, indices: usize, first: i32): i32 {
  return (
    patternWeights(tables, indices, first) +
    patternWeights(tables, indices, first + 1) +
    patternWeights(tables, indices, first + 2)
  );
}

// @inline
function sumWeights(own: u64, other: u64, moves: u64, indices: usize): i32 {
  const ownMoves = count(moves);
  const otherMoves = count(legalMoves(other, own));
  if (ownMoves + otherMoves === 0) return finalScore(own, other) * DISC;
  const empties = count(~(own | other));
  const tables = weightTable(phaseOf(empties), 0);
  const sum =
    threePatterns(tables, indices, 0) +
    threePatterns(tables, indices, 3) +
    threePatterns(tables, indices, 6) +
    threePatterns(tables, indices, 9) +
    (load<i8>(tables + PATTERNS * TABLE_BYTES + ownMoves) as i32) +
    (load<i8>(tables + (PATTERNS + 1) * TABLE_BYTES + otherMoves) as i32) +
    (load<i8>(tables + (PATTERNS + 2) * TABLE_BYTES + empties) as i32);
  // A guess stays short of a wipe-out, so that a real one is preferred.
  return min(max(sum, DISC - MAX_SCORE), MAX_SCORE - DISC);
}

/** @returns The final score that the mover can expect. The position is left in focus. */
export function evaluate(own: u64, other: u64): i32 {
  focus(own, other);
  return sumWeights(own, other, legalMoves(own, other), FOCUSED);
}

/** @returns The final score that the mover of the position in focus can expect after a move. */
export function evaluateMove(own: u64, other: u64, move: ListedMove): i32 {
  const square = move.square;
  const flipped = move.flipped;
  moveIndices(square, flipped);
  return -sumWeights(other ^ flipped, own | flipped | bit(square), move.replies, EVALUATED);
}
