import { stride, width } from "./geometry";

/** @returns How early to try a move: higher is sooner. */
// @inline
export function rankMove(cell: u64, threats: u64, theirThreats: u64): i32 {
  const offCentre = abs(2 * (i32(ctz(cell)) / i32(stride)) - width + 1);
  return 100 * i32(popcnt(threats & ~(theirThreats << 1))) - offCentre;
}
