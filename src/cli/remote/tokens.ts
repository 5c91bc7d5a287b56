import { hash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { UserError } from "../../user-error.ts";

/** Where the user's tokens and own games are kept. */
export const DATA_FOLDER = envPaths("flipdrop", { suffix: "" }).data;

const OWNER_ONLY = { file: 0o600, folder: 0o700 } as const;

/**
 * @param folder - Is made, for this user alone, unless it is there.
 * @throws UserError if it cannot be made.
 */
export function makePrivateFolder(folder: string): void {
  withUserError(() => mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder }));
}

/**
 * The user's tokens for one server, one a line. Lines are only ever added, so two terminals cannot
 * undo each other's, and an address that serves another database for a while loses none.
 */
export class TokenFile {
  readonly #path: string;

  /**
   * @param server - Its URL, or its database's. That may hold a password, so only a hash is kept.
   */
  constructor(dataFolder: string, server: string) {
    this.#path = join(dataFolder, "tokens", hash("sha256", server));
  }

  /** @returns Every token: the one that was last preferred, and then the others, oldest first. */
  read(): string[] {
    if (!existsSync(this.#path)) return [];
    const text = withUserError(() => readFileSync(this.#path, "utf8"));
    const preferred = text.match(/(?<=^\*)[\w-]+/gm)?.slice(-1) ?? [];
    return [...new Set([...preferred, ...(text.match(/[\w-]+/g) ?? [])])];
  }

  /** Makes a token the one with which the user starts games. */
  prefer(token: string): void {
    this.add(`*${token}`);
  }

  /** Appends a token to the file. */
  add(token: string): void {
    makePrivateFolder(dirname(this.#path));
    withUserError(() => appendFileSync(this.#path, `${token}\n`, { mode: OWNER_ONLY.file }));
  }
}

function withUserError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UserError(`Flipdrop's data folder cannot be used: ${(error as Error).message}`);
  }
}
