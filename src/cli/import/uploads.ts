import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../user-error.ts";

const WTHOR_GAMES = /\.wtb$/i;
const WTHOR_NAMES = /^wth(or)?\.(jou|trn)$/i;

/** What is sent in one request. */
export interface Upload {
  readonly path: string;
  /** Reads the file, and after it any lists of names that belong to it. */
  read(): Buffer;
}

/**
 * @param paths - As they were typed. WTHOR's lists of names among them go with their games.
 * @returns An upload for each file of games.
 * @throws UserError if any cannot be read, so that a mistyped name imports nothing.
 */
export function uploadsFor(paths: readonly string[]): Upload[] {
  const hasWthorGames = paths.some((path) => WTHOR_GAMES.test(path));
  return paths
    .filter((path) => !(hasWthorGames && WTHOR_NAMES.test(basename(path))))
    .map((path) => {
      checkReadable(path);
      const parts = [path, ...(WTHOR_GAMES.test(path) ? namesBeside(path) : [])];
      const read = (): Buffer[] => parts.map((part) => explained(part, () => readFileSync(part)));
      return { path, read: () => Buffer.concat(read()) };
    });
}

function checkReadable(path: string): void {
  explained(path, () => accessSync(path, constants.R_OK));
  if (statSync(path).isDirectory()) throw new UserError(`${path} is a folder. Name its files.`);
}

function namesBeside(path: string): string[] {
  const folder = dirname(path);
  return explained(folder, () => readdirSync(folder))
    .filter((name) => WTHOR_NAMES.test(name))
    .map((name) => join(folder, name));
}

function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(code === "ENOENT" ? `There is no file ${path}.` : `${path}: ${message}`);
  }
}
