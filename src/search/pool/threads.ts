import type { Piscina } from "piscina";
import { NICE_INCREMENT, startThreadPool } from "../../thread-pool.ts";
import { usableCores } from "./cpu-quota.ts";
import { type Task, timeLeftMs } from "./task.ts";

/** Each thread has tables of its own, so this bounds the memory of a large machine. */
const MAX_THREADS = 8;
const IDLE_MS = 60_000;
const MAX_HEAP_MB = 256;
/** A thread that overruns its time by this much is stuck, and is ended. */
const STUCK_AFTER_MS = 30_000;

interface ThreadOptions {
  /** By default one for each core within the CPU quota, less one for the main thread. */
  readonly count?: number;
  /** How long a thread keeps its tables with nothing to do. */
  readonly idleMs?: number;
  /** Whether they give way to the main thread, as they do by default. */
  readonly isNice?: boolean;
}

/** The worker threads. None runs, and their library is not loaded, until there is a task. */
export class Threads {
  readonly count: number;
  readonly #idleMs: number;
  readonly #isNice: boolean;
  #piscina: Promise<Piscina> | null = null;

  constructor({ count, idleMs = IDLE_MS, isNice = true }: ThreadOptions = {}) {
    this.count = count ?? Math.min(Math.max(usableCores() - 1, 1), MAX_THREADS);
    this.#idleMs = idleMs;
    this.#isNice = isNice;
  }

  /** @returns The threads that are alive. */
  async alive(): Promise<Piscina["threads"]> {
    return (await this.#piscina)?.threads ?? [];
  }

  /**
   * @param tasks - Searches for one thread to run in a row. At most `count` calls may run at once.
   * @returns Their answers.
   * @throws If the thread fails, or is ended.
   */
  async run(tasks: readonly Task[]): Promise<unknown[]> {
    this.#piscina ??= this.#start();
    const piscina = await this.#piscina;
    const stuck = new AbortController();
    const timeMs = Math.max(0, ...tasks.map(timeLeftMs));
    const timer = setTimeout(() => stuck.abort("The search is stuck."), timeMs + STUCK_AFTER_MS);
    return piscina.run(tasks, { signal: stuck.signal }).finally(() => clearTimeout(timer));
  }

  /** Ends every thread at once. A later task starts them afresh. */
  async end(): Promise<void> {
    const piscina = this.#piscina;
    this.#piscina = null;
    await (await piscina)?.destroy();
  }

  /** Like `end`, once the tasks that are under way have answered. */
  async close(): Promise<void> {
    const piscina = this.#piscina;
    this.#piscina = null;
    await (await piscina)?.close();
  }

  async #start(): Promise<Piscina> {
    const piscina = await startThreadPool<readonly Task[], unknown[]>(
      "dist/search/pool/worker.js",
      {
        minThreads: 0,
        maxThreads: this.count,
        idleTimeout: this.#idleMs,
        niceIncrement: this.#isNice ? NICE_INCREMENT : 0,
        resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
      },
    );
    // A thread that fails before it takes a task would leave that task waiting.
    return piscina.on("error", () => void this.end());
  }
}
