// The exact endgame solver. It is built of null-window searches, each asking whether the score in
// discs exceeds `alpha`; the opponent's question is then `~alpha`. Nothing here is selective.
import { countNode, stopped } from "../shared/meter";
import {
  around,
  bit,
  CORNERS,
  count,
  finalScore,
  firstSquare,
  flips,
  legalMoves,
  NO_SQUARE,
  SQUARES,
} from "./board";
import { DISC } from "./evaluation";
import { oddQuadrants, quadrantOf, solveFew, UNPLAYED } from "./last-empties";
import { listMoves, listStart, MOVE_BYTES, moveAt, takeBest } from "./move-list";
import { favourQuietMoves, freedom, rankByEvaluation } from "./ordering";
import { mayBeCapped, scoreCeiling } from "./stability";
import { lookUp, PROVEN, record } from "./table";

// The more squares are empty, the more a node can spend on making its tree small.
const FEW_EMPTIES: i32 = 6;
const TABLE_EMPTIES: i32 = 9;
const CHILD_TABLE_EMPTIES: i32 = 12;
const EVALUATION_EMPTIES: i32 = 12;
const GLANCE_EMPTIES: i32 = 18;
const EMPTIES_PER_PLY: i32 = 3;

const REPLY_PENALTY: i32 = 8;
const ODD_BONUS: i32 = 10;
const CORNER_BONUS: i32 = 8;
const FRONTIER_PENALTY: i32 = 3;
const X_PENALTY: i32 = 8;
const X_SQUARES: u64 = 0x0042000000004200;

// @inline
function rankByMobility(own: u64, other: u64, start: usize, end: usize, odd: u64): void {
  for (let at = start; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    const placed = bit(move.square);
    const mine = own | move.flipped | placed;
    const theirs = other ^ move.flipped;
    move.priority =
      ODD_BONUS * i32((placed & odd) !== 0) +
      CORNER_BONUS * i32((placed & CORNERS) !== 0) -
      16 * freedom(theirs, mine) -
      FRONTIER_PENALTY * count(around(mine) & ~(mine | theirs)) -
      X_PENALTY * i32((placed & X_SQUARES) !== 0);
  }
}

function rankForProof(
  own: u64,
  other: u64,
  start: usize,
  end: usize,
  alpha: i32,
  empties: i32,
): void {
  const depth =
    empties < GLANCE_EMPTIES ? 0 : min((empties - GLANCE_EMPTIES) / EMPTIES_PER_PLY + 1, 4);
  rankByEvaluation(own, other, start, end, depth, alpha * DISC);
  favourQuietMoves(own, other, start, end, REPLY_PENALTY);
}

/** @returns A score above alpha that the table already proves for some move, or `UNPLAYED`. */
function provenByTable(own: u64, other: u64, start: usize, end: usize, alpha: i32): i32 {
  for (let at = start; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    const entry = lookUp(other ^ move.flipped, own | move.flipped | bit(move.square));
    if (entry !== null && entry.depth >= PROVEN && -entry.upper > alpha * DISC) {
      return -entry.upper / DISC;
    }
  }
  return UNPLAYED;
}

// @inline
function tryMove(
  own: u64,
  other: u64,
  alpha: i32,
  empties: i32,
  odd: u64,
  square: i32,
  flipped: u64,
): i32 {
  const mine = own | flipped | bit(square);
  const nextOdd = odd ^ quadrantOf(square);
  if (empties - 1 <= FEW_EMPTIES)
    return -solveFew(other ^ flipped, mine, ~alpha, empties - 1, nextOdd);
  return -solveMany(other ^ flipped, mine, ~alpha, empties - 1, nextOdd);
}

function solveMany(own: u64, other: u64, alpha: i32, empties: i32, odd: u64): i32 {
  countNode();
  if (stopped) return 0;
  if (mayBeCapped(other, alpha, empties)) {
    const ceiling = scoreCeiling(own, other);
    if (ceiling <= alpha) return ceiling;
  }
  let moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalScore(own, other);
    return -solveMany(other, own, ~alpha, empties, odd);
  }

  let best = UNPLAYED;
  let bestMove = NO_SQUARE;
  const entry = empties >= TABLE_EMPTIES ? lookUp(own, other) : null;
  if (entry !== null) {
    if (entry.depth >= PROVEN) {
      if (entry.lower > alpha * DISC) return entry.lower / DISC;
      if (entry.upper <= alpha * DISC) return entry.upper / DISC;
    }
    bestMove = entry.move;
  }
  if (bestMove !== NO_SQUARE) {
    best = tryMove(own, other, alpha, empties, odd, bestMove, flips(own, other, bestMove));
    moves ^= bit(bestMove);
  }
  if (best <= alpha) {
    const start = listStart(empties);
    const end = listMoves(own, other, moves, start);
    if (empties >= CHILD_TABLE_EMPTIES) {
      const proven = provenByTable(own, other, start, end, alpha);
      if (proven > alpha) return proven;
    }
    if ((moves & (moves - 1)) !== 0) {
      if (empties < EVALUATION_EMPTIES) rankByMobility(own, other, start, end, odd);
      else rankForProof(own, other, start, end, alpha, empties);
    }
    for (let next = start; next < end && best <= alpha; next += MOVE_BYTES) {
      const move = takeBest(next, end);
      const score = tryMove(own, other, alpha, empties, odd, move.square, move.flipped);
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (empties >= TABLE_EMPTIES && !stopped) {
    record(own, other, PROVEN + empties, alpha * DISC, (alpha + 1) * DISC, best * DISC, bestMove);
  }
  return best;
}

/** Plain minimax, for a root that is too near the end for `solveFew`. */
function solveTiny(own: u64, other: u64): i32 {
  countNode();
  let moves = legalMoves(own, other);
  if (moves === 0) {
    return legalMoves(other, own) === 0 ? finalScore(own, other) : -solveTiny(other, own);
  }
  let best = UNPLAYED;
  for (; moves !== 0; moves &= moves - 1) {
    const square = firstSquare(moves);
    const flipped = flips(own, other, square);
    best = max(best, -solveTiny(other ^ flipped, own | flipped | bit(square)));
  }
  return best;
}

/**
 * Closes in on the final score with null windows, starting from a guess. All scores are in eighths
 * of a disc, as in `search`.
 * @returns The exact score if it lies between `alpha` and `beta`, or else a bound beyond them.
 */
export function solve(own: u64, other: u64, alpha: i32, beta: i32, guess: i32): i32 {
  const empties = count(~(own | other));
  if (empties <= 4) return solveTiny(own, other) * DISC;
  const odd = oddQuadrants(~(own | other));
  let lower = -SQUARES;
  let upper = SQUARES;
  let next = min(max(guess, alpha), beta - 1);
  while (lower < upper && lower * DISC < beta && upper * DISC > alpha && !stopped) {
    // Final scores are even, so only the gaps between even numbers are worth asking about.
    const asked = min(max((next >> 3) & ~1, lower), upper - 2);
    const bound = solveMany(own, other, asked, empties, odd);
    if (bound > asked) lower = bound;
    else upper = bound;
    next = bound * DISC;
  }
  return (upper * DISC <= alpha ? upper : lower) * DISC;
}
