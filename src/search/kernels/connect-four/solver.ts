// The exact solver: null-window negamax over safe moves only, so that nobody on turn can win at once.
import { countNode, nodesSearched, stopped } from "../shared/meter";
import { followUpBound } from "./follow-up";
import { allCells, playableCells } from "./geometry";
import { keyHash, keySecondWord, makeKey } from "./key";
import { safeMoves, threatsOf } from "./lines";
import { Option } from "./move-list";
import { rankMove } from "./ordering";
import { UNBOUNDED, winLeaving } from "./scores";
import { lowerBoundIn, recall, remember, upperBoundIn } from "./table";

/** With fewer plies to go, searching a move is cheaper than looking all of them up first. */
const MIN_PLIES_TO_LOOK_UP_MOVES = 12;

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
  if (threatsOf(mine, empty) & playable) return winLeaving(empties - 1);
  const theirThreats = threatsOf(theirs, empty);
  const moves = safeMoves(playable, theirThreats);
  if (moves === 0) return -winLeaving(empties - 2);
  return search(mine, theirs, theirThreats, moves, empties, target);
}

function search(
  mine: u64,
  theirs: u64,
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

  const taken = mine | theirs;
  const empty = allCells ^ taken;
  // A forced move is played through: the table would only repeat what it holds for the next ply.
  const hasChoice = (moves & (moves - 1)) !== 0;
  let hash: u64 = 0;
  let secondWord: u64 = 0;
  if (hasChoice) {
    makeKey(mine, theirs, empty, empties);
    hash = keyHash;
    secondWord = keySecondWord;
    const record = recall(hash, secondWord);
    lower = max(lower, lowerBoundIn(record));
    if (lower >= target) return lower;
    upper = min(upper, upperBoundIn(record));
    if (upper < target) return upper;
  }

  const options = Option.listFor(empties);
  let count = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    const threats = threatsOf(mine | cell, empty ^ cell);
    const replies = safeMoves(playableCells(taken | cell), threats);
    if (replies === 0) return winLeaving(empties - 3);
    const assured = -followUpBound(theirs, mine | cell, threats, empties - 1);
    if (assured >= target) return assured;
    options.insert(count++, cell, threats, replies, rankMove(cell, threats, theirThreats));
  }
  if (winLeaving(empties - 5) < target) return winLeaving(empties - 5);

  const nodesBefore = nodesSearched();
  let best = -UNBOUNDED;
  if (hasChoice && empties - 2 * abs(target) >= MIN_PLIES_TO_LOOK_UP_MOVES) {
    const known = bestKnownMove(mine, theirs, moves, empties);
    if (known >= target) best = known;
  }
  for (let index = 0; index < count && best < target; index++) {
    const option = options.at(index);
    const after = mine | option.cell;
    const reply = search(theirs, after, option.threats, option.replies, empties - 1, 1 - target);
    if (stopped) return 0;
    best = max(best, -reply);
  }

  if (best >= target) lower = best;
  else upper = best;
  if (hasChoice) remember(hash, secondWord, lower, upper, nodesSearched() - nodesBefore);
  return best;
}

/** The highest score that the table vouches for after one of `moves`. */
function bestKnownMove(mine: u64, theirs: u64, moves: u64, empties: i32): i32 {
  const empty = allCells ^ (mine | theirs);
  let best = -UNBOUNDED;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const cell = rest & -rest;
    makeKey(theirs, mine | cell, empty ^ cell, empties - 1);
    best = max(best, -upperBoundIn(recall(keyHash, keySecondWord)));
  }
  return best;
}
