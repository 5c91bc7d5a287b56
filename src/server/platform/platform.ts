import type { Logger } from "pino";
import { BotQueue } from "../../search/pool/bot-queue.ts";
import { SearchPool } from "../../search/pool/pool.ts";
import { Threads } from "../../search/pool/threads.ts";
import type { Database } from "./database/database.ts";
import { Feed } from "./feed/feed.ts";
import { HttpServer } from "./http/http-server.ts";
import { ReceiptRepository } from "./idempotency/repository.ts";
import { Jobs } from "./jobs.ts";
import { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";
import { TimeSlicer } from "./time-slicer.ts";

/** What every feature is built on. */
export class Platform {
  readonly feed: Feed;
  readonly receipts: ReceiptRepository;
  readonly jobs: Jobs;
  readonly http: HttpServer;
  readonly metrics = new Metrics();
  readonly slicer = new TimeSlicer();
  readonly searchPool = new SearchPool(new Threads());
  /** For the bots of rated games and tournaments. It has threads of its own, so no flood of hurried searches reaches it. */
  readonly botQueue = new BotQueue(new Threads());
  readonly #threads = [this.searchPool.threads, this.botQueue.threads];
  readonly #closers: (() => unknown)[] = [];

  /** @param database - Open and migrated. Closing the platform closes it. */
  constructor(
    readonly database: Database,
    readonly settings: Settings,
    readonly log: Logger,
    /** `Date.now`, or a stand-in in tests that set the time. */
    readonly now: () => number = Date.now,
  ) {
    this.jobs = new Jobs(database.notifier, log);
    this.feed = new Feed(this);
    this.receipts = new ReceiptRepository(database, this.jobs, now);
    this.http = new HttpServer(this);
    this.metrics.gauge(
      "flipdrop_search_threads",
      "Search threads that are alive.",
      async () => (await Promise.all(this.#threads.map((some) => some.alive()))).flat().length,
    );
  }

  /** @param close - Ends a feature's own background work. The database is still open while it runs. */
  onClose(close: () => unknown): void {
    this.#closers.push(close);
  }

  /** Ends background work, finishes the writes under way and closes the database. */
  async close(): Promise<void> {
    await Promise.all([this.jobs.stop(), ...this.#closers.map((close) => close())]);
    await Promise.all(this.#threads.map((threads) => threads.end()));
    await this.database.close();
  }
}
