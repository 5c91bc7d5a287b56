// `prisma migrate` needs a native engine that a server should not have to ship, so migrations are
// applied here, and recorded as Prisma records them.

import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../user-error.ts";

export const MIGRATIONS_TABLE = "_prisma_migrations";

const MIGRATION_NAME = /^\d+_\w+$/;
/** Prisma starts a migration's name with a timestamp, where Flipdrop has four digits. */
const TIMESTAMPED_NAME = /^\d{14}/;

/** A script, which also records that it has run. */
export interface Migration {
  readonly name: string;
  readonly script: string;
}

/** Is told each step of an upgrade as it begins. */
export type ProgressReport = (step: string) => void;

/** A plain connection that nothing else is using. */
export interface Migratable {
  /** The folder with this database's migrations. */
  readonly folder: string;
  /** This database's name for a column that holds a moment. */
  readonly timestampType: string;
  /** The names of the tables that stand where a migration would create its own. */
  tables(): Promise<string[]>;
  /** The first column of each row. */
  column(query: string): Promise<string[]>;
  /** Runs the migrations in one transaction, and says what it is doing before each part that can take long. */
  apply(migrations: readonly Migration[], report: ProgressReport): Promise<void>;
}

/**
 * Reads a database's history, and changes nothing.
 * @returns The names of the migrations that it has had; none if Flipdrop has never opened it.
 * @throws UserError if a newer release or another application has migrated it.
 */
export async function appliedMigrations(database: Migratable): Promise<string[]> {
  if (!(await database.tables()).includes(MIGRATIONS_TABLE)) return [];
  const applied = await database.column(
    `SELECT "migration_name" FROM "${MIGRATIONS_TABLE}" WHERE "finished_at" IS NOT NULL`,
  );
  const known = knownMigrations(database);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return applied;
  const isNewerRelease =
    !TIMESTAMPED_NAME.test(unknown) && applied.some((name) => known.includes(name));
  throw new UserError(
    isNewerRelease
      ? `The database comes from a newer release of Flipdrop (migration ${unknown}), and was left untouched. Upgrade Flipdrop to open it.`
      : `The database holds another application's Prisma migrations (${unknown}), and was left untouched. Give Flipdrop a database of its own.`,
  );
}

/**
 * Applies the migrations that a database lacks, all or none, so that after a failure the release before
 * still opens it. A database that lacks none is only read.
 * @param database - Its caller keeps other servers from migrating it at the same time.
 * @param report - Hears nothing of a new database, which is made at once.
 * @throws UserError, having changed nothing, if a newer release or another application has migrated it.
 */
export async function migrate(database: Migratable, report?: ProgressReport): Promise<void> {
  const { folder, timestampType } = database;
  const applied = await appliedMigrations(database);
  const lacking = knownMigrations(database).filter((known) => !applied.includes(known));
  if (lacking.length === 0) return;
  const migrations = lacking.map((name) => {
    const script = readFileSync(join(folder, name, "migration.sql"), "utf8");
    // The semicolon after the script has its own line, since the script may end in a comment.
    return {
      name,
      script: `CREATE TABLE IF NOT EXISTS "${MIGRATIONS_TABLE}" (
        "id" TEXT NOT NULL PRIMARY KEY,
        "checksum" TEXT NOT NULL,
        "finished_at" ${timestampType},
        "migration_name" TEXT NOT NULL,
        "logs" TEXT,
        "rolled_back_at" ${timestampType},
        "started_at" ${timestampType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
        "applied_steps_count" INTEGER NOT NULL DEFAULT 0
      );
      ${script}
      ;
      INSERT INTO "${MIGRATIONS_TABLE}" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
      VALUES ('${randomUUID()}', '${hash("sha256", script)}', CURRENT_TIMESTAMP, '${name}', 1)`,
    };
  });
  await database.apply(migrations, (step) => {
    if (applied.length > 0) report?.(`Upgrading the database to ${lacking.at(-1)}: ${step}`);
  });
}

function knownMigrations({ folder }: Migratable): string[] {
  return readdirSync(folder)
    .filter((name) => MIGRATION_NAME.test(name))
    .sort();
}
