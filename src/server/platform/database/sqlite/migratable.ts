import type Sqlite from "better-sqlite3";
import { packageFile } from "../../../../package-files.ts";
import { UserError } from "../../../../user-error.ts";
import type { Migratable } from "../migrate.ts";

/**
 * @param file - A connection for migrating alone: a migration leaves its foreign keys off.
 * @param folder - Other migrations than this release's.
 */
export function sqliteMigratable(
  file: Sqlite.Database,
  folder: string = packageFile("prisma/migrations"),
): Migratable {
  const column = async (query: string): Promise<string[]> =>
    file.prepare<[], string>(query).pluck().all();
  return {
    folder,
    timestampType: "DATETIME",
    column,
    tables: () =>
      column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"),
    apply: async (name, script) => applyMigration(file, name, script),
  };
}

/**
 * A migration rebuilds a table by dropping it, which would cascade to every row that refers to it.
 * Its own `PRAGMA foreign_keys=OFF` does nothing inside a transaction, so the keys are turned off
 * beforehand, and checked before the commit.
 */
function applyMigration(file: Sqlite.Database, name: string, script: string): void {
  file.pragma("foreign_keys = OFF");
  file.transaction(() => {
    // The sqlite3 shell enforces no foreign keys. What was left dangling there must not bar an upgrade.
    const before = countDanglingRows(file);
    file.exec(script);
    for (const [table, count] of countDanglingRows(file)) {
      if (count <= (before.get(table) ?? 0)) continue;
      throw new UserError(
        `Migration ${name} would break a foreign key of ${table}, so it changed nothing. Run the release that you had before, and report this.`,
      );
    }
  })();
}

function countDanglingRows(file: Sqlite.Database): Map<string, number> {
  const query = 'SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY "table"';
  return new Map(file.prepare<[], [string, number]>(query).raw().all());
}
