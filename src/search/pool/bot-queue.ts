import type { Subject } from "../limits.ts";
import { MAX_LEVEL } from "../searcher.ts";
import { FairShares } from "./fair-shares.ts";
import { SearchPool } from "./pool.ts";
import { SearchEngine } from "./search-engine.ts";
import { steadyNow } from "./task.ts";
import type { Threads } from "./threads.ts";

/** An owner who has had this much beyond their share waits for all the others. */
const MOST_EXCESS_MS = 500;
/** One who is owed this much, which is more than any one search takes, goes before all the others. */
const MOST_OWED_MS = 2000;
/** After this long, interruptions stop until a search that was in the way has finished. */
const LONGEST_INTERRUPTING_MS = 500;

/** A bot's turn to think about. */
export interface BotSearch extends Subject {
  readonly level: number;
  readonly timeMs: number;
  /** Who caused it, and so whose share of the time it uses. */
  readonly owner: string;
  /** Ends it, so that it throws the signal's reason. */
  readonly signal: AbortSignal;
}

/** A bot's move, and the time that it was thought about. */
export interface TimedMove {
  readonly move: string;
  readonly spentMs: number;
}

interface Job extends BotSearch {
  readonly engine: SearchEngine;
  readonly resolve: (move: TimedMove) => void;
  readonly reject: (reason: unknown) => void;
  /** Another search has wanted its thread, whether or not it got it. */
  wasInTheWay: boolean;
  isInterrupted: boolean;
}

/**
 * Runs searches that must have their full time, however long they wait for it. Owners get equal
 * shares. Within those, a lower level goes first and interrupts a higher one, since it is far quicker.
 */
export class BotQueue {
  readonly threads: Threads;
  readonly #pool: SearchPool;
  readonly #shares = new FairShares();
  /** By owner, oldest first. */
  readonly #waiting = new Map<string, Job[]>();
  readonly #running = new Set<Job>();
  #interruptingSince: number | null = null;

  /** @param threads - For this queue alone. */
  constructor(threads: Threads) {
    this.threads = threads;
    this.#pool = new SearchPool(threads);
  }

  /**
   * A search that is interrupted is made again from its start.
   * @throws If the search is ended, or its thread fails twice.
   */
  choose(search: BotSearch): Promise<TimedMove> {
    const { owner, signal } = search;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const engine = new SearchEngine({ pool: this.#pool }).setPosition(search);
      const job = { ...search, engine, resolve, reject, wasInTheWay: false, isInterrupted: false };
      signal.addEventListener("abort", () => {
        reject(signal.reason);
        this.#dequeue(job);
        engine.stop();
      });
      if (!this.#owners().has(owner)) this.#shares.enter(owner);
      this.#waiting.set(owner, [...(this.#waiting.get(owner) ?? []), job]);
      this.#dispatch();
    });
  }

  #dispatch(): void {
    for (let next = this.#next(); next; next = this.#next()) {
      if (this.#running.size === this.threads.count) {
        this.#makeRoomFor(next);
        return;
      }
      this.#dequeue(next);
      void this.#run(next);
    }
  }

  #next(): Job | undefined {
    const oldest = [...this.#waiting.values()].flatMap((jobs) => jobs.slice(0, 1));
    const excessOf = ({ owner }: Job): number => this.#shares.excessOf(owner);
    return oldest.sort((a, b) => this.#rankOf(a) - this.#rankOf(b) || excessOf(a) - excessOf(b))[0];
  }

  /** The lowest goes first. */
  #rankOf({ owner, level }: Job): number {
    const excessMs = this.#shares.excessOf(owner);
    if (excessMs > MOST_EXCESS_MS) return MAX_LEVEL + 1;
    return excessMs < -MOST_OWED_MS ? 0 : level;
  }

  #makeRoomFor(next: Job): void {
    const running = [...this.#running];
    const inTheWay = running.findLast(
      (job) =>
        job.owner !== next.owner &&
        job.level > next.level &&
        this.#rankOf(job) > this.#rankOf(next),
    );
    if (!inTheWay || running.some(({ isInterrupted }) => isInterrupted)) return;
    inTheWay.wasInTheWay = true;
    this.#interruptingSince ??= steadyNow();
    if (steadyNow() - this.#interruptingSince > LONGEST_INTERRUPTING_MS) return;
    inTheWay.isInterrupted = true;
    inTheWay.engine.stop();
  }

  async #run(job: Job): Promise<void> {
    const { engine, level, timeMs, owner, signal } = job;
    const startedAt = steadyNow();
    job.isInterrupted = false;
    this.#running.add(job);
    const move = await engine.chooseMove(level, { timeMs }).catch(job.reject);
    const spentMs = steadyNow() - startedAt;
    if (move && job.isInterrupted && !signal.aborted)
      this.#waiting.set(owner, [job, ...(this.#waiting.get(owner) ?? [])]);
    else {
      this.#shares.charge(owner, spentMs, this.#owners().size);
      if (job.wasInTheWay) this.#interruptingSince = null;
      if (move) job.resolve({ move, spentMs });
    }
    this.#running.delete(job);
    this.#dispatch();
  }

  #dequeue(job: Job): void {
    const others = this.#waiting.get(job.owner)?.filter((other) => other !== job) ?? [];
    if (others.length > 0) this.#waiting.set(job.owner, others);
    else this.#waiting.delete(job.owner);
  }

  /** Those who have a search running or waiting. */
  #owners(): Set<string> {
    return new Set([...this.#waiting.keys(), ...[...this.#running].map(({ owner }) => owner)]);
  }
}
