// Finds, identifies and locks the file of a SQLite database.

import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { UserError } from "../../../../user-error.ts";
import { appliedMigrations, MIGRATIONS_TABLE } from "../migrate.ts";
import { loadSqliteBinary } from "./binary.ts";
import { sqliteMigratable } from "./migratable.ts";

/**
 * @param url - `file:PATH`, or a `file:///` URL.
 * @returns The absolute path at which the file is or would be created, free of symbolic links.
 */
export function sqlitePath(url: string): string {
  return followLinks(
    resolve(url.startsWith("file:///") ? fileURLToPath(url) : url.slice("file:".length)),
  );
}

/** Unlike `realpath`, this also follows links to what does not exist yet. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = followLinks(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const target = readlinkSync(entry);
  // `join` would cancel a `..` against the name before it, which may itself be a link.
  return followLinks(isAbsolute(target) ? target : `${folder}${sep}${target}`);
}

/**
 * Each name of a file has a lock and a write-ahead log of its own.
 * @throws UserError if the file has more than one.
 */
export function checkHasOneName(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.nlink === 1) return;
  throw new UserError(
    `${path} has a second name (a hard link), and using both would damage it. Remove the other name, or use a copy.`,
  );
}

/** Whose a file is. One that Flipdrop has migrated is its own, whatever other tables it has. */
export type FileIdentity = "missing" | "empty" | "flipdrop" | "foreign";

/**
 * Looks into a file without changing it, or leaving anything beside it.
 * @throws UserError if a newer release, or another application's Prisma, has migrated it.
 */
export async function identifyFile(path: string): Promise<FileIdentity> {
  if (!existsSync(path)) return "missing";
  const file = openToRead(path);
  try {
    const database = sqliteMigratable(file);
    if ((await appliedMigrations(database)).length > 0) return "flipdrop";
    const tables = await database.tables();
    return tables.every((table) => table === MIGRATIONS_TABLE) ? "empty" : "foreign";
  } finally {
    file.close();
  }
}

/** @returns A connection that changes nothing on closing, and leaves nothing beside the file. */
export function openToRead(path: string): Sqlite.Database {
  // On closing, a writer would move an existing write-ahead log into the file, and a read-only
  // connection would leave a new one behind.
  return new Sqlite(path, { readonly: existsSync(`${path}-wal`), fileMustExist: true });
}

/**
 * Checks the source of a copy. Opening a file migrates it, which would make an empty Flipdrop database of the wrong file.
 * @param url - `file:PATH`.
 * @returns The file's real path.
 * @throws UserError unless it is a Flipdrop database.
 */
export async function checkSource(url: string): Promise<string> {
  loadSqliteBinary();
  try {
    const path = sqlitePath(url);
    const identity = await identifyFile(path);
    if (identity === "missing") throw new UserError(`There is no file ${path}.`);
    if (identity === "flipdrop") return path;
    throw new UserError(
      `${path} is not a Flipdrop database, and was left untouched. Give the file that the server used.`,
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Nothing was copied: ${url} cannot be read (${(error as Error).message}).`);
  }
}

/**
 * Locks a database file for this server. This is the operating system's lock on an empty
 * file beside it, so it ends with the process however that ends, and backups can still read.
 * @param path - The database's real path.
 * @returns A function that unlocks it.
 * @throws UserError if another server holds it.
 */
export function lockFile(path: string): () => void {
  const lock = new Sqlite(`${path}-lock`, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY")) throw error;
    throw new UserError(
      `Another Flipdrop server is using ${path}. Stop it, or set DATABASE_URL to another file. Several servers can share PostgreSQL.`,
      { cause: error },
    );
  }
  return () => lock.close();
}
