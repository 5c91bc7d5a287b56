// What Connect Four's open placements and threats are worth. The weights are a logistic regression on
// self-play under seven rule sets, rounded.
//
// When the rest of the board has filled up, every other row of a column falls to one side. A cell is
// timely for the side that it would so fall to, and that counts for more than anything else.
import { BLOCKER, lackIn, UNTIMELY } from "./placements";

/** By the tokens that a placement lacks, from none: if all their cells are timely, and if not. A threat counts by itself. */
const TIMELY_WORTHS: StaticArray<i32> = [0, 1, 82, 42, 24, 12, 6, 3];
const UNTIMELY_WORTHS: StaticArray<i32> = [0, 1, 22, 9, 3];

const PER_THREAT = 45;
const PER_TIMELY_THREAT = 45;
/** Added for the lowest threat of its column, which is reached first. */
const PER_LOWEST_THREAT = 95;
const PER_LOWEST_TIMELY_THREAT = 180;
/** Right above another, so that to block the one is to offer the other. */
const PER_STACKED_THREAT = 120;

export const TEMPO = 30;
/** The lead that is guessed to be half way to a sure win. */
export const HALF_WIN_LEAD = 350;

export const BOTTOM_ROW: u64 = 0x0001000100010001;
const ABOVE_ALL_ROWS: u64 = BOTTOM_ROW << 15;

/** Any open placement is worth at least 1, so that a sum of 0 proves that none is left. */
const WORTHS: usize = memory.data(2 * UNTIMELY);
for (let lack = 0; lack < UNTIMELY; lack++) {
  store<u8>(WORTHS + lack, lack < TIMELY_WORTHS.length ? TIMELY_WORTHS[lack] : 1);
  store<u8>(WORTHS + UNTIMELY + lack, lack < UNTIMELY_WORTHS.length ? UNTIMELY_WORTHS[lack] : 1);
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
    PER_THREAT * i32(popcnt(useful)) +
    PER_TIMELY_THREAT * i32(popcnt(useful & timelyRows)) +
    PER_LOWEST_THREAT * i32(popcnt(lowest)) +
    PER_LOWEST_TIMELY_THREAT * i32(popcnt(lowest & timelyRows)) +
    PER_STACKED_THREAT * i32((useful & (useful << 1)) !== 0)
  );
}
