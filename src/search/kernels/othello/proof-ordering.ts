// Orders moves for searches to the end of the game. Any move that is good enough will do, so the
// best one to try is the one with the smallest tree: the one that leaves the fewest replies.
import { around, bit, count, firstSquare, flips } from "./board";
import { MOVE_BYTES, moveAt } from "./move-list";
import { penaliseReplies, rankByEvaluation, weightedMobility } from "./ordering";

// What a move is worth near the end, against each empty square that it leaves beside own discs.
const REPLY_COST: i32 = 4;
const ODD_QUADRANT_GAIN: i32 = 2;

/** Further from the end, each reply counts against the evaluation, in eighths of a disc. */
const REPLY_PENALTY: i32 = 22;
const GLANCE_EMPTIES: i32 = 16;
const EMPTIES_PER_PLY: i32 = 3;
const MAX_GLANCE: i32 = 4;

/**
 * Lists moves with priorities that are cheap to work out.
 * @param odd - The position's `oddQuadrants`.
 * @returns The address past the last move.
 */
export function listByMobility(own: u64, other: u64, moves: u64, start: usize, odd: u64): usize {
  let end = start;
  for (; moves !== 0; moves &= moves - 1, end += MOVE_BYTES) {
    const square = firstSquare(moves);
    const flipped = flips(own, other, square);
    const mine = own | flipped | bit(square);
    const theirs = other ^ flipped;
    const move = moveAt(end);
    move.square = square;
    move.flipped = flipped;
    move.priority =
      ODD_QUADRANT_GAIN * i32((odd & bit(square)) !== 0) -
      REPLY_COST * weightedMobility(theirs, mine) -
      count(around(mine) & ~(mine | theirs));
  }
  return end;
}

/** Sets priorities from the evaluation, looking further ahead the more squares are empty. */
export function rankForEnding(own: u64, other: u64, start: usize, end: usize, alpha: i32): void {
  const spare = count(~(own | other)) - GLANCE_EMPTIES;
  const depth = spare < 0 ? 0 : min(1 + spare / EMPTIES_PER_PLY, MAX_GLANCE);
  rankByEvaluation(own, other, start, end, depth, alpha);
  penaliseReplies(own, other, start, end, REPLY_PENALTY);
}
