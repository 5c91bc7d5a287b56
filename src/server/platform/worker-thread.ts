import type { Piscina } from "piscina";
import { packageFile } from "../../package-files.ts";
import { NICE_INCREMENT } from "../../search/pool/threads.ts";
import { ApiError } from "./api-error.ts";

const IDLE_MS = 30_000;
const MAX_WAITING = 200;

const BUSY = new ApiError(
  "busy",
  "The server has all the work of this kind that it can take. Try again shortly.",
);

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** One thread for work that would hold up the event loop. It starts with the first task, and ends when it has been idle. */
export class WorkerThread {
  readonly #options: Options;
  #piscina: Promise<Piscina> | null = null;

  /** @param file - The built module, from the package's root. Its default export does the work. */
  constructor(file: string, options: Options = {}) {
    this.#options = { ...options, filename: packageFile(file) };
  }

  /**
   * @param options - Another export to call, and memory to hand over instead of copying it.
   * @throws ApiError if too many tasks are waiting; another error if the thread fails, or is ended.
   */
  async run<Answer>(
    task: unknown,
    options: { name?: string; transferList?: ArrayBuffer[] } = {},
  ): Promise<Answer> {
    this.#piscina ??= this.#start();
    const piscina = await this.#piscina;
    if (piscina.queueSize >= MAX_WAITING) throw BUSY;
    return piscina.run(task, options);
  }

  /** Ends the thread at once. */
  async close(): Promise<void> {
    await (await this.#piscina)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: NICE_INCREMENT,
      execArgv: [],
      recordTiming: false,
      ...this.#options,
    });
  }
}
