import { setMaxListeners } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { ChangeNotifier, Subscription } from "./change-notifier.ts";

/** A job that is woken often still rests this long, and then does the work of many changes at once. */
const SHORTEST_PAUSE_MS = 25;

/** Background work that every server repeats until it stops. */
export interface Job {
  /** The pause between two runs. */
  readonly pauseMs: number;
  /** Topics whose change cuts the pause short. */
  readonly wakeOn?: readonly string[];
  /** Is logged when a run fails, unless the one before it failed too. */
  readonly failureMessage: string;
  /** Does a bounded amount of work. Giving `"more"` asks to be run again without a pause. */
  run(): Promise<unknown>;
}

/** Runs background jobs. */
export class Jobs {
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>[] = [];
  /** Null once jobs may run. */
  #held: Job[] | null = [];

  constructor(
    private readonly notifier: ChangeNotifier,
    private readonly log: Logger,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Runs a job once the server is ready, and again after each pause. */
  start(job: Job): void {
    if (this.#held) this.#held.push(job);
    else this.#running.push(this.#repeat(job));
  }

  /** Says that the server is ready. */
  release(): void {
    this.#running.push(...(this.#held ?? []).map((job) => this.#repeat(job)));
    this.#held = null;
  }

  /** Ends all jobs, and waits for the runs under way. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running);
  }

  async #repeat(job: Job): Promise<void> {
    const { signal } = this.#stopping;
    const wakeUps = job.wakeOn === undefined ? null : this.notifier.subscribe(...job.wakeOn);
    signal.addEventListener("abort", () => wakeUps?.close());
    let isFailing = false;
    while (!signal.aborted) {
      let hasMore = false;
      try {
        hasMore = (await job.run()) === "more";
        isFailing = false;
      } catch (err) {
        if (!isFailing) this.log.error({ err }, job.failureMessage);
        isFailing = true;
      }
      await (hasMore ? setImmediate() : this.#pause(job.pauseMs, isFailing ? null : wakeUps));
    }
  }

  async #pause(ms: number, wakeUps: Subscription | null): Promise<void> {
    const { signal } = this.#stopping;
    await sleep(wakeUps ? SHORTEST_PAUSE_MS : ms, null, { signal }).catch(() => {});
    if (!wakeUps) return;
    const timer = setTimeout(() => wakeUps.notify(), ms);
    await wakeUps.changed();
    clearTimeout(timer);
  }
}
