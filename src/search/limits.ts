// What a caller may ask of a search, and the checks on it.
import type { Position, Rules } from "../engine/rules.ts";
import { MAX_LEVEL, MIN_LEVEL } from "./searcher.ts";

/** The longest that a bot thinks unless it is told otherwise. The server then answers within 2 s. */
export const BOT_TIME_MS = 1500;

export const USUAL_ANALYSIS_MS = 1000;

/** A position under its rules. Every game is one. */
export interface Subject {
  readonly rules: Rules;
  readonly position: Position;
}

/** How much to search. Without a limit, the search goes on until the position is solved. */
export interface AnalysisOptions {
  /** A ceiling on wall time. */
  readonly timeMs?: number | undefined;
  /** A limit on work, under which the same request always gives the same answer. */
  readonly nodes?: number | undefined;
  /** Scores every legal move. */
  readonly all?: boolean | undefined;
}

/** @throws RangeError if the game is over, or a limit makes no sense. */
export function checkSearch(
  { position }: Subject,
  { timeMs = 0, nodes = 1, level = MIN_LEVEL }: AnalysisOptions & { level?: number },
): void {
  if (!position) throw new TypeError("Give a game, or its rules and a position.");
  if (position.result) throw new RangeError("The game is over, so there is nothing to search.");
  if (typeof timeMs !== "number" || Number.isNaN(timeMs))
    throw new RangeError("timeMs must be a number.");
  if (!Number.isInteger(nodes) || nodes < 1)
    throw new RangeError("nodes must be a whole number from 1.");
  checkLevel(level);
}

/**
 * @param levels - One entry for each level, from the lowest.
 * @throws RangeError if there is no such level.
 */
export function levelIn<Style>(levels: readonly Style[], level: number): Style {
  checkLevel(level);
  return levels[level - MIN_LEVEL] as Style;
}

function checkLevel(level: number): void {
  if (!Number.isInteger(level) || level < MIN_LEVEL || level > MAX_LEVEL)
    throw new RangeError(`There is no level ${level}. Choose from ${MIN_LEVEL} to ${MAX_LEVEL}.`);
}
