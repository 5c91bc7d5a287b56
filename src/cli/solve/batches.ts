// What passes between `flipdrop solve` and its threads.
import type { SolveFlags } from "./command.ts";

/** Far more than a position with every move's score takes. */
export const MAX_LINE_LENGTH = 4096;

/** What holds for the whole file. */
export interface SolveSettings {
  readonly kind: string;
  readonly flags: SolveFlags;
  readonly timeMs: number;
}

/** Lines that follow each other in the file. */
export interface Batch {
  /** The first one's number, from 1. */
  readonly start: number;
  readonly lines: readonly string[];
  readonly isScoredFile: boolean;
}

/** The answers to a batch's first lines. A thread gives the rest back once it has worked for a while. */
export interface Answers {
  /** How many lines they cover. */
  readonly count: number;
  readonly hadTimeLeft: boolean;
  readonly text: string;
  readonly errors: number;
  readonly unsolved: number;
  /** Set, in place of all else, if the flags give no rules. */
  readonly refusal?: string;
}
