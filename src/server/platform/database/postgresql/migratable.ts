import type pg from "pg";
import { packageFile } from "../../../../package-files.ts";
import { UserError } from "../../../../user-error.ts";
import type { Migratable, Migration, ProgressReport } from "../migrate.ts";

const INSUFFICIENT_PRIVILEGE = "42501";
/** What a role gets that may use no schema of its `search_path`. */
const NO_SCHEMA = "3F000";

/** @param session - Is ended after a migration fails, which rolls them all back. */
export function postgresqlMigratable(session: pg.Client): Migratable {
  const column = async (text: string): Promise<string[]> => {
    try {
      return (await session.query<string[]>({ text, rowMode: "array" })).rows.flat();
    } catch (error) {
      const { code, message } = error as pg.DatabaseError;
      if (code !== INSUFFICIENT_PRIVILEGE) throw error;
      throw new UserError(
        `The role ${session.user} cannot read which migrations the database has had (${message}). Grant it SELECT on that table.`,
      );
    }
  };
  return {
    folder: packageFile("prisma/postgresql/migrations"),
    timestampType: "TIMESTAMPTZ",
    column,
    tables: () => column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"),
    async apply(migrations: readonly Migration[], report: ProgressReport): Promise<void> {
      await session.query("BEGIN");
      for (const migration of migrations) {
        report(migration.name);
        await run(session, migration);
      }
      await session.query("COMMIT");
    },
  };
}

async function run(session: pg.Client, { name, script }: Migration): Promise<void> {
  try {
    await session.query(script);
  } catch (error) {
    const { code, message } = error as pg.DatabaseError;
    if (code !== INSUFFICIENT_PRIVILEGE && code !== NO_SCHEMA) throw error;
    throw new UserError(
      `The role ${session.user} may not apply migration ${name} (${message}). That takes USAGE and CREATE on the schema, and ownership of Flipdrop's tables. Grant those, or start Flipdrop once as a role that has them.`,
    );
  }
}
