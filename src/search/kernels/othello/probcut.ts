// ProbCut skips a deep search when a shallow one scores far outside the window.

// The standard deviation between the two scores, in eighths of a disc, as measured on self-play. It
// grows with the plies left out and towards the end of the game, and shrinks with the plies seen.
const BASE_ERROR: i32 = 13;
const MAX_PLIES_SEEN: i32 = 7;
const MAX_PLIES_SKIPPED: i32 = 12;
const TYPICAL_EMPTIES: i32 = 44;
const EMPTIES_OFFSET: i32 = 4;

/** A cut needs this many tenths of a standard deviation. */
const CONFIDENCE: i32 = 12;
/** In a search to the end of the game: this many, and more for each ply of depth beyond it. */
const ENDING_CONFIDENCE: i32 = 8;
const CONFIDENCE_STEP: i32 = 4;
/** Such a search is predicted by one of this fraction of its depth; any other by one of half. */
const ENDING_REDUCTION: i32 = 4;

/** The evaluation alone must clear its margin by half as much again. */
export function staticMargin(depth: i32, empties: i32): i32 {
  const margin = cutMargin(depth, 0, empties);
  return margin + (margin >> 1);
}

/** @returns The depth of the search that stands in for a deep one. It ends on the same side. */
export function shallowDepth(depth: i32, empties: i32): i32 {
  if (depth >= empties) return ((empties / ENDING_REDUCTION) & ~1) + (empties & 1);
  return ((depth >> 1) & ~1) + (depth & 1);
}

/** @returns How far outside the window the score at depth `shallow` must be. */
export function cutMargin(depth: i32, shallow: i32, empties: i32): i32 {
  const skipped = min(min(depth, empties) - shallow, MAX_PLIES_SKIPPED);
  const error = BASE_ERROR - min(shallow, MAX_PLIES_SEEN) + skipped + (skipped >> 1);
  const confidence =
    depth < empties ? CONFIDENCE : ENDING_CONFIDENCE + CONFIDENCE_STEP * (depth - empties);
  return (
    (error * confidence * (TYPICAL_EMPTIES + EMPTIES_OFFSET)) / (10 * (empties + EMPTIES_OFFSET))
  );
}
