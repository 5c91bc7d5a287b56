import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import Sqlite from "better-sqlite3";
import { packageFile } from "../../package-files.ts";
import { CLIENT_OPTIONS, type Client, type Database } from "../database.ts";
import { rethrowSorted } from "../errors.ts";
import { PrismaClient } from "../generated/sqlite/client.ts";
import { migrate } from "../migrate.ts";
import { claimFile } from "./lock.ts";

/** SQLite waits for a lock with the event loop stopped, so it waits briefly and callers retry. */
const BUSY_TIMEOUT_MS = 10;

const CONNECTION_PRAGMAS = [
  "synchronous = FULL",
  // On macOS a plain fsync leaves the data in the drive's cache.
  "fullfsync = ON",
  "foreign_keys = ON",
  // In KiB. The pages of games in play fit, and the operating system caches the rest.
  "cache_size = -4096",
  // Games in play rewrite the same few pages, so rarer checkpoints copy far fewer of them.
  "wal_autocheckpoint = 4000",
];

/**
 * @param url - `file:PATH`, or a `file:///` URL.
 * @returns The absolute path that it names, with any symbolic link followed.
 */
export function sqlitePath(url: string): string {
  const path = resolve(url.startsWith("file:///") ? fileURLToPath(url) : url.slice("file:".length));
  return existsSync(path) ? realpathSync(path) : path;
}

/**
 * @param url - `file:PATH`. The file and its folder are created if they are missing.
 * @returns The database, migrated and claimed for this process.
 */
export async function openSqlite(url: string): Promise<Database> {
  const path = sqlitePath(url);
  mkdirSync(dirname(path), { recursive: true });
  const release = claimFile(path);
  try {
    await prepareFile(path);
    const adapter = new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT_MS });
    const client = new PrismaClient({ adapter, ...CLIENT_OPTIONS });
    for (const pragma of CONNECTION_PRAGMAS) await client.$queryRawUnsafe(`PRAGMA ${pragma}`);
    return new SqliteDatabase(client, release);
  } catch (error) {
    release();
    throw error;
  }
}

async function prepareFile(path: string): Promise<void> {
  const file = new Sqlite(path);
  try {
    await migrate({
      folder: packageFile("prisma/migrations"),
      timestampType: "DATETIME",
      execute: async (script) => file.exec(script),
      column: async (query) => file.prepare<[], string>(query).pluck().all(),
    });
    file.pragma("journal_mode = WAL");
  } finally {
    file.close();
  }
}

class SqliteDatabase implements Database {
  readonly shared = false;
  readonly #client: Client;
  readonly #release: () => void;
  #idle: Promise<unknown> = Promise.resolve();

  constructor(client: Client, release: () => void) {
    this.#client = client;
    this.#release = release;
  }

  // There is one connection. A query made during somebody's transaction would join it, and be
  // rolled back with it, so all work takes turns.
  use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const done = this.#idle.then(() => work(this.#client));
    this.#idle = done.catch(() => {});
    return done.catch(rethrowSorted);
  }

  transact(statements: readonly Sql[]): Promise<void> {
    return this.use(async (client) => {
      const [only] = statements;
      if (only && statements.length === 1) {
        await client.$executeRaw(only);
        return;
      }
      // Prisma's own transaction stays open after a failed COMMIT, and fails all that follow.
      await client.$executeRaw`BEGIN IMMEDIATE`;
      try {
        for (const statement of statements) await client.$executeRaw(statement);
        await client.$executeRaw`COMMIT`;
      } catch (error) {
        // After some faults, such as a full disk, SQLite has rolled back already.
        await client.$executeRaw`ROLLBACK`.catch(() => {});
        throw error;
      }
    });
  }

  elementsOf(json: string): Sql {
    return sql`jsonb_each(${json})`;
  }

  async listen(): Promise<void> {
    // No other server can open the file, so there is nothing to hear.
  }

  async close(): Promise<void> {
    await this.use((client) => client.$disconnect());
    this.#release();
  }
}
