import { constants, getPriority, setPriority } from "node:os";
import { backUp } from "../server/platform/database/sqlite/backup.ts";
import { readSettings } from "../server/platform/settings.ts";
import { UserError } from "../user-error.ts";
import { say } from "./output/output.ts";
import { counted, megabytes } from "./output/wording.ts";

/** Copies the SQLite database of `DATABASE_URL` to a new file, and says what it has copied. */
export async function backup(target: string): Promise<void> {
  const { databaseUrl } = readSettings({ DATABASE_URL: process.env.DATABASE_URL });
  if (!databaseUrl.startsWith("file:"))
    throw new UserError("DATABASE_URL names PostgreSQL. Back that up with pg_dump.");
  // The server comes first when both want a core. Only root may raise a priority.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const { source, path, games, bytes } = await backUp(databaseUrl, target);
  say(
    `Copied ${source} to ${path}, and checked it: ${counted(games, "game")}, ${megabytes(bytes)}.`,
  );
}
