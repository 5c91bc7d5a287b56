import type Sqlite from "better-sqlite3";
import { packageFile } from "../../../../package-files.ts";
import { UserError } from "../../../../user-error.ts";
import type { Migratable, Migration, ProgressReport } from "../migrate.ts";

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
    apply: async (migrations, report) => applyMigrations(file, migrations, report),
  };
}

/**
 * A migration rebuilds a table by dropping it, which would cascade to every row that refers to it.
 * Its own `PRAGMA foreign_keys=OFF` does nothing inside a transaction, so the keys are turned off
 * beforehand, and checked before the commit.
 */
function applyMigrations(
  file: Sqlite.Database,
  migrations: readonly Migration[],
  report: ProgressReport,
): void {
  file.pragma("foreign_keys = OFF");
  const apply = file.transaction((tolerated: ReadonlyMap<string, number>) => {
    for (const { name, script } of migrations) {
      report(name);
      file.exec(script);
    }
    report("checking every row");
    for (const [table, count] of countDanglingRows(file)) {
      if (count <= (tolerated.get(table) ?? 0)) continue;
      throw new UserError(
        `The upgrade to ${migrations.at(-1)?.name} would break a foreign key of ${table}, so it changed nothing. Run the release that you had before, and report this.`,
      );
    }
  });
  try {
    apply(new Map());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The sqlite3 shell enforces no foreign keys, and what was left dangling there must not bar an
    // upgrade. To count such rows reads the whole file, so it is done only now.
    apply(countDanglingRows(file));
  }
}

function countDanglingRows(file: Sqlite.Database): Map<string, number> {
  const query = 'SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY "table"';
  return new Map(file.prepare<[], [string, number]>(query).raw().all());
}
