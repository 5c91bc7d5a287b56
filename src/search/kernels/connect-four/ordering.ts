// Which move to try first. The weights are those that gave the fewest nodes on random positions.
import { allCells, closingRows, height, MAX_CELLS, stride, width } from "./geometry";

const PER_THREAT = 100;
const FORCES_A_REPLY = 40;
const THREAT_TWO_ABOVE = 60;
const STACKS_ON_OWN_TOKEN = 15;
/** Playing right under a threat lets the opponent block it. */
const SPENDS_A_THREAT = -180;

const PER_HALF_COLUMN_OFF_CENTRE = -12;
const PER_ROW = 6;
const ON_CLOSING_ROW = 10;

const CELL_RANKS = memory.data(MAX_CELLS * sizeof<i32>(), sizeof<i32>());

/** Works out the part of a move's rank that depends only on its cell, for the present geometry. */
export function rankCells(): void {
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < height; row++) {
      const bit = column * i32(stride) + row;
      const rank =
        PER_HALF_COLUMN_OFF_CENTRE * abs(2 * column - width + 1) +
        PER_ROW * row +
        ON_CLOSING_ROW * i32((closingRows >> bit) & 1);
      store<i32>(CELL_RANKS + bit * sizeof<i32>(), rank);
    }
  }
}

/**
 * Returns how early to try the move: higher is sooner.
 * @param cell - Where the token lands.
 * @param mine - The mover's tokens before the move.
 * @param oldThreats - The mover's threats before it.
 * @param threats - The mover's threats after it.
 * @param replies - The opponent's safe answers.
 */
// @inline
export function rankMove(
  cell: u64,
  mine: u64,
  oldThreats: u64,
  threats: u64,
  theirThreats: u64,
  replies: u64,
): i32 {
  const withRoomAbove = (allCells >> 1) & (allCells >> 2);
  return (
    load<i32>(CELL_RANKS + usize(ctz(cell)) * sizeof<i32>()) +
    PER_THREAT * i32(popcnt(threats & ~(theirThreats << 1))) +
    FORCES_A_REPLY * i32((threats & replies) !== 0) +
    THREAT_TWO_ABOVE * i32((threats & (cell << 2)) !== 0) +
    STACKS_ON_OWN_TOKEN * i32((cell & (mine << 1) & withRoomAbove) !== 0) +
    SPENDS_A_THREAT * i32((oldThreats & (cell << 1)) !== 0)
  );
}
