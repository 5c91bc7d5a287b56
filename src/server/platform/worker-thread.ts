import type { Piscina } from "piscina";
import { NICE_INCREMENT, startThreadPool, type ThreadPoolOptions } from "../../thread-pool.ts";
import { ApiError } from "./api-error.ts";

const IDLE_MS = 30_000;
const MAX_WAITING = 200;

const BUSY = new ApiError(
  "busy",
  "The server has all the work of this kind that it can take. Try again shortly.",
);

/**
 * One thread for work that would hold up the event loop. It starts with the first task, and ends when
 * it has been idle. Piscina's own timer would hand a task to a thread that is ending.
 */
export class WorkerThread {
  readonly #options: ThreadPoolOptions;
  #piscina: Promise<Piscina> | null = null;
  #users = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  /** @param file - The built module, from the package's root. Its default export does the work. */
  constructor(
    private readonly file: string,
    options: ThreadPoolOptions = {},
  ) {
    this.#options = { idleTimeout: IDLE_MS, ...options };
  }

  /**
   * @param options - Another export to call, and memory to hand over instead of copying it.
   * @throws ApiError if too many tasks are waiting; another error if the thread fails, or is ended.
   */
  run<Answer>(
    task: unknown,
    options: { name?: string; transferList?: ArrayBuffer[] } = {},
  ): Promise<Answer> {
    return this.keptFor(async () => {
      this.#piscina ??= this.#start();
      const piscina = await this.#piscina;
      if (piscina.queueSize >= MAX_WAITING) throw BUSY;
      return piscina.run(task, options);
    });
  }

  /** Runs work whose tasks must all find the same thread, however long it pauses between them. */
  async keptFor<T>(work: () => Promise<T>): Promise<T> {
    this.#users++;
    clearTimeout(this.#idleTimer);
    try {
      return await work();
    } finally {
      if (--this.#users === 0)
        this.#idleTimer = setTimeout(() => void this.close(), this.#options.idleTimeout).unref();
    }
  }

  /** Ends the thread at once. A later task starts another. */
  async close(): Promise<void> {
    const piscina = this.#piscina;
    this.#piscina = null;
    clearTimeout(this.#idleTimer);
    await (await piscina)?.destroy();
  }

  #start(): Promise<Piscina> {
    return startThreadPool(this.file, {
      minThreads: 0,
      maxThreads: 1,
      niceIncrement: NICE_INCREMENT,
      ...this.#options,
      idleTimeout: Infinity,
    });
  }
}
