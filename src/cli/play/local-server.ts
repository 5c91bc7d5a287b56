// The only file of the terminal frontend that knows the server. All others use the client.
import { join } from "node:path";
import { readSettings } from "../../server/platform/settings.ts";
import { type Server, startServer } from "../../server/start.ts";
import { UserError } from "../../user-error.ts";
import { makePrivateFolder } from "../remote/tokens.ts";

/** A server for one run of the command. */
export interface LocalServer extends Pick<Server, "url" | "close"> {
  /** Stays the same from one run to the next, as its URL does not. */
  readonly databaseUrl: string;
}

/**
 * Starts a silent server in this process, on a free port that only this machine can reach.
 * @param dataFolder - Holds the database, unless `DATABASE_URL` names another.
 * @returns The server, which the caller must close.
 * @throws UserError if the database cannot be opened.
 */
export async function startLocalServer(dataFolder: string): Promise<LocalServer> {
  makePrivateFolder(dataFolder);
  const settings = readSettings({
    DATABASE_URL: process.env.DATABASE_URL?.trim() || `file:${join(dataFolder, "flipdrop.db")}`,
    HOST: "127.0.0.1",
    PORT: "0",
    LOG_LEVEL: "silent",
    RATE_LIMIT: "0",
  });
  const { databaseUrl } = settings;
  try {
    const { url, close } = await startServer(settings);
    return { url, close, databaseUrl };
  } catch (error) {
    const { cause } = error as { cause?: { code?: string } };
    if (cause?.code !== "SQLITE_BUSY") throw error;
    throw new UserError(
      `Another flipdrop play, mcp or serve is using ${databaseUrl}. Close it, play on it with --server URL, or set DATABASE_URL to another file.`,
    );
  }
}
