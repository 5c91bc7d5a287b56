import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import Sqlite from "better-sqlite3";
import { UserError } from "../../../../user-error.ts";
import { type Adapter, commitAll, connectAdapter } from "../adapter.ts";
import { DamageMonitor } from "../damage-monitor.ts";
import type { Client, Database } from "../database.ts";
import { PrismaClient } from "../generated/sqlite/client.ts";
import { migrate } from "../migrate.ts";
import { identifyFile } from "./identify.ts";
import { claimFile } from "./lock.ts";
import { sqliteMigratable } from "./migratable.ts";
import { sqlitePath } from "./path.ts";

/** SQLite waits for a lock with the event loop stopped, so it waits briefly and callers retry. */
const BUSY_TIMEOUT_MS = 10;

/** The turn under way, one to accept a connection, and one to read from it. */
const TURNS_TO_READ_A_REQUEST = 3;

const CONNECTION_PRAGMAS = [
  "synchronous = FULL",
  // On macOS a plain fsync leaves the data in the drive's cache.
  "fullfsync = ON",
  "foreign_keys = ON",
  // In KiB. The pages of games in play fit, and the operating system caches the rest.
  "cache_size = -4096",
];

/**
 * @param url - `file:PATH`. The file and its folder are created if they are missing.
 * @returns The database, migrated and claimed for this process.
 * @throws UserError if the file is another application's, or another server is using it.
 */
export async function openSqlite(url: string): Promise<Database> {
  const path = sqlitePath(url);
  if ((await identifyFile(path)) === "foreign") {
    throw new UserError(
      `${path} is another application's database, and was left untouched. Set DATABASE_URL to another file.`,
    );
  }
  mkdirSync(dirname(path), { recursive: true });
  const release = claimFile(path);
  try {
    await prepareFile(path);
    const factory = new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT_MS });
    const [adapter, options] = await connectAdapter(factory);
    for (const pragma of CONNECTION_PRAGMAS) await adapter.executeScript(`PRAGMA ${pragma}`);
    const client = new PrismaClient(options);
    await client.$connect();
    return new SqliteDatabase(client, adapter, release);
  } catch (error) {
    release();
    throw error;
  }
}

async function prepareFile(path: string): Promise<void> {
  const file = new Sqlite(path);
  try {
    await migrate(sqliteMigratable(file));
    file.pragma("journal_mode = WAL");
  } finally {
    file.close();
  }
}

class SqliteDatabase implements Database {
  readonly shared = false;
  readonly #client: Client;
  readonly #adapter: Adapter;
  readonly #release: () => void;
  readonly #damage = new DamageMonitor();
  #idle: Promise<unknown> = Promise.resolve();

  constructor(client: Client, adapter: Adapter, release: () => void) {
    this.#adapter = adapter;
    this.#client = client;
    this.#release = release;
  }

  // There is one connection. A query made during somebody's transaction would join it, and be
  // rolled back with it, so all work takes turns.
  use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const done = this.#idle.then(() => work(this.#client));
    this.#idle = done.catch(() => {});
    return this.#damage.watch(done);
  }

  async transact(statements: readonly Sql[]): Promise<void> {
    await this.use(() => commitAll(this.#adapter, statements));
    // The commit stopped the event loop. Requests that came meanwhile raced with it, so they are
    // read before it is acknowledged; else they would pass for having come after.
    for (let turn = 0; turn < TURNS_TO_READ_A_REQUEST; turn++) await setImmediate();
  }

  elementsOf(json: string): Sql {
    return sql`jsonb_each(${json})`;
  }

  async listen(): Promise<void> {
    // No other server can open the file, so there is nothing to hear.
  }

  checkIntact(): void {
    this.#damage.checkIntact();
  }

  async close(): Promise<void> {
    await this.use((client) => client.$disconnect());
    this.#release();
  }
}
