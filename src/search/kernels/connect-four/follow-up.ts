// The side that is not on turn can answer every token by playing on top of it ("claim even"). That
// shares out all the empty cells in advance, and so bounds the score without any search.

import { UNBOUNDED, winLeaving } from "../shared/drop-scores";
import { cellsUpTo, closingRows, columnCells, playableCells, stride } from "./geometry";
import { hasFour } from "./lines";

/**
 * Returns the most that the mover can score against following up, or `UNBOUNDED`.
 * @param mine - The mover's tokens.
 * @param theirs - The follower's.
 * @param theirThreats - The empty cells that would give the follower four.
 */
// @inline
export function followUpBound(mine: u64, theirs: u64, theirThreats: u64, empties: i32): i32 {
  const taken = mine | theirs;
  const playable = playableCells(taken);
  const waitingThreats = theirThreats & ~playable;
  let followersRows = closingRows;
  // A column ends for good at a threat on one of the follower's rows.
  let inPlay = cellsUpTo(waitingThreats & followersRows) & ~taken;

  // An odd number of cells would leave the follower without an answer. A threat on one of the other
  // rows mends that: it cuts an odd number off its column, in which the rows change hands.
  if (empties & 1) {
    const oddThreats = waitingThreats & inPlay & ~followersRows;
    if (oddThreats === 0) return UNBOUNDED;
    inPlay &= cellsUpTo(oddThreats & -oddThreats);
    followersRows ^= columnCells(i32(ctz(oddThreats)) / i32(stride));
  }

  // Playable cells on the follower's rows come in pairs: when the mover takes one, the follower
  // takes another.
  const paired = playable & followersRows;
  const myShare = mine | (inPlay & ~followersRows);
  if (hasFour(myShare) || (hasFour(myShare | paired) && !pairingHolds(myShare, paired))) {
    return UNBOUNDED;
  }
  const theirShare = theirs | (inPlay & followersRows & ~paired);
  return hasFour(theirShare) ? -winLeaving(empties - i32(popcnt(inPlay))) : 0;
}

/** Whether `paired` is a single pair, of which neither cell alone completes a four in `share`. */
function pairingHolds(share: u64, paired: u64): bool {
  const first = paired & -paired;
  const rest = paired ^ first;
  return (rest & (rest - 1)) === 0 && !hasFour(share | first) && !hasFour(share | rest);
}
