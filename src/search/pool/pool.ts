import type { Move, Position, Rules } from "../../engine/rules.ts";
import type { Analysis } from "../searcher.ts";
import { type Batch, type Schedulable, SearchSchedule } from "./schedule.ts";
import { type Question, steadyNow, type Task } from "./task.ts";
import type { Threads } from "./threads.ts";

/** A position to think about, and for how long. */
export interface Search {
  readonly rules: Rules;
  /** Unfinished. */
  readonly position: Position;
  /** When the answer is due, by `steadyNow`. */
  readonly deadline: number;
  /** Ends the search, which then throws the signal's reason. */
  readonly signal: AbortSignal;
  /** It is one of `BackgroundSearches`, and so does not count as load. */
  readonly isBackground?: boolean;
  /** Is told, as the search gets a thread, how long it has waited for one. */
  readonly onStart?: ((waitedMs: number) => void) | undefined;
}

interface Job extends Schedulable, Pick<Search, "onStart"> {
  readonly task: Task;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (reason: unknown) => void;
  isCancelled?: boolean;
}

/**
 * Runs searches off the main thread, and shortens them so that all answer in time. Each caller
 * bounds how many it has under way.
 */
export class SearchPool {
  readonly threads: Threads;
  readonly #schedule: SearchSchedule<Job>;

  readonly #loadListeners: (() => void)[] = [];
  #foregroundCount = 0;

  constructor(threads: Threads) {
    this.threads = threads;
    this.#schedule = new SearchSchedule(threads.count);
  }

  /** How many searches are running or waiting, apart from those in the background. */
  get foregroundCount(): number {
    return this.#foregroundCount;
  }

  /** @param listener - Is told whenever `foregroundCount` has changed. */
  onLoadChange(listener: () => void): void {
    this.#loadListeners.push(listener);
  }

  /**
   * Searches for a bot's move.
   * @throws If the search is ended, or its thread fails twice.
   */
  choose(search: Search, level: number): Promise<Move> {
    return this.#ask(search, { level }) as Promise<Move>;
  }

  /**
   * Returns the best analysis found by the deadline, or before a bot needed the thread.
   * @param all - Whether to score every move.
   * @throws If the search is ended, or its thread fails twice.
   */
  analyse(search: Search, all: boolean): Promise<Analysis> {
    return this.#ask(search, { all }) as Promise<Analysis>;
  }

  #ask(search: Search, question: Question): Promise<unknown> {
    const load = search.isBackground ? 0 : 1;
    this.#addLoad(load);
    // A thread that crashed is replaced, so a second try is likely to succeed.
    return this.#enqueue(search, question)
      .catch(() => this.#enqueue(search, question))
      .finally(() => setImmediate(() => this.#addLoad(-load)));
  }

  #addLoad(change: number): void {
    if (change === 0) return;
    this.#foregroundCount += change;
    for (const listener of this.#loadListeners) listener();
  }

  async #enqueue(
    { rules, position, deadline, signal, onStart }: Search,
    question: Question,
  ): Promise<unknown> {
    signal.throwIfAborted();
    const stopAt = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
    const task = { kind: rules.kind, settings: rules.settings, position, question, stopAt };
    const timing = { isBot: "level" in question, askedAt: steadyNow(), deadline };
    let cancel = (): void => {};
    return new Promise((resolve, reject) => {
      const job: Job = { ...timing, task, resolve, reject, onStart };
      cancel = (): void => this.#cancel(job, signal.reason);
      signal.addEventListener("abort", cancel);
      this.#schedule.add(job);
      this.#dispatch();
    }).finally(() => signal.removeEventListener("abort", cancel));
  }

  #cancel(job: Job, reason: unknown): void {
    job.reject(reason);
    job.isCancelled = true;
    this.#schedule.withdraw(job);
    this.#dispatch();
  }

  #dispatch(): void {
    const starting = this.#schedule.start(steadyNow());
    for (const [{ task, isCancelled }, stopAt] of this.#schedule.stopTimes()) {
      Atomics.store(task.stopAt, 0, BigInt(isCancelled ? 0 : Math.ceil(stopAt)));
    }
    for (const batch of starting) void this.#run(batch);
  }

  async #run(batch: Batch<Job>): Promise<void> {
    for (const { onStart, askedAt } of batch) onStart?.(steadyNow() - askedAt);
    try {
      const answers = await this.threads.run(batch.map(({ task }) => task));
      for (const [index, job] of batch.entries()) job.resolve(answers[index]);
    } catch (error) {
      for (const job of batch) job.reject(error);
    }
    this.#schedule.finish(batch[0], steadyNow());
    this.#dispatch();
  }
}
