import type { BulkRow } from "../database/bulk-rows.ts";
import type { Transaction } from "../database/database.ts";

/** Something that has happened, as one row of the feed. All its fields are stored as JSON. */
export interface FeedEntry {
  /** Such as `game-finished`. */
  readonly type: string;
  /** The id of what it happened to. */
  readonly subject: string;
}

/** An entry, with its row's place in the feed. */
export type Positioned<Entry> = Entry & { readonly position: number };

/** A consumer that has been started. */
export interface RunningConsumer {
  /**
   * Settles once it has dealt with every row that was stored before the call.
   * @throws ApiError if it is stuck; UnavailableError if the database is away.
   */
  catchUp(): Promise<void>;
  /** The position of the last row that it had dealt with, when this server last looked. */
  readonly cursor: number;
}

/** What a batch of entries stores: work for a transaction, or just hand-written rows, which cost far less. */
export type Writes = ((transaction: Transaction) => Promise<unknown>) | readonly BulkRow[];

/** Work that follows from the feed, such as ratings. It is given each entry once, and in order. */
export interface FeedConsumer<Entry extends FeedEntry = FeedEntry> {
  /** Names its cursor in the database, so it must never change. */
  readonly name: string;
  /** The types of entry that it is given. Rows of other types are skipped in SQL. */
  readonly types: readonly Entry["type"][];
  /** Gives the rows that account for all that was stored before its first run. The server serves nobody meanwhile. */
  backfill?(): Promise<readonly BulkRow[]>;
  /** The most entries that it takes at once, if they are dear. */
  readonly maxBatch?: number;
  /** How many entries a row of the feed counts as toward that; at least 1, which is the default. */
  weigh?(entry: Entry): number;
  /** While this is false it runs once a second, and not after each commit, which costs a busy server far less. */
  isEager?(): boolean;
  /**
   * Works out what a batch of entries changes, and stores nothing. It may be given them again.
   * @returns The writes, which run in the transaction that moves the cursor past the batch.
   */
  prepare(entries: readonly Positioned<Entry>[]): Promise<Writes>;
}

/** A consumer that fails again and again on one entry. */
export interface StuckConsumer {
  readonly consumer: string;
  /** Of that entry's row. */
  readonly position: number;
}
