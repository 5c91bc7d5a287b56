import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { ApiError } from "../api-error.ts";
import { runInHalves } from "../database/batcher.ts";
import { UnavailableError } from "../database/errors.ts";
import { Mutex } from "../mutex.ts";
import type { FeedRepository, Standing } from "./repository.ts";
import type {
  FeedConsumer,
  FeedEntry,
  Positioned,
  RunningConsumer,
  StuckConsumer,
} from "./types.ts";

/** The most rows that one read looks at, however few of them the consumer wants. */
const ROWS_PER_SCAN = 5000;

const DEFAULT_MAX_BATCH = 200;
const FAILURES_UNTIL_STUCK = 3;

const STUCK = new ApiError(
  "busy",
  "The server cannot bring this up to date, and will not give what is out of date. Its log has the cause. Try again later.",
);

/**
 * Runs one consumer. Every server does, and the cursor settles which of them deals with a batch:
 * it moves in the same transaction as the consumer's writes, and only from where it was read.
 */
export class ConsumerRunner implements RunningConsumer {
  readonly #stepping = new Mutex();
  #nextCatchUp: Promise<void> | null = null;
  #standing: Standing = { cursor: 0, head: 0 };
  /** How often in a row one entry has failed, and where it is. */
  #failures = { count: 0, position: 0 };

  constructor(
    readonly consumer: FeedConsumer,
    private readonly repository: FeedRepository,
    private readonly log: Logger,
  ) {}

  get cursor(): number {
    return this.#standing.cursor;
  }

  /** How many rows the consumer was behind at the last look. */
  get lag(): number {
    return Math.max(0, this.#standing.head - this.#standing.cursor);
  }

  /** Where it cannot get on, if anywhere. It goes on trying, since to skip a row is to lose it. */
  get stuckAt(): StuckConsumer | null {
    const { count, position } = this.#failures;
    const isStuck = count >= FAILURES_UNTIL_STUCK && position > this.#standing.cursor;
    return isStuck ? { consumer: this.consumer.name, position } : null;
  }

  /** @returns Where the consumer stands. A new one is first given its backfill and its cursor. */
  async readStanding(): Promise<Standing> {
    const { name, backfill } = this.consumer;
    const standing = await this.repository.standingOf(name);
    if (standing) return standing;
    await this.repository.createCursor(name, (await backfill?.()) ?? []);
    return this.readStanding();
  }

  /** @returns Whether there is more to do after one batch. */
  step(): Promise<boolean> {
    return this.#stepping.run(async () => {
      this.#standing = await this.readStanding();
      if (this.lag > 0) await this.#consumeBatch();
      return this.lag > 0;
    });
  }

  /** Callers that wait for the same turn share it. */
  catchUp(): Promise<void> {
    this.#nextCatchUp ??= this.#stepping.run(async () => {
      await setImmediate();
      this.#nextCatchUp = null;
      this.#standing = await this.readStanding();
      while (this.lag > 0) {
        const failures = this.#failures;
        await this.#consumeBatch().catch((error: unknown) => {
          // An entry that fails is tried again until the consumer is stuck. Any other fault is passed on.
          if (this.#failures === failures) throw error;
          if (this.stuckAt) throw STUCK;
        });
      }
    });
    return this.#nextCatchUp;
  }

  async #consumeBatch(): Promise<void> {
    const { types, weigh, maxBatch = DEFAULT_MAX_BATCH } = this.consumer;
    const { cursor, head } = this.#standing;
    const scanned = Math.min(head, cursor + ROWS_PER_SCAN);
    let weight = 0;
    const batch = (await this.repository.read(types, cursor, scanned, maxBatch)).filter((entry) => {
      const hasRoom = weight < maxBatch;
      weight += weigh?.(entry) ?? 1;
      return hasRoom;
    });
    // After a batch that is not full, the cursor also passes the rows of other types.
    const endOf = (last?: Positioned<FeedEntry>): number =>
      last && (last !== batch.at(-1) || weight >= maxBatch) ? last.position : scanned;
    await runInHalves(
      batch,
      (entries) => this.#deliver(batch, endOf(entries.at(-1))),
      ([entry], error) => this.#fail(entry?.position ?? scanned, error),
    );
  }

  /** Gives the consumer the entries from its cursor through `end`. Another server may have moved the cursor. */
  async #deliver(entries: readonly Positioned<FeedEntry>[], end: number): Promise<void> {
    const { cursor, head } = this.#standing;
    if (end <= cursor) return;
    const due = entries.filter(({ position }) => position > cursor && position <= end);
    const writes = due.length > 0 ? await this.consumer.prepare(due) : [];
    const isMoved = await this.repository.moveCursor(this.consumer.name, cursor, end, writes);
    this.#standing = { head, cursor: isMoved ? end : (await this.readStanding()).cursor };
  }

  #fail(position: number, err: unknown): never {
    if (err instanceof UnavailableError) throw err;
    const count = position === this.#failures.position ? this.#failures.count + 1 : 1;
    this.#failures = { count, position };
    if (count === FAILURES_UNTIL_STUCK)
      this.log.error({ err, ...this.stuckAt }, "A consumer of the feed is stuck");
    throw err;
  }
}
