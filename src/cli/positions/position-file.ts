// Reads a file of positions or openings for a command. It may be anything that an import takes.
import { createReadStream } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Rules } from "../../engine/rules.ts";
import { FirstColumnTally } from "../../formats/files/first-column.ts";
import type { FirstColumn } from "../../formats/files/format.ts";
import { hasRecords, WRAPPING } from "../../formats/files/open-file.ts";
import { measureListHeading } from "../../formats/files/transcript.ts";
import { withoutNoise } from "../../formats/lines/game-line.ts";
import { columnEvidenceInLine, type ListOptions } from "../../formats/lines/positions.ts";
import { hasScores, hasSomeSureScore } from "../../formats/lines/scored-lines.ts";
import { LineSplitter } from "../../line-splitter.ts";
import { UserError } from "../../user-error.ts";
import { CountsFromZero, type Entry, type Part } from "./entries.ts";
import { entriesOfRecords } from "./records.ts";

/** Far more than a position with every move's score takes. */
const MAX_LINE_LENGTH = 4096;
const SHOWN_OF_LONG_LINE = 100;
/** Lines that may count their columns from 0 wait for one that shows it, up to this many. */
const MAX_HELD_LINES = 200_000;
/** A pipe that is silent for this long may be waiting for its answers. */
const PAUSE_MS = 200;

/**
 * A list of lines is read as it arrives, and any other format whole.
 * @param path - `-` is standard input.
 * @param firstColumn - By default 1, unless the file casts doubt on that.
 * @returns The file in parts.
 * @throws UserError if it cannot be read, and CountsFromZero if it casts that doubt.
 */
export async function* readPositionFile(
  path: string,
  rules: Rules,
  firstColumn?: FirstColumn,
): AsyncGenerator<Part> {
  const chunks = chunksOf(path);
  const head = await readHead(chunks);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
  const text = decoder.decode(head, { stream: true });
  if (hasRecords(head, text)) {
    const whole = [head];
    for await (const chunk of chunks) whole.push(chunk);
    const entries = entriesOfRecords(path, Buffer.concat(whole), rules, firstColumn);
    yield { entries, options: { firstColumn } };
    return;
  }
  const list = new LineList(rules, firstColumn);
  const heading = measureListHeading(text, rules);
  list.add(text.slice(0, heading).replace(/.+/g, "") + text.slice(heading));
  // A program that waits for each answer must not be kept waiting for every one.
  let hasPaused = false;
  for (;;) {
    const next = chunks.next();
    // A failure is thrown below, but may come while the caller is busy with a part.
    const arrival = next.then(
      () => false,
      () => false,
    );
    const isPaused = (): Promise<boolean> =>
      Promise.race([arrival, setTimeout(PAUSE_MS, true, { ref: false })]);
    hasPaused ||= list.isHeld && path === "-" && (await isPaused());
    if (!list.isHeld || hasPaused) yield list.take();
    const { done, value } = await next;
    if (done) break;
    list.add(decoder.decode(value, { stream: true }));
  }
  list.end();
  yield list.take();
}

/** Numbers a list's lines, and works out what holds for them all. */
class LineList {
  readonly #rules: Rules;
  readonly #splitter = new LineSplitter(MAX_LINE_LENGTH);
  readonly #tally: FirstColumnTally | undefined;
  #options: ListOptions;
  #entries: Entry[] = [];
  #lines = 0;

  constructor(rules: Rules, firstColumn: FirstColumn | undefined) {
    this.#rules = rules;
    this.#options = { firstColumn };
    this.#tally = firstColumn === undefined ? new FirstColumnTally() : undefined;
  }

  /** Whether its lines should wait for more, which may show that they count from 0. */
  get isHeld(): boolean {
    return this.#tally?.isOpen === true && this.#entries.length < MAX_HELD_LINES;
  }

  add(text: string): void {
    if (hasScores(text) || hasSomeSureScore(text))
      this.#options = { ...this.#options, isScored: true };
    for (const line of this.#splitter.push(text)) this.#addLine(line);
  }

  end(): void {
    for (const line of this.#splitter.end()) this.#addLine(line);
  }

  /** @throws CountsFromZero if the lines so far seem to. */
  take(): Part {
    const doubt = this.#tally?.doubt();
    if (doubt) throw new CountsFromZero(doubt);
    return { entries: this.#entries.splice(0), options: this.#options };
  }

  #addLine(written: string): void {
    const line = ++this.#lines;
    const text = written.replace(WRAPPING, "").trimEnd();
    if (withoutNoise(text) === "") return;
    if (written.length > MAX_LINE_LENGTH) {
      const error = `A line may have ${MAX_LINE_LENGTH} characters at most.`;
      this.#entries.push({ line, text: `${text.slice(0, SHOWN_OF_LONG_LINE)}…`, error });
      return;
    }
    this.#entries.push({ line, text });
    // Once the columns are shown to count from 1, a later 0 is a slip in its own line.
    if (this.#tally?.isSettled === false)
      this.#tally.add(columnEvidenceInLine(this.#rules, text, this.#options), line);
  }
}

/** Reads up to the end of the first line that says anything, by which the format is judged. */
async function readHead(chunks: AsyncIterator<Buffer>): Promise<Buffer> {
  let head = Buffer.alloc(0);
  while (
    head.length <= MAX_LINE_LENGTH &&
    !/^[ \t]*[^#%\s].*[\r\n]/m.test(head.toString("latin1"))
  ) {
    const { done, value } = await chunks.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  return head;
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw new UserError(
      `${path === "-" ? "The input" : path} cannot be read. ${(error as Error).message}`,
    );
  }
}
