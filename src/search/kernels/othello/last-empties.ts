// The solver's last few plies, where nearly all of its nodes are. Nothing is stored or sorted here.
// Like the solver, each function asks whether the score in discs exceeds `alpha`, and returns a
// bound on the side of the answer.
import { countNode } from "../shared/meter";
import {
  A_FILE,
  around,
  bit,
  CORNERS,
  count,
  finalScore,
  firstSquare,
  flips,
  legalMoves,
  SQUARES,
} from "./board";
import { scoreCeiling } from "./stability";

/** Below every score. */
export const UNPLAYED: i32 = -SQUARES - 1;

/** The discs that a move turns on an otherwise full line, by its place and the mover's discs. */
const LINE_FLIPS: usize = memory.data(8 * 256, 64);
/** For each square, its two diagonals. */
const DIAGONALS: usize = memory.data(SQUARES * 16, 64);
const NEIGHBOURS: usize = memory.data(SQUARES * 8, 64);

for (let place = 0; place < 8; place++) {
  for (let own: u64 = 0; own < 256; own++) {
    const other = ~own & ~bit(place) & 255;
    store<u8>(LINE_FLIPS + place * 256 + (own as i32), count(flips(own, other, place)));
  }
}
for (let square = 0; square < SQUARES; square++) {
  store<u64>(NEIGHBOURS + square * 8, around(bit(square)));
  for (let to = 0; to < SQUARES; to++) {
    const across = (to & 7) - (square & 7);
    const down = (to >> 3) - (square >> 3);
    const diagonal = DIAGONALS + square * 16 + (across === down ? 0 : 8);
    if (abs(across) === abs(down)) store<u64>(diagonal, load<u64>(diagonal) | bit(to));
  }
}

/** @returns The quarter of the board that holds a square. */
// @inline
export function quadrantOf(square: i32): u64 {
  return (0x0f0f0f0f as u64) << ((square & 0b100100) as u64);
}

/** @returns The quadrants with an odd number of empty squares, where one may get the last move. */
export function oddQuadrants(empty: u64): u64 {
  let odd: u64 = 0;
  for (; empty !== 0; empty &= empty - 1) odd ^= quadrantOf(firstSquare(empty));
  return odd;
}

/** Counts the flips of the board's last move. Multiplying gathers each line into one byte. */
// @inline
function lastFlips(own: u64, square: i32): i32 {
  const x = square & 7;
  const byFile = (x << 8) as usize;
  const rank = ((own >> ((square & 56) as u64)) as usize) & 255;
  const file = ((((own >> (x as u64)) & A_FILE) * 0x0102040810204080) >> 56) as usize;
  const rising = (((own & load<u64>(square << 4, DIAGONALS)) * A_FILE) >> 56) as usize;
  const falling = (((own & load<u64>(square << 4, DIAGONALS + 8)) * A_FILE) >> 56) as usize;
  return (
    (load<u8>(byFile + rank, LINE_FLIPS) as i32) +
    (load<u8>((((square & 56) << 5) as usize) + file, LINE_FLIPS) as i32) +
    (load<u8>(byFile + rising, LINE_FLIPS) as i32) +
    (load<u8>(byFile + falling, LINE_FLIPS) as i32)
  );
}

// @inline
function solveOne(own: u64, alpha: i32, square: i32): i32 {
  const ifPlaced = 2 * count(own) + 2 - SQUARES;
  const turned = lastFlips(own, square);
  if (turned !== 0) return ifPlaced + 2 * turned;
  const ifLeftEmpty = ifPlaced > 0 ? ifPlaced : ifPlaced - 2;
  if (ifLeftEmpty <= alpha) return ifLeftEmpty;
  const lost = lastFlips(~own ^ bit(square), square);
  return lost === 0 ? ifLeftEmpty : ifPlaced - 2 - 2 * lost;
}

// @inline
function flipsIfAny(own: u64, other: u64, square: i32): u64 {
  return (other & load<u64>(square << 3, NEIGHBOURS)) === 0 ? 0 : flips(own, other, square);
}

/** The better of the mover's plays on the last two squares, or `UNPLAYED`. */
// @inline
function playTwo(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  let best = UNPLAYED;
  let flipped = flipsIfAny(own, other, a);
  if (flipped !== 0) {
    best = -solveOne(other ^ flipped, ~alpha, b);
    if (best > alpha) return best;
  }
  flipped = flipsIfAny(own, other, b);
  return flipped === 0 ? best : max(best, -solveOne(other ^ flipped, ~alpha, a));
}

function solveTwo(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  const best = playTwo(own, other, alpha, a, b);
  if (best !== UNPLAYED) return best;
  const reply = playTwo(other, own, ~alpha, a, b);
  return reply === UNPLAYED ? finalScore(own, other) : -reply;
}

// @inline
function tryOfThree(own: u64, other: u64, alpha: i32, square: i32, a: i32, b: i32): i32 {
  const flipped = flipsIfAny(own, other, square);
  if (flipped === 0) return UNPLAYED;
  return -solveTwo(other ^ flipped, own | flipped | bit(square), ~alpha, a, b);
}

function solveThree(own: u64, other: u64, alpha: i32, odd: u64, passed: bool): i32 {
  countNode();
  const empty = ~(own | other);
  const a = firstSquare(empty & odd);
  const rest = empty ^ bit(a);
  const b = firstSquare(rest);
  const c = firstSquare(rest & (rest - 1));
  let best = tryOfThree(own, other, alpha, a, b, c);
  if (best > alpha) return best;
  best = max(best, tryOfThree(own, other, alpha, b, a, c));
  if (best > alpha) return best;
  best = max(best, tryOfThree(own, other, alpha, c, a, b));
  if (best !== UNPLAYED) return best;
  return passed ? finalScore(own, other) : -solveThree(other, own, ~alpha, odd, true);
}

/**
 * Solves four or more empty squares, trying odd quadrants first and corners first within those.
 * @param odd - The position's `oddQuadrants`.
 */
export function solveFew(own: u64, other: u64, alpha: i32, empties: i32, odd: u64): i32 {
  countNode();
  const ceiling = scoreCeiling(own, other, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  let moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalScore(own, other);
    return -solveFew(other, own, ~alpha, empties, odd);
  }
  let best = UNPLAYED;
  do {
    const square = firstSquare(prefer(prefer(moves, odd), CORNERS));
    moves ^= bit(square);
    const flipped = flips(own, other, square);
    const mine = own | flipped | bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    const reply =
      empties === 4
        ? solveThree(other ^ flipped, mine, ~alpha, nextOdd, false)
        : solveFew(other ^ flipped, mine, ~alpha, empties - 1, nextOdd);
    best = max(best, -reply);
  } while (best <= alpha && moves !== 0);
  return best;
}

// @inline
function prefer(moves: u64, squares: u64): u64 {
  const preferred = moves & squares;
  return preferred | (moves & (0 - u64(preferred === 0)));
}
