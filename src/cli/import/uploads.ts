import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gameFilesAmong } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";

/** What is sent in one request. */
export interface Upload {
  readonly path: string;
  /** Reads the file, followed by its companion files. */
  read(): Buffer;
}

/**
 * @param paths - Companion files among them are sent with their games, not by themselves.
 * @returns An upload for each file of games.
 * @throws UserError if any cannot be read, so that a mistyped name imports nothing.
 */
export function uploadsFor(paths: readonly string[]): Upload[] {
  return gameFilesAmong(paths, basename).map(({ file: path, companion }) => {
    checkReadable(path);
    const parts = [path, ...(companion ? companionsOf(path, companion) : [])];
    const read = (): Buffer[] => parts.map((part) => withUserError(part, () => readFileSync(part)));
    return { path, read: () => Buffer.concat(read()) };
  });
}

function checkReadable(path: string): void {
  withUserError(path, () => accessSync(path, constants.R_OK));
  if (statSync(path).isDirectory()) throw new UserError(`${path} is a folder. Name its files.`);
}

function companionsOf(path: string, companion: RegExp): string[] {
  const folder = dirname(path);
  return withUserError(folder, () => readdirSync(folder))
    .filter((name) => companion.test(name))
    .map((name) => join(folder, name));
}

function withUserError<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(code === "ENOENT" ? `There is no file ${path}.` : `${path}: ${message}`);
  }
}
