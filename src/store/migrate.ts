// `prisma migrate` needs a native engine that a server should not have to ship, so migrations are
// applied here, and recorded as Prisma records them.
import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../user-error.ts";

/** A plain connection that nothing else is using. */
export interface Migratable {
  /** The folder with this database's migrations. */
  readonly folder: string;
  /** This database's name for a column that holds a moment. */
  readonly timestampType: string;
  execute(script: string): Promise<unknown>;
  /** The first column of each row. */
  column(query: string): Promise<string[]>;
}

/**
 * Applies the migrations that a database lacks, each in its own transaction.
 * @param database - Its caller keeps other servers from migrating it at the same time.
 * @throws UserError, having changed nothing, if a newer release has migrated it.
 */
export async function migrate(database: Migratable): Promise<void> {
  const { folder, timestampType } = database;
  await database.execute(`CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "checksum" TEXT NOT NULL,
    "finished_at" ${timestampType},
    "migration_name" TEXT NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${timestampType},
    "started_at" ${timestampType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`);
  const applied = await database.column(
    'SELECT "migration_name" FROM "_prisma_migrations" WHERE "finished_at" IS NOT NULL',
  );
  const known = readdirSync(folder)
    .filter((name) => /^\d+_\w+$/.test(name))
    .sort();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UserError(
      `The database comes from a newer release of Flipdrop (migration ${unknown}), and was left untouched. Upgrade Flipdrop to open it.`,
    );
  }

  for (const name of known.filter((candidate) => !applied.includes(candidate))) {
    const script = readFileSync(join(folder, name, "migration.sql"), "utf8");
    // If this fails the caller closes the connection, which rolls it back.
    await database.execute(`BEGIN;
      ${script};
      INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
      VALUES ('${randomUUID()}', '${hash("sha256", script)}', CURRENT_TIMESTAMP, '${name}', 1);
      COMMIT`);
  }
}
