// Decides which moves to try first, and holds the small plain search that helps with it.
import { countNode } from "../shared/meter";
import { bit, CORNERS, count, finalScore, firstSquare, legalMoves } from "./board";
import { DISC, evaluateMove, focus, INFINITE } from "./evaluation";
import { listMove, listMoves, listStart, MOVE_BYTES, moveAt, takeBest } from "./move-list";

/** A move this far below alpha is tried late, and it does not matter how late. */
const HOPELESS: i32 = 12 * DISC;

function bestEvaluation(own: u64, other: u64, moves: u64, beta: i32): i32 {
  focus(own, other);
  const slot = listStart(count(~(own | other)));
  let best = -INFINITE;
  for (; moves !== 0 && best < beta; moves &= moves - 1) {
    countNode();
    best = max(best, evaluateMove(own, other, listMove(own, other, firstSquare(moves), slot)));
  }
  return best;
}

/** Alpha-beta to a small depth of at least 1, with no table and no selectivity. */
export function shallowSearch(own: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const moves = legalMoves(own, other);
  if (moves === 0) {
    if (legalMoves(other, own) === 0) return finalScore(own, other) * DISC;
    return -shallowSearch(other, own, depth, -beta, -alpha);
  }
  if (depth === 1) return bestEvaluation(own, other, moves, beta);

  const start = listStart(count(~(own | other)));
  const end = listMoves(own, other, moves, start);
  rankByEvaluation(own, other, start, end, 0, alpha);
  let best = -INFINITE;
  for (let next = start; next < end && best < beta; next += MOVE_BYTES) {
    const move = takeBest(next, end);
    const mine = own | move.flipped | bit(move.square);
    best = max(
      best,
      -shallowSearch(other ^ move.flipped, mine, depth - 1, -beta, -max(alpha, best)),
    );
  }
  return best;
}

/** Sets each move's priority to its score, looking `depth` plies beyond it. */
export function rankByEvaluation(
  own: u64,
  other: u64,
  start: usize,
  end: usize,
  depth: i32,
  alpha: i32,
): void {
  focus(own, other);
  for (let at = start; at < end; at += MOVE_BYTES) {
    countNode();
    const move = moveAt(at);
    move.priority = evaluateMove(own, other, move);
  }
  if (depth === 0) return;
  const floor = alpha - HOPELESS;
  for (let at = start; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    if (move.priority < floor) continue;
    const mine = own | move.flipped | bit(move.square);
    move.priority = -shallowSearch(other ^ move.flipped, mine, depth, -INFINITE, -floor);
  }
}

/** @returns A measure of mobility, and so of the size of the tree. Corners count twice. */
// @inline
export function weightedMobility(moves: u64): i32 {
  return count(moves) + count(moves & CORNERS);
}

/** Lowers each move's priority by `penalty` for every reply that it leaves. */
export function penaliseReplies(start: usize, end: usize, penalty: i32): void {
  for (let at = start; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    move.priority -= penalty * weightedMobility(move.replies);
  }
}
