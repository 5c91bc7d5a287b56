// The midgame search: principal-variation search with ProbCut. Its scores are never proofs.
import { countNode, stopped } from "../shared/meter";
import { bit, count, finalScore, flips, legalMoves, NO_SQUARE } from "./board";
import { DISC, evaluate, INFINITE, MAX_SCORE } from "./evaluation";
import { listMoves, listStart, MOVE_BYTES, takeBest } from "./move-list";
import { penaliseReplies, rankByEvaluation, shallowSearch } from "./ordering";
import { cutMargin, shallowDepth, staticMargin } from "./probcut";
import { rankForEnding } from "./proof-ordering";
import { solve } from "./solver";
import { firstMove, lookUp, record } from "./table";

/** A search that reaches the end of the game leaves this many empty squares to the solver. */
const SOLVER_EMPTIES: i32 = 11;
const MIN_CUT_DEPTH: i32 = 3;
const NO_CUT: i32 = INFINITE + 1;
/** Sorting looks one ply further for each this many that the search has left. */
const PLIES_PER_GLANCE: i32 = 7;
/** In eighths of a disc. */
const REPLY_PENALTY: i32 = 2;

/** @returns The likely result of a null-window search, if a shallow one makes it clear. */
function probableCut(own: u64, other: u64, depth: i32, alpha: i32, empties: i32): i32 {
  const standing = evaluate(own, other);
  const ahead = standing > alpha;
  const likely = ahead ? alpha + 1 : alpha;
  if (abs(standing - alpha) > staticMargin(depth, empties)) return likely;
  const shallow = shallowDepth(depth, empties);
  const margin = cutMargin(depth, shallow, empties);
  const bar = ahead ? alpha + margin : alpha - margin;
  if (abs(bar) >= MAX_SCORE) return NO_CUT;
  const clears = search(own, other, shallow, bar, bar + 1) > bar;
  return clears === ahead ? likely : NO_CUT;
}

function rankMoves(own: u64, other: u64, start: usize, end: usize, depth: i32, alpha: i32): void {
  const empties = count(~(own | other));
  if (depth >= empties) {
    rankForEnding(own, other, start, end, alpha);
  } else {
    rankByEvaluation(own, other, start, end, min(depth / PLIES_PER_GLANCE, 2), alpha);
    if (depth > MIN_CUT_DEPTH) penaliseReplies(start, end, REPLY_PENALTY);
  }
}

/** Searches a move: the first with the whole window, later ones only if they prove better. */
// @inline
function searchMove(own: u64, other: u64, depth: i32, alpha: i32, beta: i32, first: bool): i32 {
  if (!first && beta - alpha > 1) {
    const score = -search(own, other, depth, ~alpha, -alpha);
    if (score <= alpha || score >= beta) return score;
  }
  return -search(own, other, depth, -beta, -alpha);
}

/**
 * @param depth - Plies, not counting passes. Any beyond the game's end make ProbCut more cautious.
 * @returns The score in eighths of a disc if it lies between `alpha` and `beta`, or else a bound.
 */
export function search(own: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  countNode();
  if (stopped) return 0;
  const empties = count(~(own | other));
  if (depth >= empties && empties <= SOLVER_EMPTIES) {
    return solve(own, other, alpha, beta, (alpha + beta) >> 1);
  }
  if (depth === 0) return evaluate(own, other);
  if (depth === 1) return shallowSearch(own, other, depth, alpha, beta);
  let moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalScore(own, other) * DISC;
    return -search(other, own, depth, -beta, -alpha);
  }

  const entry = lookUp(own, other);
  if (entry !== null && entry.depth >= depth) {
    if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
  }
  let bestMove = firstMove(entry, depth, empties);
  if (beta - alpha === 1 && depth >= MIN_CUT_DEPTH) {
    const likely = probableCut(own, other, depth, alpha, empties);
    if (likely !== NO_CUT) return likely;
    if (bestMove === NO_SQUARE) bestMove = firstMove(lookUp(own, other), depth, empties);
  }

  let best = -INFINITE;
  if (bestMove !== NO_SQUARE) {
    const flipped = flips(own, other, bestMove);
    best = -search(other ^ flipped, own | flipped | bit(bestMove), depth - 1, -beta, -alpha);
    moves ^= bit(bestMove);
  }
  if (best < beta) {
    const start = listStart(empties);
    const end = listMoves(own, other, moves, start);
    rankMoves(own, other, start, end, depth, alpha);
    for (let next = start; next < end && best < beta; next += MOVE_BYTES) {
      const move = takeBest(next, end);
      const mine = own | move.flipped | bit(move.square);
      const theirs = other ^ move.flipped;
      const first = best === -INFINITE;
      const score = searchMove(theirs, mine, depth - 1, max(alpha, best), beta, first);
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) record(own, other, depth, alpha, beta, best, bestMove);
  return best;
}
