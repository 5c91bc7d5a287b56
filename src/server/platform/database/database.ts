import type { Sql } from "@prisma/client/runtime/client";
import { ChangeNotifier } from "../change-notifier.ts";
import { type BulkRow, type Columns, compileRows, givenTable, type RowOf } from "./bulk-rows.ts";
import type { Client, Driver, OtherServers, SqlDialect } from "./driver.ts";
import { CorruptDatabaseError, classifyError, isPrismaError, UnavailableError } from "./errors.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { GroupCommit, type Write } from "./group-commit.ts";

export type { OtherServers };

/** On SQLite every other query waits for a transaction, so one that runs this long is rolled back. */
const LONGEST_TRANSACTION_MS = 5000;

/** A transaction under way. Services pass it on to repositories. */
export interface Transaction {
  readonly client: Prisma.TransactionClient;
  /** Stores hand-written rows, such as the feed's, in this transaction. Call it last: it may take a lock. */
  write(rows: readonly BulkRow[]): Promise<void>;
  /** Keeps other servers from taking the same lock until the transaction ends. */
  lock(key: number): Promise<void>;
  /** Wakes the subscribers to a topic, on every server, if and when the transaction commits. */
  notify(topic: string): void;
  /** Runs a function if and when the transaction has committed, before anybody on this server is notified. */
  afterCommit(action: () => void): void;
}

/**
 * The one way to the database, SQLite or PostgreSQL. Its failures are `ConflictError`,
 * `UnavailableError` and `CorruptDatabaseError`.
 */
export class Database {
  readonly notifier = new ChangeNotifier();
  readonly #groupCommit: GroupCommit;
  #corruption: CorruptDatabaseError | null = null;

  constructor(private readonly driver: Driver) {
    this.#groupCommit = new GroupCommit(driver, this.notifier, async (statements) => {
      await this.query(() => driver.commit(statements), true);
      await driver.afterGroupCommit();
    });
  }

  /** The SQL that differs between SQLite and PostgreSQL. */
  get dialect(): SqlDialect {
    return this.driver;
  }

  get otherServers(): OtherServers {
    return this.driver.otherServers;
  }

  /** Whether a group commit is overdue, or has just been given up. */
  get isFailing(): boolean {
    return this.#groupCommit.isFailing;
  }

  /**
   * Runs queries that need no transaction. `work` must wait for nothing but the client.
   * @param isUrgent - Lets it pass those that wait, as moves do.
   */
  query<T>(
    work: (client: Client, dialect: SqlDialect) => Promise<T>,
    isUrgent = false,
  ): Promise<T> {
    const driver = this.driver;
    return driver
      .schedule(() => work(driver.client, driver), isUrgent)
      .catch((error) => this.#fail(error));
  }

  /** Like `query`, for hand-written SQL that runs often, with no dates or 64-bit integers in or out. */
  select<Row>(query: Sql): Promise<Row[]> {
    return this.query(() => this.driver.select<Row>(query));
  }

  /** @returns The rows as a table named `given`, for a FROM clause. */
  tableOf<const Of extends Columns>(columns: Of, rows: readonly RowOf<Of>[]): Sql {
    return givenTable(this.driver, columns, rows);
  }

  /** @returns The ids as a table named `given`, with the one column `id`. */
  tableOfIds(ids: readonly string[]): Sql {
    const rows = ids.map((id) => ({ id }));
    return this.tableOf({ id: "text" }, rows);
  }

  /** @returns A join that looks up, for each row before it, the rows of `table` that pass the test. They are named `found`. */
  lookUp(table: Sql, test: Sql): Sql {
    return this.driver.lookUp(table, test);
  }

  /**
   * Runs work in a transaction of its own: the normal way to write.
   * @param work - Must wait for nothing but its transaction. If it throws, nothing is stored.
   * @returns What the work gives, once it is on disk.
   */
  async transaction<T>(
    work: (transaction: Transaction) => Promise<T>,
    timeoutMs = LONGEST_TRANSACTION_MS,
  ): Promise<T> {
    const driver = this.driver;
    const topics: string[] = [];
    const actions: (() => void)[] = [];
    let ownError: unknown;
    const run = async (client: Prisma.TransactionClient): Promise<T> => {
      const execute = async (statements: readonly Sql[]): Promise<void> => {
        for (const statement of statements) await client.$executeRaw(statement);
      };
      const transaction: Transaction = {
        client,
        write(rows: readonly BulkRow[]): Promise<void> {
          const compiled = compileRows([rows], driver);
          topics.push(...compiled.topics);
          return execute(compiled.statements);
        },
        lock: (key) => execute(driver.lock(key)),
        notify: (topic) => void topics.push(topic),
        afterCommit: (action) => void actions.push(action),
      };
      const result = await withTimeout(work(transaction), timeoutMs).catch((error: unknown) => {
        if (!isPrismaError(error)) ownError = error;
        throw error;
      });
      await execute(driver.notify(topics));
      return result;
    };
    // Prisma's own timeout rolls back but goes on waiting for the work, so it is set to come second.
    const options = { timeout: 2 * timeoutMs };
    const result = await driver
      .schedule(() => driver.client.$transaction(run, options))
      .catch((error) => (error === ownError ? Promise.reject(error) : this.#fail(error)));
    for (const action of actions) action();
    this.notifier.notify(topics);
    return result;
  }

  /**
   * Stores hand-written rows in a commit of their own, for a fraction of what `transaction` costs.
   * @param guard - Runs first, with only text for parameters. Unless it changes a row, nothing is stored.
   * @returns Whether the rows are on disk.
   */
  async writeIf(guard: Sql, rows: readonly BulkRow[]): Promise<boolean> {
    const driver = this.driver;
    const { statements, topics } = compileRows([rows], driver);
    statements.push(...driver.notify(topics));
    const isStored = await this.query(() => driver.commit(statements, guard));
    if (isStored) this.notifier.notify(topics);
    return isStored;
  }

  /**
   * Stores rows in one commit with all others that arrive at the same time. It is for writes as
   * frequent as moves, and costs a fraction of a transaction.
   * @returns Settles once the rows are on disk.
   */
  groupCommit(write: Write): Promise<void> {
    return this.#groupCommit.add(write);
  }

  /** Takes the bytes of deleted rows out of SQLite's write-ahead log. */
  emptyLog(): Promise<void> {
    return this.query(() => this.driver.emptyLog());
  }

  /**
   * Decodes what a query has read.
   * @param what - Names it for the operator.
   * @throws CorruptDatabaseError if that fails. `checkIntact` then throws it too.
   */
  decode<T>(what: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      return this.#fail(new CorruptDatabaseError(`${what}: ${String(error)}`));
    }
  }

  /**
   * Most queries miss a damaged page, so their success proves nothing.
   * @throws CorruptDatabaseError if any query so far has met damage.
   */
  checkIntact(): void {
    if (this.#corruption) throw this.#corruption;
  }

  /** Finishes the writes under way, then closes the connection. */
  async close(): Promise<void> {
    await this.#groupCommit.finished();
    await this.driver.close();
  }

  #fail(cause: unknown): never {
    const error = classifyError(cause);
    if (error instanceof CorruptDatabaseError) this.#corruption ??= error;
    throw error;
  }
}

function withTimeout<T>(work: Promise<T>, ms: number): Promise<T> {
  const cause = `a transaction took over ${ms} ms; it may be waiting for a query outside itself`;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new UnavailableError(cause)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
