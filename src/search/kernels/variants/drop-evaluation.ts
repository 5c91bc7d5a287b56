// What Connect Four's open placements and threats are worth.
//
// When the rest of the board has filled up, every other row of a column falls to one side. A cell is
// timely for the side that it would so fall to, and that counts for more than anything else.
import { BLOCKER, lackIn, UNTIMELY } from "./placements";

/** In the order of `search/connect-four/variant-weights.ts`, which says what each is for. */
@unmanaged
class Weights {
  tempo!: i32;
  threat!: i32;
  timelyThreat!: i32;
  lowestThreat!: i32;
  lowestTimelyThreat!: i32;
  stackedThreats!: i32;
}

/** A placement that lacks one token counts as a threat, and one that lacks more than this for next to nothing. */
const LEAST_LACK = 2;
const MOST_LACK = 6;
const LACKS = MOST_LACK - LEAST_LACK + 1;

/** The host writes `Weights` here, then the worths of timely placements by their lack, then those of the others. */
export const DROP_WEIGHTS: usize = memory.data(offsetof<Weights>() + 2 * LACKS * sizeof<i32>(), 4);
export const weights = changetype<Weights>(DROP_WEIGHTS);

/** The lead that is guessed to be half way to a sure win. */
export const HALF_WIN_LEAD = 350;

export const BOTTOM_ROW: u64 = 0x0001000100010001;
const ABOVE_ALL_ROWS: u64 = BOTTOM_ROW << 15;

const WORTHS: usize = memory.data(2 * UNTIMELY);

/** Takes in what the host has written to `DROP_WEIGHTS`. */
export function readDropWeights(): void {
  // Any open placement is worth at least 1, so that a sum of 0 proves that none is left.
  memory.fill(WORTHS, 1, 2 * UNTIMELY);
  for (let index = 0; index < 2 * LACKS; index++) {
    const worth = load<i32>(DROP_WEIGHTS + offsetof<Weights>() + index * sizeof<i32>());
    store<u8>(WORTHS + (index / LACKS) * UNTIMELY + LEAST_LACK + (index % LACKS), max(worth, 1));
  }
}

/** @returns What a placement is worth to the side with that tally. */
// @inline
export function worthOf(tally: i32): i32 {
  const worth = i32(load<u8>(WORTHS + lackIn(tally) + i32(tally >= UNTIMELY) * UNTIMELY));
  return select<i32>(worth, 0, tally < BLOCKER);
}

/** @returns What one side's threats in one word are worth. One right above the other side's is never reached. */
// @inline
export function threatWorth(threats: u64, others: u64, timelyRows: u64): i32 {
  const useful = threats & ~(others << 1);
  if (useful === 0) return 0;
  const all = threats | others | ABOVE_ALL_ROWS;
  const lowest = useful & ~(all - BOTTOM_ROW);
  return (
    weights.threat * i32(popcnt(useful)) +
    weights.timelyThreat * i32(popcnt(useful & timelyRows)) +
    weights.lowestThreat * i32(popcnt(lowest)) +
    weights.lowestTimelyThreat * i32(popcnt(lowest & timelyRows)) +
    weights.stackedThreats * i32((useful & (useful << 1)) !== 0)
  );
}
