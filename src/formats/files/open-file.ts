import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import { readLatin1 } from "./bytes.ts";
import { FirstColumnTally } from "./first-column.ts";
import { refuseBinaryData, refuseForeignFile } from "./foreign-files.ts";
import {
  type FileEntries,
  type FileOptions,
  type ReadableFormat,
  type TextBody,
  unreadable,
} from "./format.ts";
import { BINARY_FORMATS, LINE_FORMATS, READ_FORMATS, READABLE_FORMATS } from "./registry.ts";

/** The most characters for one game. It bounds every step of reading, whatever the file holds. */
export const MAX_GAME_LENGTH = 256 * 1024;

/** How much of a file's beginning its format is judged by. */
const HEAD_LENGTH = 8192;
const LINE_BREAK = /\r\n?|\n/g;
/** What chats and old programs put around any text: Markdown's code fences, and Ctrl-Z. */
export const WRAPPING = /^```\w*|```$|\cZ/gm;

/** What the caller knows about a file. */
export interface FileHints extends FileOptions {
  /** One of `READ_FORMATS`. */
  readonly format?: string | undefined;
  readonly charset?: string | undefined;
}

/** A file whose format has been identified. */
export interface OpenFile {
  readonly format: string;
  readonly entries: FileEntries;
  /** The bytes that hold the games: the whole file, less WTHOR's lists of names. */
  readonly content: Uint8Array[];
}

/**
 * @param bytes - A file as it was saved.
 * @param hints - Its format, charset and first column, where they are known.
 * @returns Its games, to be found one by one; or an `unreadable_file` refusal, whose
 *   `facts.fileFault` is set if the file is empty or cannot be decoded.
 */
export function openFile(
  bytes: Uint8Array,
  { format, charset, firstColumn, rules }: FileHints = {},
): OrRefusal<OpenFile> {
  const foreign = refuseForeignFile(bytes);
  if (foreign) return foreign;
  const binary = BINARY_FORMATS.find((each) =>
    format ? each.name === format : each.recognises(bytes),
  );
  if (binary)
    return { format: binary.name, entries: binary.entries(bytes), content: binary.content(bytes) };

  const choose = (head: string): ReadableFormat | undefined =>
    READABLE_FORMATS.find((each) => (format ? each.name === format : each.recognises(head)));
  const rawHead = readLatin1(bytes, 0, HEAD_LENGTH);
  const decoded = decode(
    bytes,
    getBOMEncoding(bytes) ?? charset ?? choose(rawHead)?.charsetIn?.(rawHead) ?? "utf-8",
  );
  if (decoded instanceof Refusal) return refuseBinaryData(bytes) ?? decoded;
  const text = decoded.replace(WRAPPING, "");
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  if (head === "") {
    return new Refusal("unreadable_file", "The file is empty.", { fileFault: "empty" });
  }
  const chosen = choose(head);
  if (!chosen) {
    return unreadable(
      `The file begins ${quote(head)}, which is none of ${READ_FORMATS.join(", ")}. If it is one, name its format.`,
    );
  }
  const body = chosen.open(text);
  if (body instanceof Refusal) return body;
  return {
    format: chosen.name,
    entries: entriesOf(text, body, { firstColumn, rules }),
    content: [bytes],
  };
}

/**
 * @param bytes - The beginning of a file.
 * @param text - The same, decoded.
 * @returns Whether it is in a format whose games take more than their own line to read, or is no text.
 */
export function hasRecords(bytes: Uint8Array, text: string): boolean {
  const head = text
    .slice(0, HEAD_LENGTH)
    .replace(WRAPPING, "")
    .replace(/^[#%].*/gm, "")
    .trimStart();
  const format = READABLE_FORMATS.find((each) => each.recognises(head));
  return (
    refuseForeignFile(bytes) !== null ||
    BINARY_FORMATS.some((each) => each.recognises(bytes)) ||
    (format !== undefined && !LINE_FORMATS.includes(format))
  );
}

function decode(bytes: Uint8Array, charset: string): OrRefusal<string> {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) {
      return unreadable(`There is no charset called ${quote(charset)}. Save the file as UTF-8.`);
    }
    return new Refusal(
      "unreadable_file",
      `The file is not valid ${charset.toUpperCase()} text. Save it as UTF-8, or name its charset.`,
      { fileFault: "undecodable" },
    );
  }
}

function* entriesOf(text: string, { start, reader }: TextBody, options: FileOptions): FileEntries {
  const tally = options.firstColumn === undefined ? new FirstColumnTally() : undefined;
  let line = 1 + (text.slice(0, start).match(LINE_BREAK)?.length ?? 0);
  let offset = start;
  const take = (measure: (ahead: string) => number): string => {
    const ahead = text.slice(offset, offset + MAX_GAME_LENGTH + 1);
    const taken = ahead.slice(0, measure(ahead));
    offset += taken.length;
    line += taken.match(LINE_BREAK)?.length ?? 0;
    return taken;
  };

  while (true) {
    const filler = take((ahead) => reader.filler.exec(ahead)?.[0].length ?? 0);
    if (offset === text.length) break;
    const firstLine = line;
    const game = take((ahead) => reader.measure(ahead, options));
    if (filler.length + game.length > MAX_GAME_LENGTH) {
      yield new Refusal(
        "too_large",
        `A game may take ${MAX_GAME_LENGTH} characters at most, and the one at line ${firstLine} takes more.`,
      );
      return;
    }
    tally?.add(reader.columnEvidenceIn?.(game), firstLine);
    yield {
      line: firstLine,
      read: (context) => reader.read(game, { ...context, ...options }),
      annotations: (rules) => reader.annotationsIn?.(game, rules),
    };
  }
  const doubt = tally?.doubt();
  if (doubt) yield doubt;
}
