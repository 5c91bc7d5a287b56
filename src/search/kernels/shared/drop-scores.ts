// In Connect Four, an exact score is 0 for a draw. A win is worth 1, and 1 more for each pair of cells that it
// leaves empty. A loss is the opponent's win, negated.

/** Beyond the score of any position, on any board. */
export const UNBOUNDED: i32 = 31;

/** @returns The score of a win that leaves `empties` cells; 0 if the board fills up before. */
// @inline
export function winLeaving(empties: i32): i32 {
  return max(0, (empties + 2) >> 1);
}
