import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { appliedMigrations, MIGRATIONS_TABLE } from "../migrate.ts";
import { sqliteMigratable } from "./migratable.ts";

/** Whose a file is. One that Flipdrop has migrated is its own, whatever other tables it has. */
export type FileIdentity = "missing" | "empty" | "flipdrop" | "foreign";

/**
 * Looks into a file without changing it, or leaving anything beside it.
 * @throws UserError if a newer release, or another application's Prisma, has migrated it.
 */
export async function identifyFile(path: string): Promise<FileIdentity> {
  if (!existsSync(path)) return "missing";
  // On closing, a writer would move an existing write-ahead log into the file, and a read-only
  // connection would leave a new one behind.
  const file = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const database = sqliteMigratable(file);
    if ((await appliedMigrations(database)).length > 0) return "flipdrop";
    const tables = await database.tables();
    return tables.every((table) => table === MIGRATIONS_TABLE) ? "empty" : "foreign";
  } finally {
    file.close();
  }
}
