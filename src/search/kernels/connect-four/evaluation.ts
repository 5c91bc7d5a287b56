import { closingRows, stride } from "./geometry";
import { foursAlong } from "./lines";

const LINE_WITH_ONE = 4;
const LINE_WITH_TWO = 8;
const THREAT = 16;
/** On top of `THREAT`, for one on a row that its owner gets when the board fills up. */
const WELL_PLACED_THREAT = 48;

// @inline
function linesAlong(tokens: u64, empty: u64, step: u64): i32 {
  const open = foursAlong(tokens | empty, step);
  const oneOfPair = tokens | (tokens >> step);
  const bothOfPair = tokens & (tokens >> step);
  const far = 2 * step;
  const withOne = oneOfPair | (oneOfPair >> far);
  const withTwo = bothOfPair | (bothOfPair >> far) | (oneOfPair & (oneOfPair >> far));
  return LINE_WITH_ONE * i32(popcnt(open & withOne)) + LINE_WITH_TWO * i32(popcnt(open & withTwo));
}

/** One side's prospects. Upright lines are left out, as one token always stops them. */
function prospects(tokens: u64, empty: u64, threats: u64, ownRows: u64): i32 {
  return (
    linesAlong(tokens, empty, stride) +
    linesAlong(tokens, empty, stride - 1) +
    linesAlong(tokens, empty, stride + 1) +
    THREAT * i32(popcnt(threats)) +
    WELL_PLACED_THREAT * i32(popcnt(threats & ownRows))
  );
}

/** @returns A guess at how far the mover is ahead; a well-placed threat is worth about 64. */
export function evaluate(
  mine: u64,
  theirs: u64,
  empty: u64,
  myThreats: u64,
  theirThreats: u64,
): i32 {
  const myRows = popcnt(empty) & 1 ? closingRows : ~closingRows;
  // A threat right above one of the opponent's seldom comes into play.
  return (
    prospects(mine, empty, myThreats & ~(theirThreats << 1), myRows) -
    prospects(theirs, empty, theirThreats & ~(myThreats << 1), ~myRows)
  );
}
