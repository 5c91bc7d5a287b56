// A position is two bitboards, the mover's discs (`own`) and the opponent's (`other`).
// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

export const SQUARES: i32 = 64;
export const NO_SQUARE: i32 = -1;
export const CORNERS: u64 = 0x8100000000000081;
export const A_FILE: u64 = 0x0101010101010101;
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;
export const RIM: u64 = 0xff818181818181ff;

// @inline
export function bit(square: i32): u64 {
  return (1 as u64) << (square as u64);
}

// @inline
export function count(squares: u64): i32 {
  return popcnt(squares) as i32;
}

/** Like `max`, which compiles to a branch that the processor often guesses wrong. */
// @inline
export function higher(a: i32, b: i32): i32 {
  const lead = b - a;
  return b - (lead & (lead >> 31));
}

// @inline
export function firstSquare(squares: u64): i32 {
  return ctz(squares) as i32;
}

/** The squares just below each run of `runners` that starts below an own disc. */
// @inline
function belowRuns(own: u64, runners: u64, step: u64): u64 {
  const pairs = (runners & (runners << step)) >> step;
  let run = runners & (own >> step);
  run |= runners & (run >> step);
  run |= pairs & (run >> (2 * step));
  run |= pairs & (run >> (2 * step));
  return run >> step;
}

/** The same, both below and above. */
// @inline
function pastRuns(own: u64, runners: u64, step: u64): u64 {
  const pairs = runners & (runners << step);
  let run = runners & (own << step);
  run |= runners & (run << step);
  run |= pairs & (run << (2 * step));
  run |= pairs & (run << (2 * step));
  return (run << step) | belowRuns(own, runners, step);
}

/** @returns The squares on which the mover may play. */
// @inline
export function legalMoves(own: u64, other: u64): u64 {
  const inner = other & INNER_FILES;
  // Up a rank, a carry crosses the whole run.
  const alongRanks = (inner + (inner & (own << 1))) | belowRuns(own, inner, 1);
  const straight = alongRanks | pastRuns(own, other, 8);
  return (straight | pastRuns(own, inner, 7) | pastRuns(own, inner, 9)) & ~(own | other);
}

/** The run of `runners` at the low end of a ray, if an own disc ends it. */
// @inline
function runUp(own: u64, runners: u64, ray: u64): u64 {
  const gaps = ray & ~runners;
  const anchor = gaps & (0 - gaps) & own;
  const below = anchor - 1;
  return (below + (below >> 63)) & ray;
}

/** The same at the high end of a ray. */
// @inline
function runDown(own: u64, runners: u64, ray: u64): u64 {
  const anchor = (bit(63) >> clz(ray & ~runners)) & own;
  return (0 - (anchor << 1)) & ray;
}

/**
 * Shifts the board until the square has just dropped off one end, so that the rays from it are
 * constants. That beats a table of rays, since WebAssembly checks the bounds of every load.
 * @returns The discs that a move on an empty square turns over: none if it is illegal.
 */
// @inline
export function flips(own: u64, other: u64, square: i32): u64 {
  const inner = other & INNER_FILES;
  const past = (square + 1) as u64;
  const ownAbove = (own >> 1) >> (square as u64);
  const innerAbove = inner >> past;
  const above =
    runUp(ownAbove, innerAbove, ~0) |
    runUp(ownAbove, innerAbove, 0x4081020408102040) |
    runUp(ownAbove, other >> past, A_FILE << 7) |
    runUp(ownAbove, innerAbove, 0x4020100804020100);
  const rest = (SQUARES - square) as u64;
  const ownBelow = (own << 1) << (rest - 1);
  const innerBelow = inner << rest;
  const below =
    runDown(ownBelow, innerBelow, ~0) |
    runDown(ownBelow, innerBelow, 0x0204081020408102) |
    runDown(ownBelow, other << rest, A_FILE) |
    runDown(ownBelow, innerBelow, 0x0080402010080402);
  return (above << past) | (below >> rest);
}

/** @returns The squares next to any of the given ones. */
// @inline
export function around(squares: u64): u64 {
  const sideways = ((squares << 1) & 0xfefefefefefefefe) | ((squares >> 1) & 0x7f7f7f7f7f7f7f7f);
  const rows = squares | sideways;
  return sideways | (rows << 8) | (rows >> 8);
}

/** @returns The empty squares with no empty neighbour. A move there leaves no reply nearby. */
// @inline
export function loneSquares(own: u64, other: u64): u64 {
  const empty = ~(own | other);
  return empty & ~around(empty);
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
