// The midgame search: principal-variation search with ProbCut. Its scores are never proofs.
import { countNode, stopped } from "../shared/meter";
import { bit, count, finalScore, flips, legalMoves, NO_SQUARE } from "./board";
import { DISC, evaluate, INFINITE, MAX_SCORE } from "./evaluation";
import { listMoves, listStart, MOVE_BYTES, takeBest } from "./move-list";
import { favourQuietMoves, glance, rankByEvaluation } from "./ordering";
import { solve } from "./solver";
import { lookUp, record, recordedMove } from "./table";

const SOLVER_EMPTIES: i32 = 10;
const ERROR_BASE: i32 = 28;
const ERROR_PER_PLY: i32 = 2;
const ERROR_SAVED_PER_PLY: i32 = 1;
const ERROR_LATE: i32 = 3;
const CONFIDENCE: i32 = 70;
const CONFIDENCE_STEP: i32 = 20;
const ENDING_REDUCTION: i32 = 4;
const GLANCE_EMPTIES: i32 = 18;
const REPLY_PENALTY: i32 = 2;
const ENDING_REPLY_PENALTY: i32 = 8;
const NO_CUT: i32 = INFINITE + 1;

/** How far a shallow search must clear the window before a deep one is taken to agree. */
function cutMargin(depth: i32, shallow: i32, empties: i32): i32 {
  const caution = max(depth - empties, 0);
  const error =
    ERROR_BASE +
    ERROR_PER_PLY * min(min(depth, empties) - shallow, 10) -
    ERROR_SAVED_PER_PLY * shallow +
    (ERROR_LATE * max(45 - empties, 0)) / 8;
  return (error * (CONFIDENCE + CONFIDENCE_STEP * caution)) >> 6;
}

/** @returns The likely result of a null-window search, if a shallow one makes it clear. */
function probableCut(own: u64, other: u64, depth: i32, alpha: i32, empties: i32): i32 {
  const reach = min(depth, empties);
  const shallow =
    depth >= empties
      ? ((reach / ENDING_REDUCTION) & ~1) + (reach & 1)
      : ((reach >> 2) << 1) + (reach & 1);
  const margin = cutMargin(depth, shallow, empties);
  const standing = evaluate(own, other);
  const high = alpha + 1 + margin;
  const low = alpha - margin;
  if (standing - 2 * margin > alpha) return alpha + 1;
  if (standing + 2 * margin <= alpha) return alpha;
  if (standing > alpha && high < MAX_SCORE) {
    if (search(own, other, shallow, high - 1, high) >= high) return alpha + 1;
  } else if (standing <= alpha && low > -MAX_SCORE) {
    if (search(own, other, shallow, low, low + 1) <= low) return alpha;
  }
  return NO_CUT;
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
  if (depth >= empties && empties <= SOLVER_EMPTIES)
    return solve(own, other, alpha, beta, (alpha + beta) >> 1);
  if (depth === 0) return evaluate(own, other);
  if (depth === 1) return glance(own, other, depth, alpha, beta);
  let moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalScore(own, other) * DISC;
    return -search(other, own, depth, -beta, -alpha);
  }

  let bestMove = NO_SQUARE;
  const entry = lookUp(own, other);
  if (entry !== null) {
    if (entry.depth >= depth) {
      if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
      if (entry.upper <= alpha) return entry.upper;
    }
    bestMove = entry.move;
  }
  if (beta - alpha === 1 && depth >= 3) {
    const likely = probableCut(own, other, depth, alpha, empties);
    if (likely !== NO_CUT) return likely;
    if (bestMove === NO_SQUARE) bestMove = recordedMove(own, other);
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
    rankByEvaluation(
      own,
      other,
      start,
      end,
      depth >= empties ? (empties >= GLANCE_EMPTIES ? 1 : 0) : depth >= 12 ? 2 : depth >= 8 ? 1 : 0,
      alpha,
    );
    if (depth >= 4)
      favourQuietMoves(
        own,
        other,
        start,
        end,
        depth >= empties ? ENDING_REPLY_PENALTY : REPLY_PENALTY,
      );
    for (let next = start; next < end && best < beta; next += MOVE_BYTES) {
      const move = takeBest(next, end);
      const mine = own | move.flipped | bit(move.square);
      const first = best === -INFINITE;
      const score = searchMove(
        other ^ move.flipped,
        mine,
        depth - 1,
        max(alpha, best),
        beta,
        first,
      );
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) record(own, other, depth, alpha, beta, best, bestMove);
  return best;
}
