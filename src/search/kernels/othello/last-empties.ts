// The solver's last few plies, where nearly all of its nodes are. Nothing is stored or sorted here.
// Like the solver, each function asks whether the score in discs exceeds `alpha`, and returns a
// bound on the side of the answer.
import { countNode } from "../shared/meter";
import {
  A_FILE,
  bit,
  CORNERS,
  count,
  finalScore,
  firstSquare,
  flips,
  higher,
  legalMoves,
  loneSquares,
  SQUARES,
} from "./board";
import { scoreCeiling } from "./stability";

/** Below every score. */
export const UNPLAYED: i32 = -SQUARES - 1;

/** The discs that a move turns on an otherwise full line, by its place and the mover's discs. */
const LINE_FLIPS: usize = memory.data(8 * 256, 64);
/** For each square, its two diagonals. */
const DIAGONALS: usize = memory.data(SQUARES * 16, 64);

for (let place = 0; place < 8; place++) {
  for (let own: u64 = 0; own < 256; own++) {
    const other = ~own & ~bit(place) & 255;
    store<u8>(LINE_FLIPS + place * 256 + (own as i32), count(flips(own, other, place)));
  }
}
for (let square = 0; square < SQUARES; square++) {
  for (let to = 0; to < SQUARES; to++) {
    const across = (to & 7) - (square & 7);
    const down = (to >> 3) - (square >> 3);
    const diagonal = DIAGONALS + square * 16 + (across === down ? 0 : 8);
    if (abs(across) === abs(down)) store<u64>(diagonal, load<u64>(diagonal) | bit(to));
  }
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

/** The better of the mover's plays on the last two squares, or `UNPLAYED`. */
// @inline
function playTwo(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  let best = UNPLAYED;
  let flipped = flips(own, other, a);
  if (flipped !== 0) {
    best = -solveOne(other ^ flipped, ~alpha, b);
    if (best > alpha) return best;
  }
  flipped = flips(own, other, b);
  return flipped === 0 ? best : higher(best, -solveOne(other ^ flipped, ~alpha, a));
}

// @inline
function solveTwo(own: u64, other: u64, alpha: i32, a: i32, b: i32): i32 {
  const best = playTwo(own, other, alpha, a, b);
  if (best !== UNPLAYED) return best;
  const reply = playTwo(other, own, ~alpha, a, b);
  return reply === UNPLAYED ? finalScore(own, other) : -reply;
}

function solveThree(own: u64, other: u64, alpha: i32, passed: bool): i32 {
  countNode();
  let moves = legalMoves(own, other);
  if (moves === 0) return passed ? finalScore(own, other) : -solveThree(other, own, ~alpha, true);
  const lone = loneSquares(own, other);
  let best = UNPLAYED;
  do {
    const square = firstSquare(prefer(moves, lone));
    moves ^= bit(square);
    const flipped = flips(own, other, square);
    const rest = ~(own | other | bit(square));
    const a = firstSquare(rest);
    const b = firstSquare(rest & (rest - 1));
    best = higher(best, -solveTwo(other ^ flipped, own | flipped | bit(square), ~alpha, a, b));
  } while (best <= alpha && moves !== 0);
  return best;
}

/**
 * Solves four or more empty squares, trying `loneSquares` first and corners first within those.
 * @param moves - The position's `legalMoves`.
 */
export function solveFew(own: u64, other: u64, moves: u64, alpha: i32, empties: i32): i32 {
  countNode();
  const ceiling = scoreCeiling(own, other, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  if (moves === 0) {
    const replies = legalMoves(other, own);
    return replies === 0 ? finalScore(own, other) : -solveFew(other, own, replies, ~alpha, empties);
  }
  const lone = loneSquares(own, other);
  let best = UNPLAYED;
  do {
    const square = firstSquare(prefer(prefer(moves, lone), CORNERS));
    moves ^= bit(square);
    const flipped = flips(own, other, square);
    const mine = own | flipped | bit(square);
    const theirs = other ^ flipped;
    const reply =
      empties === 4
        ? solveThree(theirs, mine, ~alpha, false)
        : solveFew(theirs, mine, legalMoves(theirs, mine), ~alpha, empties - 1);
    best = higher(best, -reply);
  } while (best <= alpha && moves !== 0);
  return best;
}

// @inline
function prefer(moves: u64, squares: u64): u64 {
  const preferred = moves & squares;
  return preferred | (moves & (0 - u64(preferred === 0)));
}
