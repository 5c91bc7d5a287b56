// A position is two bitboards, the mover's discs (`own`) and the opponent's (`other`).
// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

export const SQUARES: i32 = 64;
export const NO_SQUARE: i32 = -1;
export const CORNERS: u64 = 0x8100000000000081;
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;

/** For each square, the four rays towards higher bits and then the four towards lower bits. */
const RAYS: usize = memory.data(SQUARES * 64, 64);

// @inline
export function bit(square: i32): u64 {
  return (1 as u64) << (square as u64);
}

// @inline
export function count(squares: u64): i32 {
  return popcnt(squares) as i32;
}

// @inline
export function firstSquare(squares: u64): i32 {
  return ctz(squares) as i32;
}

function ray(square: i32, stepX: i32, stepY: i32): u64 {
  let squares: u64 = 0;
  let x = (square & 7) + stepX;
  let y = (square >> 3) + stepY;
  for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += stepX, y += stepY) squares |= bit(y * 8 + x);
  return squares;
}

for (let square = 0; square < SQUARES; square++) {
  for (let line = 0; line < 4; line++) {
    const stepX = line === 0 ? 1 : line - 2;
    const stepY = line === 0 ? 0 : 1;
    store<u64>(RAYS + square * 64 + line * 8, ray(square, stepX, stepY));
    store<u64>(RAYS + square * 64 + line * 8, ray(square, -stepX, -stepY), 32);
  }
}

/** The squares just past each run of `runners` that starts beside an own disc, both ways. */
// @inline
function pastRuns(own: u64, runners: u64, step: u64): u64 {
  const pairs = runners & (runners << step);
  let up = runners & (own << step);
  up |= runners & (up << step);
  up |= pairs & (up << (2 * step));
  up |= pairs & (up << (2 * step));
  const pairsDown = pairs >> step;
  let down = runners & (own >> step);
  down |= runners & (down >> step);
  down |= pairsDown & (down >> (2 * step));
  down |= pairsDown & (down >> (2 * step));
  return (up << step) | (down >> step);
}

/** @returns The squares on which the mover may play. */
// @inline
export function legalMoves(own: u64, other: u64): u64 {
  const inner = other & INNER_FILES;
  const straight = pastRuns(own, inner, 1) | pastRuns(own, other, 8);
  return (straight | pastRuns(own, inner, 7) | pastRuns(own, inner, 9)) & ~(own | other);
}

/** Two rays at once. Negation isolates the lowest bit, which is the square that ends the run. */
// @inline
function flipsUp(own: v128, other: v128, rays: v128): v128 {
  const stops = v128.andnot(rays, other);
  const anchor = v128.and(v128.and(stops, own), i64x2.neg(stops));
  const below = v128.not(i64x2.neg(anchor));
  return v128.and(i64x2.add(below, i64x2.shr_u(below, 63)), rays);
}

/** Here the run ends at the highest bit, which SIMD has no instruction to find. */
// @inline
function flipsDown(own: u64, other: u64, squares: u64): u64 {
  const anchor = (bit(63) >> clz(squares & ~other)) & own & squares;
  return (0 - (anchor << 1)) & squares;
}

/** @returns The discs that a move on an empty square turns over: none if it is illegal. */
// @inline
export function flips(own: u64, other: u64, square: i32): u64 {
  const rays = (square as usize) << 6;
  const owns = i64x2.splat(own);
  const others = i64x2.splat(other);
  const up = v128.or(
    flipsUp(owns, others, v128.load(rays, RAYS)),
    flipsUp(owns, others, v128.load(rays, RAYS + 16)),
  );
  const down =
    flipsDown(own, other, load<u64>(rays, RAYS + 32)) |
    flipsDown(own, other, load<u64>(rays, RAYS + 40)) |
    flipsDown(own, other, load<u64>(rays, RAYS + 48)) |
    flipsDown(own, other, load<u64>(rays, RAYS + 56));
  return down | i64x2.extract_lane(up, 0) | i64x2.extract_lane(up, 1);
}

/** @returns The squares next to any of the given ones. */
// @inline
export function around(squares: u64): u64 {
  const sideways = ((squares << 1) & 0xfefefefefefefefe) | ((squares >> 1) & 0x7f7f7f7f7f7f7f7f);
  const rows = squares | sideways;
  return sideways | (rows << 8) | (rows >> 8);
}

/** @returns The mover's lead in a finished game, with the empty squares going to the winner. */
export function finalScore(own: u64, other: u64): i32 {
  const lead = count(own) - count(other);
  const empties = count(~(own | other));
  if (lead === 0) return 0;
  return lead > 0 ? lead + empties : lead - empties;
}

/** @returns The leaves of the game tree at a depth. A pass is a ply and a finished game a leaf. */
export function perft(own: u64, other: u64, depth: i32): f64 {
  let moves = legalMoves(own, other);
  if (depth === 1) return max(count(moves), 1);
  if (moves === 0) return legalMoves(other, own) === 0 ? 1 : perft(other, own, depth - 1);
  let leaves: f64 = 0;
  for (; moves !== 0; moves &= moves - 1) {
    const square = firstSquare(moves);
    const flipped = flips(own, other, square);
    leaves += perft(other ^ flipped, own | flipped | bit(square), depth - 1);
  }
  return leaves;
}
