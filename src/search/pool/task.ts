// What passes from a `SearchEngine` to its pool, and on to a worker.
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { Position } from "../../engine/rules.ts";
import type { Subject } from "../limits.ts";

/** Makes a bot's move the same every time, unless it is stopped or runs out of time. */
export interface Repeatable {
  readonly seed: number;
  /** It does about as much work as fits in this time, however long that takes. */
  readonly workMs: number;
}

/** A bot's move at a level, or an analysis of the best move or of all. */
export type Question =
  | { readonly level: number; readonly repeatable?: Repeatable | undefined }
  | { readonly all: boolean; readonly nodes?: number | undefined };

/** A search's place among the others on shared threads. */
export interface Scheduling {
  /** Who caused it. One who has many searches waiting delays and shortens mostly their own. */
  readonly owner?: string | undefined;
  /** Is told, as the search gets a thread, how long it has waited for one. */
  readonly onStart?: ((waitedMs: number) => void) | undefined;
}

/** An unfinished position to think about, and for how long. */
export interface Search extends Subject, Scheduling {
  /** When the answer is due, by `steadyNow`. */
  readonly deadline: number;
  /** Makes it answer now. */
  readonly stop: AbortSignal;
  /** Ends it, so that it throws the signal's reason. */
  readonly signal: AbortSignal | undefined;
}

/** Threads that a `SearchEngine` runs on. */
export interface SearchRunner {
  /**
   * @returns A `Move` for a level, or else an `Analysis`.
   * @throws If the search is ended, or its thread fails twice.
   */
  run(search: Search, question: Question): Promise<unknown>;
}

/** One search. */
export interface Task {
  readonly kind: string;
  readonly settings: object;
  readonly position: Position;
  readonly question: Question;
  /** When to stop, by `steadyNow`: one number in shared memory, which the pool may change. */
  readonly stopAt: BigInt64Array;
}

/** Returns how long a search may still run; less than 0 once it is overdue. */
export function timeLeftMs({ stopAt }: Task): number {
  return Number(Atomics.load(stopAt, 0)) - steadyNow();
}

/** @returns Milliseconds on a clock that all threads share, and that is never set back. */
export function steadyNow(): number {
  return process.uptime() * MS_PER_SECOND;
}
