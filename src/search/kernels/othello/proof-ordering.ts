// Orders moves for searches to the end of the game. Any move that is good enough will do, so the
// best one to try is the one with the smallest proof.
//
// A proof's "effort" is a guess at the binary logarithm of its size, less the empty squares.
import { countNode, stopped } from "../shared/meter";
import {
  around,
  bit,
  CORNERS,
  count,
  firstSquare,
  flips,
  higher,
  legalMoves,
  loneSquares,
  RIM,
} from "./board";
import { DISC, evaluate, evaluateMove, focus, INFINITE } from "./evaluation";
import { ListedMove, listMove, listStart, MOVE_BYTES, moveAt, takeBest } from "./move-list";
import { weightedMobility } from "./ordering";

// What a move is worth near the end, against each own disc that it leaves beside an empty square.
const REPLY_COST: i32 = 4;
const RIM_REPLY_COST: i32 = 2;
const LONE_OR_CORNER_GAIN: i32 = 2;

const FRACTION_BITS: i32 = 10;
/** The effort that makes a proof twice as large. */
const DOUBLING: i32 = 1 << FRACTION_BITS;
/** Above every effort. */
const MAX_EFFORT: i32 = 100 * DOUBLING;
const EFFORT_PER_REPLY: i32 = 460;
/** Each eighth of a disc that the evaluation has to spare saves this much. */
const EFFORT_PER_LEAD: i32 = 13;
/** Each that it falls short costs this much more, since the move may fail. */
const EFFORT_PER_SHORTFALL: i32 = 20;

// Looking ahead pays only before a large proof, and only among moves that may be the best.
const ONE_TURN_SIZE: i32 = 15 * DOUBLING;
const TWO_TURNS_SIZE: i32 = 23 * DOUBLING;
/** Contenders are this close to the first, and further by a quarter of the size that is to spare. */
const CONTENDER_EFFORT: i32 = 2 * DOUBLING;
/** If the best evaluation is this far short, every move will be searched, in whatever order. */
const HOPELESS: i32 = 3 * DISC;
/** The mover's later turns try only this many moves. */
const LATER_MOVES: usize = 2;
/** And this many, before a proof of `WIDE_SIZE`. */
const WIDE_LATER_MOVES: usize = 4;
const WIDE_SIZE: i32 = 19 * DOUBLING;

let laterMoves: usize = LATER_MOVES;

// A float's bits are close to its binary logarithm.
const FLOAT_ONE: i32 = 0x3f800000;
const FLOAT_SHIFT: i32 = 23 - FRACTION_BITS;

// @inline
function sizeOf(effort: i32): f32 {
  return reinterpret<f32>((effort << FLOAT_SHIFT) + FLOAT_ONE);
}

// @inline
function effortOf(size: f32): i32 {
  return (reinterpret<i32>(size) - FLOAT_ONE) >> FLOAT_SHIFT;
}

/**
 * Lists moves with priorities that are cheap to work out.
 * @returns The address past the last move.
 */
// @inline
export function listByMobility(own: u64, other: u64, moves: u64, start: usize): usize {
  const favoured = loneSquares(own, other) | CORNERS;
  let end = start;
  for (; moves !== 0; moves &= moves - 1, end += MOVE_BYTES) {
    const square = firstSquare(moves);
    const move = listMove(own, other, square, end);
    const mine = own | move.flipped | bit(square);
    move.priority =
      LONE_OR_CORNER_GAIN * i32((favoured & bit(square)) !== 0) -
      REPLY_COST * weightedMobility(move.replies) -
      RIM_REPLY_COST * count(move.replies & RIM) -
      count(mine & around(~(mine | other)));
  }
  return end;
}

/** @param lead - By how much the evaluation after a move clears the score to be proved. */
// @inline
function guessEffort(lead: i32, replies: u64): i32 {
  return (
    EFFORT_PER_REPLY * weightedMobility(replies) -
    EFFORT_PER_LEAD * lead +
    EFFORT_PER_SHORTFALL * higher(-lead, 0)
  );
}

/**
 * A proof must answer every reply to a move, so their sizes add up.
 * @param turns - How many more of the mover's turns to look at.
 * @param limit - The sum stops once its effort reaches this.
 */
function effortAfter(
  own: u64,
  other: u64,
  move: ListedMove,
  goal: i32,
  turns: i32,
  limit: i32,
): i32 {
  const mine = own | move.flipped | bit(move.square);
  const theirs = other ^ move.flipped;
  let replies = move.replies;
  if (replies === 0) return leastEffort(mine, theirs, goal, turns);
  let size: f32 = 0;
  do {
    const square = firstSquare(replies);
    const flipped = flips(theirs, mine, square);
    size += sizeOf(leastEffort(mine ^ flipped, theirs | flipped | bit(square), goal, turns));
    replies &= replies - 1;
  } while (replies !== 0 && effortOf(size) < limit && !stopped);
  return effortOf(size);
}

/** @returns The effort of the mover's easiest way to reach `goal`. */
function leastEffort(own: u64, other: u64, goal: i32, turns: i32): i32 {
  const moves = legalMoves(own, other);
  if (moves === 0) return guessEffort(-evaluate(other, own) - goal, legalMoves(other, own));
  const start = listStart(count(~(own | other)));
  const end = listByMobility(own, other, moves, start);
  const last = min(end, start + laterMoves * MOVE_BYTES);
  if (turns === 1) focus(own, other);
  let least = MAX_EFFORT;
  for (let next = start; next < last; next += MOVE_BYTES) {
    countNode();
    const move = takeBest(next, end);
    const effort =
      turns === 1
        ? guessEffort(evaluateMove(own, other, move) - goal, move.replies)
        : effortAfter(own, other, move, goal, turns - 1, least);
    least = min(least, effort);
  }
  return least;
}

/** Puts the moves that are close to the first above all others, by their efforts further ahead. */
function rankContenders(
  own: u64,
  other: u64,
  start: usize,
  end: usize,
  goal: i32,
  size: i32,
): void {
  const floor = moveAt(start).priority - CONTENDER_EFFORT - (size - ONE_TURN_SIZE) / 4;
  let last = start + MOVE_BYTES;
  while (last < end && takeBest(last, end).priority >= floor) last += MOVE_BYTES;
  if (last === start + MOVE_BYTES) return;
  const turns = size < TWO_TURNS_SIZE ? 1 : 2;
  laterMoves = size < WIDE_SIZE ? LATER_MOVES : WIDE_LATER_MOVES;
  let least = MAX_EFFORT;
  for (let at = start; at < last; at += MOVE_BYTES) {
    const effort = effortAfter(own, other, moveAt(at), goal, turns, least + DOUBLING);
    moveAt(at).priority = MAX_EFFORT - effort;
    least = min(least, effort);
  }
}

/** Sets priorities by the effort of proving a score above `alpha`, in eighths of a disc. */
export function rankForEnding(own: u64, other: u64, start: usize, end: usize, alpha: i32): void {
  if (end - start <= MOVE_BYTES) return;
  const goal = alpha + DISC;
  focus(own, other);
  let bestLead = -2 * INFINITE;
  for (let at = start; at < end; at += MOVE_BYTES) {
    countNode();
    const move = moveAt(at);
    const lead = evaluateMove(own, other, move) - goal;
    move.priority = -guessEffort(lead, move.replies);
    bestLead = higher(bestLead, lead);
  }
  if (bestLead < -HOPELESS) return;
  const size = count(~(own | other)) * DOUBLING - takeBest(start, end).priority;
  if (size >= ONE_TURN_SIZE) rankContenders(own, other, start, end, goal, size);
}
