import Sqlite from "better-sqlite3";
import { UserError } from "../../../../user-error.ts";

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
