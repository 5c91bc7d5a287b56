import { type Batch, type Schedulable, SearchSchedule } from "./schedule.ts";
import { type Question, type Search, type SearchRunner, steadyNow, type Task } from "./task.ts";
import type { Threads } from "./threads.ts";

interface Job extends Schedulable, Pick<Search, "onStart"> {
  readonly task: Task;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (reason: unknown) => void;
  isStopped: boolean;
}

/**
 * Runs searches off the main thread, and shortens them so that all answer in time. Each caller
 * bounds how many it has under way.
 */
export class SearchPool implements SearchRunner {
  readonly threads: Threads;
  readonly #schedule: SearchSchedule<Job>;

  constructor(threads: Threads) {
    this.threads = threads;
    this.#schedule = new SearchSchedule(threads.count);
  }

  run(search: Search, question: Question): Promise<unknown> {
    // A thread that crashed is replaced, so a second try is likely to succeed.
    return this.#enqueue(search, question).catch(() => this.#enqueue(search, question));
  }

  async #enqueue(
    { rules, position, deadline, stop, signal, onStart, owner }: Search,
    question: Question,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const stopAt = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
    const task = { kind: rules.kind, settings: rules.settings, position, question, stopAt };
    const timing = { isBot: "level" in question, askedAt: steadyNow(), deadline, owner };
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        job.reject(signal?.reason);
        this.#schedule.withdraw(job);
        hurry();
      };
      const hurry = (): void => {
        job.isStopped = true;
        this.#dispatch();
      };
      const settling =
        (settle: (outcome: unknown) => void) =>
        (outcome: unknown): void => {
          signal?.removeEventListener("abort", cancel);
          stop.removeEventListener("abort", hurry);
          settle(outcome);
        };
      const ending = { resolve: settling(resolve), reject: settling(reject) };
      const job: Job = { ...timing, ...ending, task, onStart, isStopped: stop.aborted };
      signal?.addEventListener("abort", cancel);
      stop.addEventListener("abort", hurry);
      this.#schedule.add(job);
      this.#dispatch();
    });
  }

  #dispatch(): void {
    const starting = this.#schedule.start(steadyNow());
    for (const [{ task, isStopped }, stopAt] of this.#schedule.stopTimes()) {
      Atomics.store(task.stopAt, 0, BigInt(isStopped ? 0 : Math.ceil(stopAt)));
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
