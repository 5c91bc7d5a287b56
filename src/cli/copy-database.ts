import { copyDatabase } from "../server/platform/database/copy.ts";
import { UserError } from "../user-error.ts";

const POSTGRESQL_URL = /^postgres(ql)?:\/\//;

/**
 * Moves a server's data to PostgreSQL, saying what it has copied.
 * @param from - A SQLite file's path, with or without `file:`.
 * @param to - The URL of an empty PostgreSQL database.
 */
export async function copy(from: string, to: string): Promise<void> {
  if (POSTGRESQL_URL.test(from) || !POSTGRESQL_URL.test(to)) {
    throw new UserError("Give the SQLite file first, then a postgresql:// URL.");
  }
  await copyDatabase(from.startsWith("file:") ? from : `file:${from}`, to, (table, rows) =>
    console.log(`${table}: ${rows} copied and checked`),
  );
  console.log("Done. Start the servers with DATABASE_URL set to the PostgreSQL URL.");
}
