// The depth-limited search: principal-variation search over safe moves, with a guess at the horizon.

import { UNBOUNDED, winLeaving } from "../shared/drop-scores";
import { countNode, stopped } from "../shared/meter";
import { evaluate } from "./evaluation";
import { allCells, playableCells, stride } from "./geometry";
import { safeMoves, threatsOf } from "./lines";
import { entryFor, entryKey } from "./lookahead-table";
import { ListedMove, listMove, takeBestMove } from "./move-list";
import { rankMove } from "./ordering";

/** Above every guess. A forced win is worth this plus an exact score that it is sure to reach. */
export const FORCED_WIN: i32 = 10000;
const FAVOURITE_RANK = 10000;
const INFINITE = FORCED_WIN + UNBOUNDED;

/**
 * @param mine - The mover's tokens.
 * @param theirs - The opponent's. Neither side has four, and the board is not full.
 * @param depth - The plies to play out before guessing.
 * @returns The position's worth to the mover.
 */
export function lookAhead(mine: u64, theirs: u64, depth: i32): i32 {
  const empty = allCells ^ (mine | theirs);
  const empties = i32(popcnt(empty));
  const playable = playableCells(mine | theirs);
  if (threatsOf(mine, empty) & playable) return forcedWin(empties - 1);
  const theirThreats = threatsOf(theirs, empty);
  const moves = safeMoves(playable, theirThreats);
  if (moves === 0) return -forcedWin(empties - 2);
  return search(mine, theirs, theirThreats, moves, empties, depth, -INFINITE, INFINITE);
}

/** @returns The column that `lookAhead` last preferred in a position, or -1 if it has no entry. */
export function expectedColumn(mine: u64, theirs: u64): i32 {
  const key = entryKey(mine, theirs);
  const entry = entryFor(key);
  return entry.key === key ? i32(entry.bestBit) / i32(stride) : -1;
}

// @inline
function forcedWin(emptiesLeft: i32): i32 {
  return emptiesLeft < 0 ? 0 : FORCED_WIN + winLeaving(emptiesLeft);
}

function search(
  mine: u64,
  theirs: u64,
  theirThreats: u64,
  moves: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
): i32 {
  countNode();
  if (empties <= 2) return 0;
  const taken = mine | theirs;
  const empty = allCells ^ taken;
  const myThreats = threatsOf(mine, empty);
  if (depth === 0) return evaluate(mine, theirs, empty, myThreats, theirThreats);

  const key = entryKey(mine, theirs);
  const entry = entryFor(key);
  const favourite = entry.key === key ? u64(1) << entry.bestBit : 0;
  // Deeper entries are ignored, or a weak bot would gain from a strong one's search.
  if (favourite !== 0 && i32(entry.depth) === depth) {
    if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
  }

  let count = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    const threats = threatsOf(mine | cell, empty ^ cell);
    const replies = safeMoves(playableCells(taken | cell), threats);
    if (replies === 0) return forcedWin(empties - 3);
    const rank =
      cell === favourite
        ? FAVOURITE_RANK
        : rankMove(cell, mine, myThreats, threats, theirThreats, replies);
    listMove(empties, count++, cell, threats, replies, rank);
  }

  let best = -INFINITE;
  let bestCell: u64 = 0;
  for (let tried = 0; tried < count && best < beta; tried++) {
    const listed = takeBestMove(empties, count);
    const floor = max(alpha, best);
    let value = tryMove(
      listed,
      mine,
      theirs,
      empties,
      depth,
      floor,
      tried === 0 ? beta : floor + 1,
    );
    if (tried > 0 && value > floor && value < beta) {
      value = tryMove(listed, mine, theirs, empties, depth, floor, beta);
    }
    if (stopped) return 0;
    if (value > best) {
      best = value;
      bestCell = listed.cell;
    }
  }

  entry.key = key;
  entry.lower = i16(best > alpha ? best : -INFINITE);
  entry.upper = i16(best < beta ? best : INFINITE);
  entry.depth = u8(depth);
  entry.bestBit = u8(ctz(bestCell));
  return best;
}

// @inline
function tryMove(
  listed: ListedMove,
  mine: u64,
  theirs: u64,
  empties: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
): i32 {
  const after = mine | listed.cell;
  return -search(
    theirs,
    after,
    listed.threats,
    listed.replies,
    empties - 1,
    depth - 1,
    -beta,
    -alpha,
  );
}
