// Othello's moves on a board of up to 10×10. A set of squares is 128 bits. Each row has 11, of which
// the last is never on the board, and so keeps a line from running on into the next row.

export const STRIDE = 11;
export const SQUARE_NUMBERS = 10 * STRIDE;

/** @returns The set moved by so many bits: up if positive, down if negative. It is at most 63. */
// @inline
function shifted(set: v128, by: i32): v128 {
  const none = i64x2.splat(0);
  return by > 0
    ? v128.or(i64x2.shl(set, by), i64x2.shr_u(i64x2.shuffle(none, set, 1, 2), 64 - by))
    : v128.or(i64x2.shr_u(set, -by), i64x2.shl(i64x2.shuffle(set, none, 1, 2), 64 + by));
}

/** @returns The set of one square. */
// @inline
export function squareSet(square: i32): v128 {
  const bit = u64(1) << square;
  return i64x2(square < 64 ? bit : 0, square < 64 ? 0 : bit);
}

/** @returns How many squares the set has. */
// @inline
export function countSquares(set: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

/** The squares just past a run of up to eight of `other` that begins next to one of `own`. */
// @inline
function pastRuns(own: v128, other: v128, step: i32): v128 {
  let runs = v128.and(other, shifted(own, step));
  runs = v128.or(runs, v128.and(other, shifted(runs, step)));
  const pairs = v128.and(other, shifted(other, step));
  runs = v128.or(runs, v128.and(pairs, shifted(runs, 2 * step)));
  const fours = v128.and(pairs, shifted(pairs, 2 * step));
  return shifted(v128.or(runs, v128.and(fours, shifted(runs, 4 * step))), step);
}

// @inline
function pastRunsBothWays(own: v128, other: v128, step: i32): v128 {
  return v128.or(pastRuns(own, other, step), pastRuns(own, other, -step));
}

/** @returns Those of the `empty` squares on which `own` can move. */
export function legalMoves(own: v128, other: v128, empty: v128): v128 {
  const straight = v128.or(pastRunsBothWays(own, other, 1), pastRunsBothWays(own, other, STRIDE));
  const slanted = v128.or(
    pastRunsBothWays(own, other, STRIDE - 1),
    pastRunsBothWays(own, other, STRIDE + 1),
  );
  return v128.and(v128.or(straight, slanted), empty);
}

// @inline
function flipsAlong(own: v128, other: v128, placed: v128, step: i32): v128 {
  const none = i64x2.splat(0);
  let run = none;
  let next = shifted(placed, step);
  for (; v128.any_true(v128.and(next, other)); next = shifted(next, step)) run = v128.or(run, next);
  return v128.any_true(v128.and(next, own)) ? run : none;
}

// @inline
function flipsBothWays(own: v128, other: v128, placed: v128, step: i32): v128 {
  return v128.or(flipsAlong(own, other, placed, step), flipsAlong(own, other, placed, -step));
}

/** @returns The discs that a disc on `placed` turns over. */
export function flipsOf(own: v128, other: v128, placed: v128): v128 {
  const straight = v128.or(
    flipsBothWays(own, other, placed, 1),
    flipsBothWays(own, other, placed, STRIDE),
  );
  const slanted = v128.or(
    flipsBothWays(own, other, placed, STRIDE - 1),
    flipsBothWays(own, other, placed, STRIDE + 1),
  );
  return v128.or(straight, slanted);
}

/** @returns The set with all the squares next to it, some of which may be off the board. */
// @inline
export function widened(set: v128): v128 {
  const row = v128.or(set, v128.or(shifted(set, 1), shifted(set, -1)));
  return v128.or(row, v128.or(shifted(row, STRIDE), shifted(row, -STRIDE)));
}
