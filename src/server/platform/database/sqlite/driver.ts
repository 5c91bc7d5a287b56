import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import Sqlite from "better-sqlite3";
import QuickLRU from "quick-lru";
import { UserError } from "../../../../user-error.ts";
import { Mutex } from "../../mutex.ts";
import { type Adapter, connectAdapter } from "../adapter.ts";
import type { Client, Driver, OtherServers } from "../driver.ts";
import { PrismaClient } from "../generated/sqlite/client.ts";
import { migrate, type ProgressReport } from "../migrate.ts";
import { loadSqliteBinary } from "./binary.ts";
import { checkHasOneName, identifyFile, lockFile, sqlitePath } from "./file.ts";
import { sqliteMigratable } from "./migratable.ts";

/** SQLite waits for a lock with the event loop stopped, so it waits briefly and callers retry. */
const BUSY_TIMEOUT_MS = 10;

/** The turn under way, one to accept a connection, and one to read from it. */
const TURNS_TO_READ_A_REQUEST = 3;

const LONGEST_RUN_MS = 4;
const KEPT_STATEMENTS = 100;

const CONNECTION_PRAGMAS = `
  PRAGMA synchronous = FULL;
  -- On macOS a plain fsync leaves the data in the drive's cache.
  PRAGMA fullfsync = ON;
  PRAGMA foreign_keys = ON;
  -- A deleted row's bytes would stay in the file, and with them the words of a player who has left.
  PRAGMA secure_delete = ON;
  -- A statement that writes many rows keeps an undo journal, which would otherwise be a file.
  PRAGMA temp_store = MEMORY;
  -- In KiB. The pages of games in play fit, and the operating system caches the rest.
  PRAGMA cache_size = -4096;`;

/**
 * @param url - `file:PATH`. The file and its folder are created if they are missing.
 * @returns The database, migrated and locked for this process.
 * @throws UserError if SQLite is not installed, the file is another application's, or another
 * server is using it.
 */
export async function openSqlite(url: string, report?: ProgressReport): Promise<Driver> {
  loadSqliteBinary();
  const path = sqlitePath(url);
  checkHasOneName(path);
  if ((await identifyFile(path)) === "foreign") {
    throw new UserError(
      `${path} is another application's database, and was left untouched. Set DATABASE_URL to another file.`,
    );
  }
  mkdirSync(dirname(path), { recursive: true });
  const unlock = lockFile(path);
  try {
    await prepareFile(path, report);
    const factory = new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT_MS });
    const [adapter, options] = await connectAdapter(factory);
    await adapter.executeScript(CONNECTION_PRAGMAS);
    const client = new PrismaClient(options);
    await client.$connect();
    const direct = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS }).exec(CONNECTION_PRAGMAS);
    return new SqliteDriver(client, adapter, direct, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

async function prepareFile(path: string, report?: ProgressReport): Promise<void> {
  const file = new Sqlite(path);
  try {
    file.pragma("secure_delete = ON");
    await migrate(sqliteMigratable(file), report);
    file.pragma("journal_mode = WAL");
  } finally {
    file.close();
  }
}

class SqliteDriver implements Driver {
  readonly otherServers: OtherServers = {
    confirm: (known) => known,
    allowFor: () => 0,
    follow() {},
  };
  readonly #compiled = new QuickLRU<string, Sqlite.Statement>({ maxSize: KEPT_STATEMENTS });
  readonly #runAll: (statements: readonly Sql[], guard?: Sql) => boolean;
  readonly #turns = new Mutex();
  /** Work that is not urgent asks for its turn one at a time, so a move waits for one query at most. */
  readonly #queue = new Mutex();
  /** The turn of the event loop in which queries have last run, until it ends. */
  #turn: { readonly startedAt: number; readonly end: Promise<void> } | null = null;

  constructor(
    readonly client: Client,
    private readonly adapter: Adapter,
    /** For group commits and lists. Prisma's adapter compiles each statement anew, which adds half to a long poll. */
    private readonly direct: Sqlite.Database,
    private readonly unlockFile: () => void,
  ) {
    const run = ({ sql, values }: Sql): number => this.#compile(sql).run(values).changes;
    this.#runAll = direct.transaction((statements: readonly Sql[], guard?: Sql) => {
      if (guard && run(guard) === 0) return false;
      for (const statement of statements) run(statement);
      return true;
    });
  }

  // The client has one connection. A query made during somebody's transaction would join it, and be
  // rolled back with it, and a group commit would find the file locked. So all work takes turns.
  schedule<T>(work: () => Promise<T>, isUrgent = false): Promise<T> {
    if (!isUrgent) {
      return this.#queue.run(async () => {
        await this.#yieldIfDue();
        return this.schedule(work, true);
      });
    }
    return this.#turns.run(async () => {
      try {
        return await work();
      } catch (error) {
        // A failed COMMIT leaves its transaction open, and Prisma's client does not end it.
        await this.#rollBack().catch(() => {});
        throw error;
      }
    });
  }

  async commit(statements: readonly Sql[], guard?: Sql): Promise<boolean> {
    return this.#runAll(statements, guard);
  }

  async select<Row>(query: Sql): Promise<Row[]> {
    return this.#compile(query.sql).all(query.values) as Row[];
  }

  async afterGroupCommit(): Promise<void> {
    // Requests that arrived during the commit are read before it is acknowledged. They must be
    // judged against the game that their senders could have seen.
    for (let turn = 0; turn < TURNS_TO_READ_A_REQUEST; turn++) await setImmediate();
  }

  /** It does nothing while a backup is reading. */
  async emptyLog(): Promise<void> {
    this.direct.pragma("wal_checkpoint(TRUNCATE)");
  }

  elementsOf(json: string): Sql {
    return sql`jsonb_each(${json})`;
  }

  bytesOfHex(text: Sql): Sql {
    return sql`unhex(${text})`;
  }

  hexOf(bytes: Sql): Sql {
    return sql`hex(${bytes})`;
  }

  sizeInBytes(): Sql {
    return sql`(SELECT page_count * page_size FROM pragma_page_count, pragma_page_size)`;
  }

  lookUp(table: Sql, test: Sql): Sql {
    return sql`CROSS JOIN ${table} AS found ON ${test}`;
  }

  // No other server can open the file, so there is none to lock out, to tell or to hear from.
  inLockOrder<Row>(rows: Row[]): Row[] {
    return rows;
  }

  lock(): Sql[] {
    return [];
  }

  notify(): Sql[] {
    return [];
  }

  async listen(): Promise<void> {}

  async close(): Promise<void> {
    await this.schedule(() => this.client.$disconnect());
    this.direct.close();
    this.unlockFile();
  }

  /** Queries are synchronous, so a long queue of them would hold the event loop throughout. */
  async #yieldIfDue(): Promise<void> {
    if (!this.#turn) {
      const end = setImmediate().then(() => {
        this.#turn = null;
      });
      this.#turn = { startedAt: performance.now(), end };
    } else if (performance.now() - this.#turn.startedAt > LONGEST_RUN_MS) await this.#turn.end;
  }

  /** The adapter throws at once if no transaction is open, and this makes a rejection of that. */
  async #rollBack(): Promise<void> {
    await this.adapter.executeScript("ROLLBACK");
  }

  #compile(text: string): Sqlite.Statement {
    const statement = this.#compiled.get(text) ?? this.direct.prepare(text);
    this.#compiled.set(text, statement);
    return statement;
  }
}
