import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { ApiError } from "../api-error.ts";
import { UnavailableError } from "../database/errors.ts";
import { Mutex } from "../mutex.ts";
import { BatchRetries } from "./batch-retries.ts";
import type { FeedRepository, Standing } from "./repository.ts";
import type {
  Cursor,
  FeedConsumer,
  FeedEntry,
  Positioned,
  RunningConsumer,
  StuckConsumer,
} from "./types.ts";

/** The most rows that one read looks at, however few of them the consumer wants. */
const ROWS_PER_SCAN = 5000;

const STUCK = new ApiError(
  "busy",
  "The server cannot bring this up to date, and will not give what is out of date. Its log has the cause. Try again later.",
);

/**
 * Runs one consumer. Every server does, and the cursor settles which of them deals with a batch:
 * it moves in the same transaction as the consumer's writes, and only from where it was read.
 */
export class ConsumerRunner implements RunningConsumer {
  readonly name: string;
  /** How many rows the consumer was behind at the last look. */
  lag = 0;
  readonly #rowRetries: BatchRetries;
  readonly #backfillRetries: BatchRetries;
  readonly #stepping = new Mutex();
  #nextCatchUp: Promise<void> | null = null;
  #cursor: Cursor = { position: 0, unread: null };

  constructor(
    private readonly consumer: FeedConsumer,
    private readonly repository: FeedRepository,
    log: Logger,
  ) {
    this.name = consumer.name;
    const onStuck = (err: unknown): void =>
      log.error({ err, ...this.stuckAt }, "A consumer of the feed is stuck");
    this.#rowRetries = new BatchRetries(onStuck, consumer.maxBatch);
    this.#backfillRetries = new BatchRetries(onStuck, consumer.maxBatch);
  }

  /** Where it cannot get on, if anywhere. It goes on trying, since to skip a row is to lose it. */
  get stuckAt(): StuckConsumer | null {
    const isStuck = this.#rowRetries.isStuck || this.#backfillRetries.isStuck;
    if (!isStuck) return null;
    return {
      consumer: this.name,
      position: this.#rowRetries.isStuck ? this.#cursor.position + 1 : null,
    };
  }

  /** @returns Where the consumer stands. Its cursor is created at the head of the feed if it has none. */
  async readStanding(): Promise<Standing> {
    const standing = await this.repository.standingOf(this.name);
    if (standing) return standing;
    await this.repository.createCursor(this.name, this.consumer.backfill);
    return this.readStanding();
  }

  /**
   * Deals with one batch of rows and, if that catches up with the feed, with one of the backfill.
   * @returns Whether there is more to do.
   */
  step(): Promise<boolean> {
    return this.#stepping.run(async () => {
      await this.#consumeBatch(await this.#loadCursor());
      if (this.lag > 0) return true;
      await this.#backfillRetries.attempt(() => this.#consumeStored());
      return this.#cursor.unread !== null;
    });
  }

  /** Callers that wait for the same turn share it. */
  catchUp(): Promise<void> {
    this.#nextCatchUp ??= this.#stepping.run(async () => {
      await setImmediate();
      this.#nextCatchUp = null;
      const head = await this.#loadCursor();
      while (this.#cursor.position < head) {
        await this.#consumeBatch(head).catch((error: unknown) => {
          if (error instanceof UnavailableError) throw error;
          // The cause is logged once, as the consumer becomes stuck.
          if (this.#rowRetries.isStuck) throw STUCK;
        });
      }
      if (this.#cursor.unread && this.#backfillRetries.isStuck) throw STUCK;
    });
    return this.#nextCatchUp;
  }

  /** @returns The position of the feed's head. */
  async #loadCursor(): Promise<number> {
    const { cursor, head } = await this.readStanding();
    this.#cursor = cursor;
    return head;
  }

  async #consumeBatch(head: number): Promise<void> {
    this.lag = Math.max(0, head - this.#cursor.position);
    await this.#rowRetries.attempt(() => this.#consumeRows(head));
    this.lag = Math.max(0, head - this.#cursor.position);
  }

  async #consumeRows(head: number): Promise<void> {
    const { types, backfill } = this.consumer;
    const { position, unread } = this.#cursor;
    if (position >= head) return;
    const { size } = this.#rowRetries;
    // A batch of one is the very next row, so that a consumer that is stuck knows on which.
    const through = Math.min(head, position + (size === 1 ? 1 : ROWS_PER_SCAN));
    const read = await this.repository.read(types, position, through, size);
    let weight = 0;
    const rows = read.filter((entry) => {
      const hasRoom = weight < size;
      weight += this.consumer.weigh?.(entry) ?? 1;
      return hasRoom;
    });
    // The backfill will read these subjects with such changes already made.
    const isLeftToBackfill = ({ type, subject }: FeedEntry): boolean | undefined =>
      unread !== null &&
      subject > unread.after &&
      subject <= unread.through &&
      backfill?.types.includes(type);
    await this.#deliver(
      rows.filter((entry) => !isLeftToBackfill(entry)),
      { position: weight < size ? through : (rows.at(-1)?.position as number) },
    );
  }

  async #consumeStored(): Promise<void> {
    const { types, backfill } = this.consumer;
    const { position, unread } = this.#cursor;
    if (!unread) return;
    if (!backfill) throw new Error(`${this.name} has lost its backfill before finishing it.`);
    const { entries, covered } = await backfill.read(unread, this.#backfillRetries.size);
    // What was read may or may not show a change that is still ahead of the cursor, so it is read
    // again once the cursor has passed that row.
    if (await this.repository.hasRowAbout(covered, position)) return;
    await this.#deliver(
      entries
        .filter(({ type }) => types.includes(type))
        .map((entry) => ({ ...entry, position: 0 })),
      { unread: covered.through === unread.through ? null : { ...unread, after: covered.through } },
    );
  }

  async #deliver(
    entries: readonly Positioned<FeedEntry>[],
    progress: Partial<Cursor>,
  ): Promise<void> {
    const next = { ...this.#cursor, ...progress };
    const writes = entries.length > 0 ? await this.consumer.prepare(entries) : [];
    const isMoved = await this.repository.moveCursor(this.name, this.#cursor, next, writes);
    if (isMoved) this.#cursor = next;
    else await this.#loadCursor();
  }
}
