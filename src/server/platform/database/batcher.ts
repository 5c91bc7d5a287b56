import { setImmediate } from "node:timers/promises";
import { UnavailableError } from "./errors.ts";

const MAX_WAITING = 50_000;
const MAX_GATHERING_TURNS = 6;

/** How much one batch may hold. A job that is heavier than that runs alone. */
export interface BatchSize<Job> {
  readonly maxWeight: number;
  readonly weigh: (job: Job) => number;
}

/** For looking up one key in each job. Prisma takes 999 parameters in one query. */
export const KEY_LOOKUPS: BatchSize<string> = { maxWeight: 500, weigh: () => 1 };

interface Waiting<Job, Answer> {
  readonly job: Job;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gathers jobs that arrive together and runs them as one. No timer holds up a lone job: a batch
 * starts at the first turn of the event loop that brings no new job.
 */
export class Batcher<Job, Answer> {
  readonly #run: (jobs: Job[]) => Promise<(Answer | Error)[]>;
  readonly #size: BatchSize<Job>;
  readonly #waiting: Waiting<Job, Answer>[] = [];
  #draining: Promise<void> | null = null;

  /**
   * @param run - Answers each job in order; an `Error` in a job's place fails that job alone. If it
   * throws anything but `UnavailableError`, it is given the same jobs again in smaller batches.
   */
  constructor(run: (jobs: Job[]) => Promise<(Answer | Error)[]>, size: BatchSize<Job>) {
    this.#size = size;
    this.#run = run;
  }

  /**
   * @param job - Runs in a batch that starts after this call, never in one already under way.
   * @returns Its answer.
   * @throws UnavailableError if too many jobs are waiting.
   */
  add(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length >= MAX_WAITING) throw new UnavailableError("too much is waiting");
      this.#waiting.push({ job, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** @returns Settles once every job added so far is answered. */
  async finished(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await this.#gather();
      const batch = this.#takeBatch();
      const answers = await this.#runIsolatingFailures(batch.map(({ job }) => job));
      batch.forEach(({ resolve, reject }, index) => {
        const answer = answers[index] as Answer | Error;
        if (answer instanceof Error) reject(answer);
        else resolve(answer);
      });
    }
    this.#draining = null;
  }

  #takeBatch(): Waiting<Job, Answer>[] {
    const { maxWeight, weigh } = this.#size;
    let weight = 0;
    const firstLeft = this.#waiting.findIndex(({ job }, index) => {
      weight += weigh(job);
      return index > 0 && weight > maxWeight;
    });
    return this.#waiting.splice(0, firstLeft < 0 ? this.#waiting.length : firstLeft);
  }

  /** One job, such as the read of a damaged game, must not fail the rest, so a batch is halved. */
  async #runIsolatingFailures(jobs: Job[]): Promise<(Answer | Error)[]> {
    try {
      return await this.#run(jobs);
    } catch (error) {
      if (jobs.length === 1 || error instanceof UnavailableError)
        return jobs.map(() => error as Error);
      const half = jobs.length >> 1;
      const first = await this.#runIsolatingFailures(jobs.slice(0, half));
      return [...first, ...(await this.#runIsolatingFailures(jobs.slice(half)))];
    }
  }

  /** Each turn of the event loop reads the requests that have come in, and an idle turn is instant. */
  async #gather(): Promise<void> {
    for (
      let turns = 0, count = 0;
      turns < MAX_GATHERING_TURNS && count < this.#waiting.length;
      turns++
    ) {
      count = turns === 0 ? 0 : this.#waiting.length;
      await setImmediate();
    }
  }
}
