// The exact endgame solver. It is built of null-window searches, each asking whether the score in
// discs exceeds `alpha`; the opponent's question is then `~alpha`. Nothing here is selective.
import { countNode, stopped } from "../shared/meter";
import {
  bit,
  count,
  finalScore,
  firstSquare,
  flips,
  legalMoves,
  loneSquares,
  NO_SQUARE,
  SQUARES,
} from "./board";
import { DISC, MAX_SCORE } from "./evaluation";
import { solveFew, UNPLAYED } from "./last-empties";
import {
  ListedMove,
  listMove,
  listMoves,
  listStart,
  MOVE_BYTES,
  moveAt,
  takeBest,
} from "./move-list";
import { listByMobility, rankForEnding } from "./proof-ordering";
import { scoreCeiling } from "./stability";
import { firstMove, lookUp, PROVEN, record } from "./table";

/** The fewest empty squares that `solveFew` takes, so `solveMany` needs more. */
const TINY_EMPTIES: i32 = 4;

// The more squares are empty, the more a node can spend on making its tree small.
/** Up to here it neither sorts nor uses the table. */
const FEW_EMPTIES: i32 = 6;
/** From here it sorts by the evaluation, and first looks up every move in the table. */
const MANY_EMPTIES: i32 = 12;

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
function tryMove(own: u64, other: u64, alpha: i32, empties: i32, move: ListedMove): i32 {
  const mine = own | move.flipped | bit(move.square);
  return empties - 1 <= FEW_EMPTIES
    ? -solveFew(other ^ move.flipped, mine, move.replies, ~alpha, empties - 1)
    : -solveMany(other ^ move.flipped, mine, move.replies, ~alpha, empties - 1);
}

/** @param moves - The position's `legalMoves`. */
function solveMany(own: u64, other: u64, moves: u64, alpha: i32, empties: i32): i32 {
  countNode();
  if (stopped) return 0;
  const ceiling = scoreCeiling(own, other, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  if (moves === 0) {
    const replies = legalMoves(other, own);
    return replies === 0
      ? finalScore(own, other)
      : -solveMany(other, own, replies, ~alpha, empties);
  }

  const entry = lookUp(own, other);
  if (entry !== null && entry.depth >= PROVEN) {
    if (entry.lower > alpha * DISC) return entry.lower / DISC;
    if (entry.upper <= alpha * DISC) return entry.upper / DISC;
  }
  let best = UNPLAYED;
  let bestMove = firstMove(entry, PROVEN, empties);
  if (bestMove === NO_SQUARE && empties === FEW_EMPTIES + 1) {
    // A lone square is good enough too often for sorting to pay on so small a tree.
    const lone = moves & loneSquares(own, other);
    if (lone !== 0) bestMove = firstSquare(lone);
  }
  const start = listStart(empties);
  if (bestMove !== NO_SQUARE) {
    best = tryMove(own, other, alpha, empties, listMove(own, other, bestMove, start));
    moves ^= bit(bestMove);
  }
  if (best <= alpha) {
    const end =
      empties < MANY_EMPTIES
        ? listByMobility(own, other, moves, start)
        : listMoves(own, other, moves, start);
    if (empties >= MANY_EMPTIES) {
      const proven = provenByTable(own, other, start, end, alpha);
      if (proven > alpha) return proven;
      rankForEnding(own, other, start, end, alpha * DISC);
    }
    for (let next = start; next < end && best <= alpha; next += MOVE_BYTES) {
      const move = takeBest(next, end);
      const score = tryMove(own, other, alpha, empties, move);
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) {
    record(own, other, PROVEN + empties, alpha * DISC, (alpha + 1) * DISC, best * DISC, bestMove);
  }
  return best;
}

/** Plain minimax, for a root that is too near the end for `solveMany`. */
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
  if (empties <= TINY_EMPTIES) return solveTiny(own, other) * DISC;
  let lower = -SQUARES;
  let upper = SQUARES;
  let next = min(max(guess, alpha), beta - 1);
  while (lower < upper && lower * DISC < beta && upper * DISC > alpha && !stopped) {
    // Final scores are even, so only the gaps between even numbers are worth asking about.
    const asked = min(max(((next + MAX_SCORE) / DISC - SQUARES) & ~1, lower), upper - 2);
    const bound = solveMany(own, other, legalMoves(own, other), asked, empties);
    if (bound > asked) lower = bound;
    else upper = bound;
    next = bound * DISC;
  }
  return (upper * DISC <= alpha ? upper : lower) * DISC;
}
