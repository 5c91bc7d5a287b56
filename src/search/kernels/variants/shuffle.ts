// What a shuffle is worth. It keeps only which cells are taken and how many tokens each side has, so
// it is estimated from those: by how many placements each side can expect to hold, or to lack one token of.
import { CERTAIN, MAX_CELLS } from "./game";
import {
  BLOCKER,
  lackIn,
  maskOf,
  placements,
  sizeOf,
  tallyOf,
  usedBytes,
  WORD_BYTES,
} from "./placements";

const SURE: f32 = 1;
/** Placements overlap, so completed ones come in clumps, and are fewer separate chances than their number. */
const CLUMPING: f32 = 0.75;
/** If the mover finds no win after a shuffle, the other side gets about this share of such a chance. */
const NEXT_CHANCE: f32 = 0.4;

/** For the mover and for the other side: the probability that so many given cells all hold its tokens. */
const ODDS_BYTES = (MAX_CELLS + 1) * sizeof<f32>();
const MY_ODDS: usize = memory.data(ODDS_BYTES, 4);
const THEIR_ODDS: usize = memory.data(ODDS_BYTES, 4);

function fillOdds(odds: usize, own: i32, all: i32): void {
  let chance: f32 = 1;
  for (let cells = 0; cells <= all; cells++) {
    store<f32>(odds + cells * sizeof<f32>(), chance);
    chance = cells < own ? (chance * f32(own - cells)) / f32(all - cells) : 0;
  }
}

// @inline
function atLeastOne(expected: f32): f32 {
  return SURE - Mathf.exp(-CLUMPING * expected);
}

/**
 * @param playable - The address of the cells in which a token can land.
 * @param mine - The number of tokens of the side on turn, and `theirs` of the side that has just moved.
 * @returns What the latter can expect of a shuffle.
 */
export function shuffleValue(playable: usize, mine: i32, theirs: i32): i32 {
  fillOdds(MY_ODDS, mine, mine + theirs);
  fillOdds(THEIR_ODDS, theirs, mine + theirs);
  let myWins: f32 = 0;
  let theirWins: f32 = 0;
  let myThreats: f32 = 0;
  for (let placement = 0; placement < placements; placement++) {
    const tally = load<i32>(tallyOf(placement, 0));
    const empty = lackIn(tally) - tally / BLOCKER;
    if (empty > 1) continue;
    const odds = (sizeOf(placement) - empty) * sizeof<f32>();
    if (empty === 0) {
      myWins += load<f32>(MY_ODDS + odds);
      theirWins += load<f32>(THEIR_ODDS + odds);
    } else if (meets(maskOf(placement), playable)) myThreats += load<f32>(MY_ODDS + odds);
  }
  const iWin = atLeastOne(myWins);
  const theyWin = atLeastOne(theirWins);
  const iWinNext = atLeastOne(myThreats);
  const goingOn = (SURE - iWinNext) * NEXT_CHANCE * iWinNext - iWinNext;
  return i32(f32(CERTAIN) * (theyWin - iWin + (SURE - iWin) * (SURE - theyWin) * goingOn));
}

// @inline
function meets(first: usize, second: usize): bool {
  let common: u64 = 0;
  for (let at: usize = 0; at < usedBytes; at += WORD_BYTES)
    common |= load<u64>(first + at) & load<u64>(second + at);
  return common !== 0;
}
