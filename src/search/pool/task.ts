// What passes between the main thread and a worker.
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { Position } from "../../engine/rules.ts";

/** A bot's move at a level, or an analysis of the best move or of all. */
export type Question = { readonly level: number } | { readonly all: boolean };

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
