import { Database } from "./database.ts";
import { explainOpeningFailure } from "./errors.ts";
import type { ProgressReport } from "./migrate.ts";

/**
 * Opens a database, creating and migrating it as needed. Only the driver in use is loaded.
 * @param url - `file:PATH` or `postgresql://…`.
 * @param report - Is told the steps of an upgrade.
 * @throws UserError with the cause.
 */
export async function openDatabase(url: string, report?: ProgressReport): Promise<Database> {
  try {
    const driver = url.startsWith("file:")
      ? await (await import("./sqlite/driver.ts")).openSqlite(url, report)
      : await (await import("./postgresql/driver.ts")).openPostgresql(url, report);
    const database = new Database(driver);
    await driver.listen(database.notifier);
    return database;
  } catch (error) {
    throw explainOpeningFailure(error);
  }
}
