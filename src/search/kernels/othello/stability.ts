import { A_FILE, count, INNER_FILES, RIM, SQUARES } from "./board";

const SIDE_FILES: u64 = ~INNER_FILES;
const END_RANKS: u64 = 0xff000000000000ff;

/**
 * Looking for stable discs rarely pays unless the opponent has this many more than would just do,
 * and one for each empty square.
 */
const SPARE_DISCS: i32 = 4;

// @inline
function fullRanks(filled: u64): u64 {
  let full = filled & (filled >> 4);
  full &= full >> 2;
  full &= full >> 1;
  return (full & A_FILE) * 0xff;
}

// @inline
function fullFiles(filled: u64): u64 {
  let full = filled & rotr<u64>(filled, 32);
  full &= rotr<u64>(full, 16);
  return full & rotr<u64>(full, 8);
}

/** Spreads the empty squares along their diagonals. */
// @inline
function fullDiagonals(filled: u64, rising: bool): u64 {
  const step: u64 = rising ? 9 : 7;
  let open = ~filled;
  open |= spread(open, step, A_FILE * (rising ? 0xfe : 0x7f));
  open |= spread(open, 2 * step, A_FILE * (rising ? 0xfc : 0x3f));
  open |= spread(open, 4 * step, A_FILE * (rising ? 0xf0 : 0x0f));
  return ~open;
}

/** Shifts both ways. `landings` are the squares that a shift up reaches without wrapping. */
// @inline
function spread(squares: u64, shift: u64, landings: u64): u64 {
  return ((squares << shift) & landings) | ((squares & landings) >> shift);
}

/**
 * A disc can never be turned if each of its four lines is full, ends at it, or holds a stable disc
 * of its colour beside it.
 * @returns A score that the mover cannot exceed, from the opponent's stable discs.
 */
function stableCeiling(own: u64, other: u64): i32 {
  const filled = own | other;
  const ranks = fullRanks(filled) | SIDE_FILES;
  const files = fullFiles(filled) | END_RANKS;
  const rising = fullDiagonals(filled, true) | RIM;
  const falling = fullDiagonals(filled, false) | RIM;
  let stable: u64 = 0;
  let grown = other & ranks & files & rising & falling;
  while (grown !== stable) {
    stable = grown;
    grown =
      other &
      (ranks | (stable << 1) | (stable >> 1)) &
      (files | (stable << 8) | (stable >> 8)) &
      (rising | (stable << 9) | (stable >> 9)) &
      (falling | (stable << 7) | (stable >> 7));
  }
  return SQUARES - 2 * count(stable);
}

/** @returns A score that the mover cannot exceed: a tight one only if it may be `alpha` or less. */
// @inline
export function scoreCeiling(own: u64, other: u64, alpha: i32, empties: i32): i32 {
  if (SQUARES - 2 * (count(other) - SPARE_DISCS - empties) > alpha) return SQUARES;
  return stableCeiling(own, other);
}
