import type { Subject } from "../limits.ts";
import type { SearchPool } from "./pool.ts";
import { SearchEngine } from "./search-engine.ts";
import { steadyNow } from "./task.ts";

/** On a server that is never idle, the search that has waited longest stops yielding after this. */
const MAX_YIELDING_MS = 5000;

const PUSHED_ASIDE = new Error("Another search needs the thread.");

/** A bot's move, and the time that it was thought about. */
export interface TimedMove {
  readonly move: string;
  readonly spentMs: number;
}

/** Searches that nobody waits for in a hurry. Each gets its full time, but only on a thread that nothing else needs. */
export class BackgroundSearches {
  readonly #pool: SearchPool;
  readonly #waiting: (() => void)[] = [];
  /** Those that run and would give way, oldest first. */
  readonly #yielding: AbortController[] = [];
  #running = 0;
  #starving: ReturnType<typeof setTimeout> | undefined;
  #isStarved = false;

  constructor(pool: SearchPool) {
    this.#pool = pool;
    pool.onLoadChange(() => this.#balance());
  }

  /**
   * A search that has to give way is made again from its start.
   * @throws If the search is ended, or its thread fails twice.
   */
  async choose(
    search: Subject & { readonly signal: AbortSignal },
    level: number,
    timeMs: number,
  ): Promise<TimedMove> {
    for (let isRetry = false; ; isRetry = true) {
      const own = new AbortController();
      const stop = (): void => own.abort(search.signal.reason);
      await this.#turn(own, isRetry);
      search.signal.addEventListener("abort", stop);
      const startedAt = steadyNow();
      try {
        search.signal.throwIfAborted();
        const move = await new SearchEngine({ pool: this.#pool, isBackground: true })
          .setPosition(search)
          .chooseMove(level, { timeMs, signal: own.signal });
        clearTimeout(this.#starving);
        this.#starving = undefined;
        return { move, spentMs: Math.floor(Math.min(steadyNow() - startedAt, timeMs)) };
      } catch (error) {
        if (error !== PUSHED_ASIDE) throw error;
      } finally {
        search.signal.removeEventListener("abort", stop);
        if (this.#yielding.includes(own)) this.#yielding.splice(this.#yielding.indexOf(own), 1);
        this.#running--;
        queueMicrotask(() => this.#balance());
      }
    }
  }

  #turn(own: AbortController, isRetry: boolean): Promise<void> {
    return new Promise((resolve) => {
      const start = (): void => {
        this.#running++;
        if (!this.#isStarved) this.#yielding.push(own);
        this.#isStarved = false;
        resolve();
      };
      if (isRetry) this.#waiting.unshift(start);
      else this.#waiting.push(start);
      this.#balance();
    });
  }

  #balance(): void {
    const room = this.#pool.threads.count - this.#pool.foregroundCount;
    while (this.#yielding.length > Math.max(0, room)) this.#yielding.pop()?.abort(PUSHED_ASIDE);
    while (this.#waiting.length > 0 && (this.#running < room || this.#isStarved))
      this.#waiting.shift()?.();
    if (this.#waiting.length === 0) return;
    this.#starving ??= setTimeout(() => {
      this.#starving = undefined;
      this.#isStarved = this.#waiting.length > 0;
      this.#balance();
    }, MAX_YIELDING_MS).unref();
  }
}
