// The exact solver: null-window negamax over safe moves only, so that nobody on turn can win at once.

import { UNBOUNDED, winLeaving } from "../shared/drop-scores";
import { countNode, nodesSearched, stopped } from "../shared/meter";
import { followUpBound } from "./follow-up";
import { allCells, playableCells } from "./geometry";
import { keyHash, keySecondWord, makeKey } from "./key";
import { safeMoves, threatsOf } from "./lines";
import { listMove, takeBestMove } from "./move-list";
import { rankMove } from "./ordering";
import { bucketOf, lowerBoundIn, readRecord, upperBoundIn, writeRecord } from "./table";

// With fewer plies to the horizon than these, searching is cheaper than asking the table.
const MIN_PLIES_TO_LOOK_UP = 5;
const MIN_PLIES_TO_LOOK_UP_MOVES = 13;

/**
 * Decides whether the mover can score `target`.
 * @param mine - The mover's tokens.
 * @param theirs - The opponent's. Neither side has four, and the board is not full.
 * @param target - An exact score.
 * @returns A lower bound that is at least `target`, or an upper bound below it.
 */
export function prove(mine: u64, theirs: u64, target: i32): i32 {
  const empty = allCells ^ (mine | theirs);
  const empties = i32(popcnt(empty));
  const playable = playableCells(mine | theirs);
  const myThreats = threatsOf(mine, empty);
  if (myThreats & playable) return winLeaving(empties - 1);
  const theirThreats = threatsOf(theirs, empty);
  const moves = safeMoves(playable, theirThreats);
  if (moves === 0) return -winLeaving(empties - 2);
  return search(mine, theirs, myThreats, theirThreats, moves, empties, target);
}

function search(
  mine: u64,
  theirs: u64,
  myThreats: u64,
  theirThreats: u64,
  moves: u64,
  empties: i32,
  target: i32,
): i32 {
  countNode();
  let lower = -winLeaving(empties - 4);
  if (lower >= target) return lower;
  let upper = winLeaving(empties - 3);
  if (upper < target) return upper;
  const slowerWin = winLeaving(empties - 5);
  if (slowerWin < target) return canTrap(mine, theirs, moves) ? upper : slowerWin;

  const taken = mine | theirs;
  const empty = allCells ^ taken;
  // Beyond the horizon, it is too late for either side to win by enough to matter.
  const pliesToHorizon = empties - abs(2 * target - 1);
  // A forced move is played through: the table would only repeat what it holds for the next ply.
  const usesTable = (moves & (moves - 1)) !== 0 && pliesToHorizon >= MIN_PLIES_TO_LOOK_UP;
  let hash: u64 = 0;
  let secondWord: u64 = 0;
  let bucket: usize = 0;
  if (usesTable) {
    makeKey(mine, theirs, empty, empties);
    hash = keyHash;
    secondWord = keySecondWord;
    bucket = bucketOf(hash, pliesToHorizon);
    const record = readRecord(bucket, hash, secondWord);
    lower = max(lower, lowerBoundIn(record));
    if (lower >= target) return lower;
    upper = min(upper, upperBoundIn(record));
    if (upper < target) return upper;
  }

  let count = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    const threats = threatsOf(mine | cell, empty ^ cell);
    const replies = safeMoves(playableCells(taken | cell), threats);
    if (replies === 0) return winLeaving(empties - 3);
    const assured = -followUpBound(theirs, mine | cell, threats, empties - 1);
    if (assured >= target) return assured;
    const rank = rankMove(cell, mine, myThreats, threats, theirThreats, replies);
    listMove(empties, count++, cell, threats, replies, rank);
  }

  const nodesBefore = nodesSearched();
  let best = -UNBOUNDED;
  if (usesTable && pliesToHorizon >= MIN_PLIES_TO_LOOK_UP_MOVES) {
    const known = bestKnownMove(mine, theirs, moves, empties, pliesToHorizon);
    if (known >= target) best = known;
  }
  for (let tried = 0; tried < count && best < target; tried++) {
    const listed = takeBestMove(empties, count);
    const after = mine | listed.cell;
    const unblocked = theirThreats & ~listed.cell;
    const reply = search(
      theirs,
      after,
      unblocked,
      listed.threats,
      listed.replies,
      empties - 1,
      1 - target,
    );
    if (stopped) return 0;
    best = max(best, -reply);
  }

  if (best >= target) lower = best;
  else upper = best;
  if (usesTable) writeRecord(bucket, hash, secondWord, lower, upper, nodesSearched() - nodesBefore);
  return best;
}

/** Whether one of `moves` leaves the opponent without a safe reply. */
// @inline
function canTrap(mine: u64, theirs: u64, moves: u64): bool {
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const after = mine | (rest & -rest);
    const threats = threatsOf(after, allCells ^ (after | theirs));
    if (safeMoves(playableCells(after | theirs), threats) === 0) return true;
  }
  return false;
}

/** The highest score that the table proves after one of `moves`. */
function bestKnownMove(mine: u64, theirs: u64, moves: u64, empties: i32, pliesToHorizon: i32): i32 {
  const empty = allCells ^ (mine | theirs);
  let best = -UNBOUNDED;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    makeKey(theirs, mine | cell, empty ^ cell, empties - 1);
    const record = readRecord(bucketOf(keyHash, pliesToHorizon - 1), keyHash, keySecondWord);
    best = max(best, -upperBoundIn(record));
  }
  return best;
}
