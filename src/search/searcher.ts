import type { Random } from "../engine/random.ts";
import type { Move, Position, Rules } from "../engine/rules.ts";

export const MIN_LEVEL = 1;
export const MAX_LEVEL = 10;

/** A guess between -1 and 1 is reported in this many steps each way. */
export const GUESS_STEPS = 100;
/** The table mostly holds a proven line already. Where it does not, the line is cut short after this much work. */
export const MAX_LINE_NODES = 200_000;

/** When a search must end. It then answers with the best that it has found. */
export interface Budget {
  /** A ceiling on wall time. */
  readonly timeMs: number;
  /** Polled about once a millisecond; true ends the search early. */
  readonly interrupted: () => boolean;
  /** A limit on work. With it, nothing is used of earlier searches, and an analysis's chance is seeded. */
  readonly nodes?: number | undefined;
  /** Spends nothing on `line`, which may then end after the best move. */
  readonly skipsLine?: boolean;
  /** Proves no more than win, draw or loss. An exact score then has only the right sign. */
  readonly weak?: boolean | undefined;
}

/** Lets a search run to its end. */
export const NO_LIMIT: Budget = { timeMs: Infinity, interrupted: () => false };

/** A move's worth to the mover. `exact` is true only for a proven value. */
export interface ScoredMove<AnyMove = Move> {
  readonly move: AnyMove;
  readonly score: number;
  readonly exact: boolean;
}

/** What a search found. */
export interface Analysis<AnyMove = Move> {
  readonly best: AnyMove;
  /** For the mover: above 0 is good. */
  readonly score: number;
  readonly exact: boolean;
  /** Plies looked ahead by the deepest search that finished. */
  readonly depth: number;
  readonly nodes: number;
  /** The expected play, starting with `best`. */
  readonly line: readonly AnyMove[];
  /** Every legal move, best first, when asked for. */
  readonly moves?: readonly ScoredMove<AnyMove>[];
  /** With a limit on nodes: false if the search was cut short before it, so that another may differ. */
  readonly repeatable?: boolean;
}

/** Searches positions of one rule set. Calls block, and take only unfinished positions. */
export interface Searcher {
  /** About how fast it searches. This turns a time into an amount of work that is the same on every machine. */
  readonly nodesPerMs: number;
  /**
   * Finds the best move and its score; with `all`, every move's score.
   * @param distinct - The moves to search; by default all. Any other must be worth the same as one of these.
   */
  analyse(position: Position, budget: Budget, all: boolean, distinct?: Move[]): Analysis;
  /** Picks a bot's move at a level from `MIN_LEVEL` to `MAX_LEVEL`, varied by `random`. */
  choose(position: Position, level: number, budget: Budget, random: Random): Move;
}

/**
 * Returns a tuned searcher for the rule sets that it serves, and null for all others. The call is
 * cheap: tables are made on first use and shared by every searcher of the thread.
 */
export type SearcherFactory = (rules: Rules) => Searcher | null;
