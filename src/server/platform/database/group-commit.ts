import { setTimeout } from "node:timers/promises";
import type { Sql } from "@prisma/client/runtime/client";
import type { ChangeNotifier } from "../change-notifier.ts";
import { Batcher } from "./batcher.ts";
import { type BulkRow, compileRows } from "./bulk-rows.ts";
import type { SqlDialect } from "./driver.ts";
import { ConflictError, UnavailableError } from "./errors.ts";

/** SQLite commits with the event loop stopped, so a commit is kept to about this size. */
const ROWS_PER_COMMIT = 1000;
/** How long a commit is tried again while the database is locked or away. */
const RETRY_FOR_MS = 1500;
const RETRY_DELAY_MS = 100;
/** How long the database counts as failing after a commit was given up, unless another succeeds. */
const FAILURE_MEMORY_MS = 1000;

/** Rows that are stored together, or not at all. */
export interface Write {
  readonly rows: readonly BulkRow[];
  /** Are notified on every server once the rows are stored. */
  readonly topics?: readonly string[];
  /** Runs once the rows are stored, before anybody on this server is notified. */
  readonly onStored?: (() => void) | undefined;
  /**
   * Finds out whether a try whose reply was lost has stored the rows. Without it, a conflict with
   * such a try is reported as any other.
   */
  readonly isStored?: () => Promise<boolean>;
}

/** Writes that arrive together share one transaction, and so one wait for the disk. */
export class GroupCommit {
  readonly #batcher = new Batcher<Write, void>((writes) => this.#storeAll(writes), {
    maxWeight: ROWS_PER_COMMIT,
    weigh: ({ rows }) => rows.length,
  });
  readonly #retried = new WeakSet<Write>();
  #giveUpAt = Number.POSITIVE_INFINITY;
  #failingUntil = 0;

  constructor(
    private readonly dialect: SqlDialect,
    private readonly notifier: ChangeNotifier,
    private readonly commit: (statements: readonly Sql[]) => Promise<void>,
  ) {}

  /**
   * @returns Settles once the write is on disk.
   * @throws ConflictError if another writer was first; UnavailableError if the database is away.
   */
  add(write: Write): Promise<void> {
    return this.#batcher.add(write);
  }

  /** Whether a commit is overdue, or has just been given up. */
  get isFailing(): boolean {
    const now = performance.now();
    return now > this.#giveUpAt || now < this.#failingUntil;
  }

  /** @returns Settles once every write so far has its answer. */
  finished(): Promise<void> {
    return this.#batcher.finished();
  }

  /** If this throws, the batcher halves the writes until the bad one stands alone. */
  async #storeAll(writes: readonly Write[]): Promise<undefined[]> {
    const { statements, topics } = compileRows(
      writes.map(({ rows }) => rows),
      this.dialect,
    );
    for (const write of writes) if (write.topics) topics.push(...write.topics);
    try {
      await this.#commitWithRetries(writes, statements.concat(this.dialect.notify(topics)));
    } catch (error) {
      if (!(await this.#isOwnConflict(writes, error))) throw error;
    }
    for (const write of writes) write.onStored?.();
    this.notifier.notify(topics);
    return writes.map(() => undefined);
  }

  /** An earlier try may have committed and lost only its reply. A write then conflicts with itself. */
  async #isOwnConflict([write, ...others]: readonly Write[], error: unknown): Promise<boolean> {
    if (!(error instanceof ConflictError) || others.length > 0 || !write?.isStored) return false;
    return this.#retried.has(write) && write.isStored();
  }

  async #commitWithRetries(writes: readonly Write[], statements: readonly Sql[]): Promise<void> {
    this.#giveUpAt = performance.now() + RETRY_FOR_MS;
    for (let isRetry = false; ; isRetry = true) {
      try {
        await this.commit(statements);
        return this.#endTries(false);
      } catch (error) {
        const isUnavailable = error instanceof UnavailableError;
        if (!isUnavailable || (isRetry && performance.now() > this.#giveUpAt)) {
          this.#endTries(isUnavailable);
          throw error;
        }
      }
      for (const write of writes) this.#retried.add(write);
      await setTimeout(RETRY_DELAY_MS);
    }
  }

  #endTries(isGivenUp: boolean): void {
    this.#giveUpAt = Number.POSITIVE_INFINITY;
    this.#failingUntil = isGivenUp ? performance.now() + FAILURE_MEMORY_MS : 0;
  }
}
