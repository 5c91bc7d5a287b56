import { setTimeout } from "node:timers/promises";
import type { Write } from "../../games/game-change.ts";
import { topicsOf } from "../../games/listings.ts";
import { statementsFor } from "../../games/repository/game-rows.ts";
import type { LogReader } from "../../games/repository/log-reader.ts";
import { Batcher } from "./batcher.ts";
import type { Database } from "./database.ts";
import { ConflictError, UnavailableError } from "./errors.ts";

/** SQLite commits with the event loop stopped. Each write counts as one event more than it has. */
const EVENTS_PER_COMMIT = 1000;
/** How long a commit is tried again while the database is locked or away. */
const PATIENCE_MS = 1500;
const RETRY_DELAY_MS = 100;
/** How long the database counts as failing after a commit was given up, unless another succeeds. */
const FAILURE_MEMORY_MS = 1000;

/** Group commit: writes that arrive together share one transaction, and so one wait for the disk. */
export class LogWriter {
  readonly #database: Database;
  readonly #reader: LogReader;
  #giveUpAt = Number.POSITIVE_INFINITY;
  #failingUntil = 0;
  readonly #batcher = new Batcher<Write, void>((writes) => this.#commit(writes, false), {
    maxWeight: EVENTS_PER_COMMIT,
    weigh: ({ games }) => games.reduce((sum, { events }) => sum + events.length, 1),
  });

  /**
   * @param database - Where the logs are.
   * @param reader - Settles commits whose outcome is unknown.
   */
  constructor(database: Database, reader: LogReader) {
    this.#database = database;
    this.#reader = reader;
  }

  /**
   * @param write - Stored whole or not at all.
   * @returns Settles once it is on disk.
   * @throws ConflictError if another writer was first; UnavailableError if the database is away.
   */
  write(write: Write): Promise<void> {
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

  async #commit(writes: readonly Write[], mayBeStored: boolean): Promise<(undefined | Error)[]> {
    const { error, retried } = await this.#transact(writes);
    if (!error || error instanceof UnavailableError) return writes.map(() => error);

    // One bad write must not fail the others, so the batch is halved until it stands alone.
    const inDoubt = mayBeStored || retried;
    const [only] = writes;
    if (!only || writes.length > 1) {
      const half = writes.length >> 1;
      const first = await this.#commit(writes.slice(0, half), inDoubt);
      return [...first, ...(await this.#commit(writes.slice(half), inDoubt))];
    }
    if (!inDoubt || !(error instanceof ConflictError)) return [error];
    // An earlier try may have committed and lost only its reply. Then it is what we conflict with.
    return [await this.#isStored(only).then((stored) => (stored ? undefined : error), asError)];
  }

  async #transact(
    writes: readonly Write[],
  ): Promise<{ error: Error | undefined; retried: boolean }> {
    const statements = statementsFor(this.#database, writes);
    const topics = this.#database.shared
      ? writes.flatMap(({ games }) => games.flatMap(topicsOf))
      : [];
    this.#giveUpAt = performance.now() + PATIENCE_MS;
    for (let retried = false; ; retried = true) {
      const error = await this.#database
        .transact(statements, topics)
        .then(() => undefined, asError);
      const isLastTry = retried && performance.now() > this.#giveUpAt;
      const isUnavailable = error instanceof UnavailableError;
      if (!isUnavailable || isLastTry) {
        this.#giveUpAt = Number.POSITIVE_INFINITY;
        this.#failingUntil = isUnavailable ? performance.now() + FAILURE_MEMORY_MS : 0;
        return { error, retried };
      }
      await setTimeout(RETRY_DELAY_MS);
    }
  }

  async #isStored({ games: [game] }: Write): Promise<boolean> {
    if (!game) return true;
    const stored = await this.#reader.readPage(game.id, game.before?.version ?? 0);
    if (!game.after) return stored === null;
    // A write is stored whole or not at all, so its first event tells.
    return JSON.stringify(stored?.[0]) === JSON.stringify(game.events[0]);
  }
}

function asError(error: unknown): Error {
  return error instanceof Error ? error : new Error(String(error));
}
