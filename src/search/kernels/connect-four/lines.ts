// Lines of four. Each question is asked once for each direction, given as a distance in bits.
import { stride } from "./geometry";

/** @returns The first cell of every four in a row that lies within `cells`. */
// @inline
export function foursAlong(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

/** @returns Whether `cells` hold four in a row. */
// @inline
export function hasFour(cells: u64): bool {
  const straight = foursAlong(cells, 1) | foursAlong(cells, stride);
  return (straight | foursAlong(cells, stride - 1) | foursAlong(cells, stride + 1)) !== 0;
}

// @inline
function coveredAlong(cells: u64, step: u64): u64 {
  const starts = foursAlong(cells, step);
  const halves = starts | (starts << step);
  return halves | (halves << (2 * step));
}

/** @returns Those of `cells` that are part of four in a row. */
// @inline
export function cellsInFours(cells: u64): u64 {
  const straight = coveredAlong(cells, 1) | coveredAlong(cells, stride);
  return straight | coveredAlong(cells, stride - 1) | coveredAlong(cells, stride + 1);
}

// @inline
function gapsAlong(tokens: u64, step: u64): u64 {
  const before = tokens << step;
  const after = tokens >> step;
  const pairBefore = before & (before << step);
  const pairAfter = after & (after >> step);
  return (
    (pairBefore & (after | (pairBefore << step))) | (pairAfter & (before | (pairAfter >> step)))
  );
}

/** @returns The threats of `tokens`: those `empty` cells that would give them four in a row. */
// @inline
export function threatsOf(tokens: u64, empty: u64): u64 {
  const straight = ((tokens << 1) & (tokens << 2) & (tokens << 3)) | gapsAlong(tokens, stride);
  return (straight | gapsAlong(tokens, stride - 1) | gapsAlong(tokens, stride + 1)) & empty;
}

/** @returns Those `playable` cells after which the owner of `threats` cannot win at once. */
// @inline
export function safeMoves(playable: u64, threats: u64): u64 {
  const forced = playable & threats;
  if ((forced & (forced - 1)) !== 0) return 0;
  return (forced !== 0 ? forced : playable) & ~(threats >> 1);
}
