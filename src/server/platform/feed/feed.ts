import type { Platform } from "../platform.ts";
import { ConsumerRunner } from "./consumer-runner.ts";
import { FeedRepository, feedTopicOf } from "./repository.ts";
import type { FeedConsumer, FeedEntry, RunningConsumer, StuckConsumer } from "./types.ts";

/** A commit wakes the consumers of its rows at once. This pause covers a notification that is lost. */
const POLL_PAUSE_MS = 1000;
const PRUNE_PAUSE_MS = 5000;
const ROWS_PER_PRUNE = 2000;

/**
 * The durable feed (a transactional outbox). A change adds a `feedRow` in its own commit, and each
 * consumer deals with that row exactly once, across crashes and servers.
 */
export class Feed {
  readonly #repository: FeedRepository;
  readonly #runners: ConsumerRunner[] = [];

  constructor(private readonly platform: Platform) {
    const { database, jobs, metrics } = platform;
    this.#repository = new FeedRepository(database);
    metrics.gaugeBy(
      "consumer",
      "flipdrop_feed_lag_rows",
      "Rows of the feed that a consumer has yet to deal with.",
      () => this.#runners.map(({ consumer, lag }) => [consumer.name, lag]),
    );
    jobs.start({
      pauseMs: PRUNE_PAUSE_MS,
      failureMessage: "The feed cannot be pruned",
      run: async () => (await this.#repository.prune(ROWS_PER_PRUNE)) && "more",
    });
  }

  /** Runs a consumer until the server stops. A new one starts at the head of the feed. */
  consume<Entry extends FeedEntry>(consumer: FeedConsumer<Entry>): RunningConsumer {
    const runner = new ConsumerRunner(consumer, this.#repository, this.platform.log);
    this.#runners.push(runner);
    let restsUntil = 0;
    this.platform.jobs.start({
      pauseMs: POLL_PAUSE_MS,
      wakeOn: consumer.types.map(feedTopicOf),
      failureMessage: `The feed's consumer ${consumer.name} has failed, and will try again`,
      async run(): Promise<unknown> {
        if (consumer.isEager?.() === false && performance.now() < restsUntil) return null;
        if (await runner.step()) return "more";
        restsUntil = performance.now() + POLL_PAUSE_MS;
        return null;
      },
    });
    return runner;
  }

  /** @returns Settles once every consumer has a cursor, and so misses nothing that is stored from then on. */
  async ready(): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.readStanding()));
  }

  /**
   * Settles once every consumer has dealt with all that was stored before the call.
   * @throws ApiError if one is stuck; UnavailableError if the database is away.
   */
  async catchUp(): Promise<void> {
    for (const runner of this.#runners) await runner.catchUp();
  }

  /** Deletes the rows that every consumer has dealt with now, and not some seconds later. */
  async prune(): Promise<void> {
    while (await this.#repository.prune(ROWS_PER_PRUNE)) await this.platform.slicer.giveWay();
  }

  /** The consumers that cannot get past some entry. */
  get stuckConsumers(): StuckConsumer[] {
    return this.#runners.flatMap(({ stuckAt }) => stuckAt ?? []);
  }
}
