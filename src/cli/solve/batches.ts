// What passes between `flipdrop solve` and its threads.
import type { Part } from "../positions/entries.ts";
import type { SolveFlags } from "./command.ts";

/** What holds for the whole file. */
export interface SolveSettings {
  readonly kind: string;
  readonly flags: SolveFlags;
  readonly timeMs: number;
}

/** The work for one trip to a thread. */
export interface Batch extends Part {
  /** Its first entry's place among all, from 1. */
  readonly start: number;
}

/** The answers to a batch's first entries. A thread gives the rest back once it has worked for a while. */
export interface Answers {
  /** How many entries they cover. */
  readonly count: number;
  readonly hadTimeLeft: boolean;
  readonly text: string;
  readonly errors: number;
  readonly unsolved: number;
}
