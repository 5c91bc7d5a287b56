import type { Sql } from "@prisma/client/runtime/client";
import type { ChangeNotifier } from "../change-notifier.ts";
import type { PrismaClient } from "./generated/sqlite/client.ts";

/** Both generated clients come from the same models, so one's type stands for either. */
export type Client = PrismaClient;

/** The SQL that differs between SQLite and PostgreSQL. */
export interface SqlDialect {
  /** Puts the rows of one statement in an order in which servers cannot deadlock over them. */
  inLockOrder<Row>(rows: Row[], keyOf: (row: Row) => string): Row[];
  /** A table with one row for each element of a JSON array, in a column named `value`. */
  elementsOf(json: string): Sql;
  /** The bytes that a text of hexadecimal digits spells. */
  bytesOfHex(text: Sql): Sql;
  /** The reverse of `bytesOfHex`. */
  hexOf(bytes: Sql): Sql;
  /** How many bytes the database takes on disk, without its write-ahead log. */
  sizeInBytes(): Sql;
  /** A join that looks up, for each row before it, the rows of `table` that pass the test. They are named `found`. */
  lookUp(table: Sql, test: Sql): Sql;
  /** Statements that keep other servers from taking the same lock until the transaction ends. */
  lock(key: number): Sql[];
  /** Statements that tell other servers of changed topics, if and when their transaction commits. */
  notify(topics: readonly string[]): Sql[];
}

/** What it takes to share the database with other servers. On SQLite there are none. */
export interface OtherServers {
  /** Gives what is in memory if only this server can have changed it, and else reads it again. */
  confirm<Known, Read>(known: Known, read: (known: Known) => Read): Known | Read;
  /** Gives a time that is allowed for another server's work, or 0 if there can be none. */
  allowFor(ms: number): number;
  /** Starts work that follows other servers' changes, if there can be any. */
  follow(start: () => void): void;
}

/** A connection to SQLite or to PostgreSQL: all that differs between them. */
export interface Driver extends SqlDialect {
  readonly client: Client;
  readonly otherServers: OtherServers;
  /** Runs work that uses `client`, `select` or `commit`, when that is safe. Urgent work passes any queue. */
  schedule<T>(work: () => Promise<T>, isUrgent?: boolean): Promise<T>;
  /** Runs a frequent query, with no dates or 64-bit integers in or out. */
  select<Row>(query: Sql): Promise<Row[]>;
  /**
   * Runs statements, whose parameters are text, as one durable transaction.
   * @param guard - Runs first. Unless it changes a row, the others do not run.
   * @returns Whether they ran.
   */
  commit(statements: readonly Sql[], guard?: Sql): Promise<boolean>;
  /** Runs after a group commit, before it is acknowledged. */
  afterGroupCommit(): Promise<void>;
  /** Removes the old copies of changed rows that a write-ahead log holds, if that is up to the server. */
  emptyLog(): Promise<void>;
  /** Starts passing on what other servers commit. */
  listen(notifier: ChangeNotifier): Promise<void>;
  close(): Promise<void>;
}
