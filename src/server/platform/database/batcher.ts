import { setImmediate } from "node:timers/promises";
import { UnavailableError } from "./errors.ts";

const MAX_WAITING = 50_000;
const MAX_GATHERING_TURNS = 6;

/** How much one batch may hold. A job that is heavier than that runs alone. */
interface BatchSize<Job> {
  readonly maxWeight: number;
  readonly weigh: (job: Job) => number;
}

/** Prisma takes 999 parameters in one query. */
const KEYS_PER_QUERY = 500;

/**
 * @param read - Gives the rows that have any of those keys.
 * @returns A function that finds the row with one key. Calls that come together share one query.
 */
export function batchedLookup<Row>(
  read: (keys: string[]) => Promise<readonly Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row | undefined> {
  const findAll = async (keys: string[]): Promise<(Row | undefined)[]> => {
    const byKey = new Map((await read(keys)).map((row) => [keyOf(row), row]));
    return keys.map((key) => byKey.get(key));
  };
  const batcher = new Batcher(findAll, { maxWeight: KEYS_PER_QUERY, weigh: () => 1 });
  return (key) => batcher.add(key);
}

/** @returns A function that runs the work once for all calls that come together, and after all of them. */
export function sharedRun<Answer>(work: () => Promise<Answer>): () => Promise<Answer> {
  const runForAll = async (calls: null[]): Promise<Answer[]> => {
    const answer = await work();
    return calls.map(() => answer);
  };
  const batcher = new Batcher(runForAll, { maxWeight: 0, weigh: () => 0 });
  return () => batcher.add(null);
}

/**
 * Runs jobs as one batch. If that fails, it runs each half in turn, until the bad job stands alone.
 * @param onFailure - Is given a job that fails alone, or all that the database was away for. It may throw, to skip the rest.
 */
export async function runInHalves<Job>(
  jobs: readonly Job[],
  run: (jobs: readonly Job[]) => Promise<void>,
  onFailure: (jobs: readonly Job[], error: unknown) => void,
): Promise<void> {
  try {
    await run(jobs);
  } catch (error) {
    if (jobs.length <= 1 || error instanceof UnavailableError) return onFailure(jobs, error);
    const half = jobs.length >> 1;
    await runInHalves(jobs.slice(0, half), run, onFailure);
    await runInHalves(jobs.slice(half), run, onFailure);
  }
}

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
  readonly #waiting: Waiting<Job, Answer>[] = [];
  #draining: Promise<void> | null = null;

  /** @param run - Answers each job in order. If it fails, it is given the jobs again by `runInHalves`. */
  constructor(
    private readonly run: (jobs: Job[]) => Promise<Answer[]>,
    private readonly size: BatchSize<Job>,
  ) {}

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
      await runInHalves(
        this.#takeBatch(),
        async (batch) => {
          const answers = await this.run(batch.map(({ job }) => job));
          for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer);
        },
        (failed, error) => {
          for (const { reject } of failed) reject(error);
        },
      );
    }
    this.#draining = null;
  }

  #takeBatch(): Waiting<Job, Answer>[] {
    const { maxWeight, weigh } = this.size;
    let weight = 0;
    const firstLeft = this.#waiting.findIndex(({ job }, index) => {
      weight += weigh(job);
      return index > 0 && weight > maxWeight;
    });
    return this.#waiting.splice(0, firstLeft < 0 ? this.#waiting.length : firstLeft);
  }

  /** Each turn of the event loop reads the requests that have come in. An idle turn takes no time. */
  async #gather(): Promise<void> {
    await setImmediate();
    let seen = 0;
    for (let turns = 1; turns < MAX_GATHERING_TURNS && seen < this.#waiting.length; turns++) {
      seen = this.#waiting.length;
      await setImmediate();
    }
  }
}
