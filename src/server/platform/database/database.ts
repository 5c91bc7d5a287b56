import type { Sql } from "@prisma/client/runtime/client";
import type { PrismaClient } from "./generated/sqlite/client.ts";

/** Both generated clients come from the same models, so one's type stands for either. */
export type Client = PrismaClient;

/** Hears of commits made by other servers. */
export interface CommitListener {
  /** These games, and the lists of these players, have changed. */
  changed(topics: readonly string[]): void;
  /** Word may have been missed, so anything may have changed. */
  reconnected(): void;
}

/**
 * All that differs between SQLite and PostgreSQL. Failures come as `rethrowSorted` sorts them.
 */
export interface Database {
  /** Whether other servers may write to it, so that memory cannot be trusted without asking. */
  readonly shared: boolean;
  /** Runs queries that need no transaction. */
  use<T>(work: (client: Client) => Promise<T>): Promise<T>;
  /** Runs statements, whose parameters are text, as one durable transaction, and tells other servers of `topics`. */
  transact(statements: readonly Sql[], topics: readonly string[]): Promise<void>;
  /** A table with one row for each element of a JSON array, in a column named `value`. */
  elementsOf(json: string): Sql;
  /** Starts passing on what other servers commit. */
  listen(listener: CommitListener): Promise<void>;
  /** Throws `CorruptDatabaseError` if any query since it was opened has met damage. */
  checkIntact(): void;
  close(): Promise<void>;
}
