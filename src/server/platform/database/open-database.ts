import type { Database } from "./database.ts";
import { explainOpeningFailure } from "./errors.ts";

/**
 * Opens a database, creating and migrating it as needed. Only the driver in use is loaded.
 * @param url - `file:PATH` or `postgresql://…`.
 * @returns The database, ready for use.
 * @throws UserError with the cause.
 */
export async function openDatabase(url: string): Promise<Database> {
  try {
    return url.startsWith("file:")
      ? await (await import("./sqlite/database.ts")).openSqlite(url)
      : await (await import("./postgresql/database.ts")).openPostgresql(url);
  } catch (error) {
    throw explainOpeningFailure(error);
  }
}
