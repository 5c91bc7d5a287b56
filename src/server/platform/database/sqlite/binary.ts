import Sqlite from "better-sqlite3";
import { UserError } from "../../../../user-error.ts";

/**
 * Loads SQLite's native binary, so that a fault in the installation is not laid to the database.
 * @throws UserError with the cause and the cure.
 */
export function loadSqliteBinary(): void {
  try {
    new Sqlite(":memory:").close();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(
      code === "ERR_DLOPEN_FAILED"
        ? `SQLite's binary does not suit this machine or Node ${process.versions.node} (${message.replace(/\s+/g, " ")}). In the folder where Flipdrop was installed, run: npm rebuild better-sqlite3`
        : "SQLite's binary is missing, because the install script of better-sqlite3 has not run: npm 12 runs it only if your own package.json allows it. In the folder where Flipdrop was installed, run: npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3 --ignore-scripts=false",
      { cause: error },
    );
  }
}
