// What the thread that reads imported files runs. Each export is one task, and takes a short time,
// so that several files take turns and one whose sender has left is soon dropped.

import { createHash, hash } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Moment } from "../../../engine/game/events.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { type FileEntry, unreadable } from "../../../formats/files/format.ts";
import { type FileHints, openFile } from "../../../formats/files/open-file.ts";
import { errorCodeOf } from "../../platform/api-error.ts";
import { MAX_IMPORT_GAMES } from "../limits.ts";
import type { RejectedGame } from "../schemas.ts";

const TASK_MS = 20;
/** A batch is small, since other players' searches wait until it has been indexed. */
const GAMES_PER_BATCH = 64;
/** SQLite commits a batch with the event loop stopped, so one ends after about this many events. */
const EVENTS_PER_BATCH = 1600;
const MAX_DETAIL_LENGTH = 400;
const LARGE_FILE_BYTES = 2 ** 20;

const TOO_MANY_GAMES = new Refusal(
  "too_large",
  `A file may hold ${MAX_IMPORT_GAMES} games at most. Split it.`,
);

/** A class does not survive the trip between threads, so a refusal travels in this. */
export interface RefusalMessage {
  readonly refusal: Pick<Refusal, "code" | "detail" | "facts">;
}

/** A run of a file's games, checked. */
export interface CheckedGames {
  /** Each log is JSON, which the other thread reads faster than a clone of its objects. */
  readonly accepted: readonly { readonly index: number; readonly log: string }[];
  readonly rejected: readonly RejectedGame[];
  /** The index of the first game that is not among them. */
  readonly next: number;
}

/** What opening a file tells. */
export interface FileFacts {
  readonly format: string;
  /** The SHA-256 of the whole file, and of the part that holds its games. */
  readonly hash: string;
  readonly contentHash: string;
}

interface OpenedFile {
  readonly unfound: Iterator<FileEntry | Refusal>;
  readonly found: FileEntry[];
  readonly isLarge: boolean;
}

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

const files = new Map<number, OpenedFile>();

/** Keeps a file open under the number `handle`, by which the other tasks name it. */
export function open(task: {
  handle: number;
  bytes: Uint8Array;
  hints: FileHints;
}): FileFacts | RefusalMessage {
  const { bytes } = task;
  const file = openFile(bytes, task.hints);
  if (file instanceof Refusal) return { refusal: file };
  files.set(task.handle, {
    unfound: file.entries[Symbol.iterator](),
    found: [],
    isLarge: bytes.length > LARGE_FILE_BYTES,
  });
  // The same bytes are other games when their columns are counted otherwise.
  const contentHash = createHash("sha256").update(task.hints.firstColumn === 0 ? "0" : "1");
  for (const part of file.content) contentHash.update(part);
  return {
    format: file.format,
    hash: hash("sha256", bytes, "base64"),
    contentHash: contentHash.digest("base64"),
  };
}

/** @returns The number of games once all are found; null while there may be more. */
export function count({ handle }: { handle: number }): { total: number | null } | RefusalMessage {
  const { unfound, found } = fileOf(handle);
  for (const endsAt = performance.now() + TASK_MS; performance.now() < endsAt; ) {
    const { done, value } = unfound.next();
    if (done)
      return found.length > 0
        ? { total: found.length }
        : { refusal: unreadable("The file holds no games.") };
    if (value instanceof Refusal) return { refusal: value };
    if (found.push(value) > MAX_IMPORT_GAMES) return { refusal: TOO_MANY_GAMES };
  }
  return { total: null };
}

/** @returns The games from the index `start` on: at least one, and about one commit's worth. */
export function check(task: {
  handle: number;
  start: number;
  owner: string;
  now: Moment;
}): CheckedGames {
  const { handle, start, owner, now } = task;
  const accepted: { index: number; log: string }[] = [];
  const rejected: RejectedGame[] = [];
  const endsAt = performance.now() + TASK_MS;
  let next = start;
  let events = 0;
  for (const entry of fileOf(handle).found.slice(start, start + GAMES_PER_BATCH)) {
    const index = next++;
    const read = entry.read({ id: "", owner, now });
    if (read instanceof Refusal) {
      // A library's message may repeat any amount of the file.
      const detail = read.detail.slice(0, MAX_DETAIL_LENGTH).replace(/\p{Cc}+/gu, " ");
      rejected.push({ index, line: entry.line, code: errorCodeOf(read.code), detail });
    } else accepted.push({ index, log: JSON.stringify(read.log) });
    events += read instanceof Refusal ? 1 : read.log.length;
    if (events >= EVENTS_PER_BATCH || performance.now() >= endsAt) break;
  }
  return { accepted, rejected, next };
}

/** Lets go of a file. */
export function close({ handle }: { handle: number }): void {
  const isLarge = files.get(handle)?.isLarge ?? true;
  files.delete(handle);
  // Free the memory now: the upload limit is about to admit another file, and V8 would wait much longer.
  if (isLarge) collectGarbage();
}

function fileOf(handle: number): OpenedFile {
  const file = files.get(handle);
  if (!file) throw new Error("The thread that had the file open has ended.");
  return file;
}
