import { once } from "node:events";
import { closeSync, fsyncSync, lstatSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import type Sqlite from "better-sqlite3";
import { packageFile } from "../../../../package-files.ts";
import { UserError } from "../../../../user-error.ts";
import { checkSource, openToRead } from "./file.ts";

/** A database holds the secrets of apps, and all that is unlisted. */
const OWNER_ONLY = 0o600;
/** SQLite would take a file with one of these endings for a part of the database. */
const COMPANION_ENDINGS = ["-wal", "-shm", "-journal", "-lock"];

/** A copy that has been checked, and is on disk. */
export interface Backup {
  readonly source: string;
  readonly path: string;
  readonly bytes: number;
  readonly games: number;
}

/**
 * Copies a SQLite database as it is at one moment, whether or not a server is using it. Only rows
 * are copied, so the copy has no trace of deleted ones. It gets its name once it is whole and checked.
 * @param url - `file:PATH`.
 * @throws UserError with the cause. No file is then left, and none is changed.
 */
export async function backUp(url: string, target: string): Promise<Backup> {
  const source = await checkSource(url);
  const path = resolve(target);
  const partial = `${path}.partial-${process.pid}`;
  try {
    checkTarget(path, source);
    createEmpty(partial);
    try {
      await whileFlushing(partial, () =>
        reading(source, (file) => file.prepare("VACUUM INTO ?").run(partial)),
      );
      const games = reading(partial, checkCopy);
      flush(partial, "r+");
      // A rename would replace a file that has appeared meanwhile, so the name is claimed first.
      createEmpty(path);
      renameSync(partial, path);
      // Windows cannot open a folder.
      if (process.platform !== "win32") flush(dirname(path), "r");
      return { source, path, bytes: statSync(path).size, games };
    } finally {
      for (const ending of ["", "-journal"]) rmSync(partial + ending, { force: true });
    }
  } catch (error) {
    if (error instanceof UserError || !(error instanceof Error)) throw error;
    throw new UserError(`No backup was made of ${source}: ${error.message}`);
  }
}

function checkTarget(path: string, source: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new UserError(`${path} exists, and a backup never overwrites. Give a new name.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`There is no folder ${dirname(path)}.`);
  if (COMPANION_ENDINGS.some((ending) => path === source + ending))
    throw new UserError(`The server needs the name ${path}. Give another.`);
}

/** @returns How many games the copy has. Every release has that table. */
function checkCopy(copy: Sqlite.Database): number {
  const verdict = copy.pragma("integrity_check(1)", { simple: true });
  if (verdict !== "ok") throw new Error(`its copy is damaged (${verdict})`);
  return Number(copy.prepare('SELECT count(*) FROM "Game"').pluck().get());
}

/** @param write - Blocks this thread while it writes the file. */
async function whileFlushing(path: string, write: () => unknown): Promise<void> {
  const workerData = openSync(path, "r+");
  const script = packageFile("dist/server/platform/database/sqlite/flush-worker.js");
  const worker = new Worker(script, { workerData });
  // A failed write to disk is reported only once, so the worker's failure is the backup's.
  const ended = once(worker, "exit");
  try {
    write();
  } finally {
    await Promise.all([ended, worker.terminate()]).finally(() => closeSync(workerData));
  }
}

function reading<T>(path: string, work: (file: Sqlite.Database) => T): T {
  const file = openToRead(path);
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** @throws Error if the file exists. */
function createEmpty(path: string): void {
  closeSync(openSync(path, "wx", OWNER_ONLY));
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
