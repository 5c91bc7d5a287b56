// The interfaces that every file format implements.
import type { GameEvent, GameLog, Moment } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";

/** What the importer assigns to a game from a file. */
export interface ImportContext {
  readonly id: string;
  /** The player who holds both its seats. */
  readonly owner: string;
  readonly now: Moment;
}

/** A game that the engine has checked from its first event to its last. */
export interface VerifiedGame {
  readonly game: Game;
  readonly log: GameLog;
}

/** One game's part of a file: found, which is quick, but not yet read. */
export interface FileEntry {
  /** Where it begins, counted from 1; absent in a binary file. */
  readonly line?: number;
  read(context: ImportContext): OrRefusal<VerifiedGame>;
  /** Gives what `read` leaves out, if the format can hold more. Call it with the rules of the game that was read. */
  annotations?(rules: Rules): Annotations | undefined;
}

/** What a game's text holds besides its main line. */
export interface Annotations {
  /** The moves of each variation, from the game's start. They have not been checked. */
  readonly variations: Iterable<readonly string[]>;
  /** Whether it has comments, or marks such as `?!`. */
  readonly hasComments: boolean;
}

/** A file's games, each found in a bounded time. A refusal among them is of the whole file. */
export type FileEntries = Iterable<OrRefusal<FileEntry>>;

/** A format that is read from its bytes, and never written. */
export interface BinaryFormat {
  readonly name: string;
  recognises(bytes: Uint8Array): boolean;
  entries(bytes: Uint8Array): FileEntries;
  /** The parts of a file that hold its games. */
  content(bytes: Uint8Array): Uint8Array[];
}

/** The number of the leftmost column, in a game whose moves are columns. */
export type FirstColumn = 0 | 1;

/** What holds for every game of one file. */
export interface FileOptions {
  readonly firstColumn?: FirstColumn | undefined;
  /** The rules of a game that names none. By default its moves suggest them. */
  readonly rules?: Rules | undefined;
}

/** All that a reader is told besides a game's text. */
export interface ReadContext extends ImportContext, FileOptions {}

/** Finds and reads the games of a text. */
export interface RecordReader {
  /** Matches, from the start of a text, all that may stand before a game and means nothing. */
  readonly filler: RegExp;
  /** How many characters the game at the start of a text takes up: at least one. */
  measure(text: string, options: FileOptions): number;
  read(text: string, context: ReadContext): OrRefusal<VerifiedGame>;
  /** Present if the format has variations and comments. */
  annotationsIn?(text: string, rules: Rules): Annotations;
  /** Present if the format does not say where columns count from: what one game shows of that. */
  columnEvidenceIn?(text: string): ColumnEvidence | undefined;
}

/** The first column that a game's moves need, or `either` if they fit both. */
export type ColumnEvidence = FirstColumn | "either";

/** A text's games: where they begin, and what reads them. */
export interface TextBody {
  readonly start: number;
  readonly reader: RecordReader;
}

/** A format that is read as text. */
export interface ReadableFormat {
  readonly name: string;
  /** Present when the format has its own rule for the charset: applies it to the first bytes. */
  charsetIn?(head: string): string | undefined;
  /** Judges by the first few thousand characters. */
  recognises(head: string): boolean;
  /** Reads what comes before the games, such as a header. */
  open(text: string): OrRefusal<TextBody>;
}

/** A format that is also written. */
export interface TextFormat extends ReadableFormat {
  readonly extension: string;
  readonly mediaType: "text/plain" | "application/json";
  /** How a file of many games is put together. */
  readonly collection: Collection;
  /** Gives whole lines, or says why the format cannot hold the game. */
  write(game: Game, log: readonly GameEvent[], occasion?: Occasion): OrRefusal<string>;
}

/** What a game's tournament, match or file has to say of it. */
export interface Occasion {
  readonly event?: string;
  readonly round?: string;
  /** One short line, such as why the game ended. Readers skip it. */
  readonly comment?: string | undefined;
}

interface Collection {
  readonly opening?: string;
  readonly separator?: string;
  readonly closing?: string;
  /** Starts a line that readers skip. A format has none if other programs stop at one. */
  readonly remark?: string;
}

/** Returns `open` for a format that has nothing before its games. */
export function withoutHeader(reader: RecordReader): ReadableFormat["open"] {
  return () => ({ start: 0, reader });
}

/**
 * @param detail - What is wrong with a file, or with one game's text.
 * @returns An `unreadable_file` refusal.
 */
export function unreadable(detail: string): Refusal {
  return new Refusal("unreadable_file", detail);
}

/**
 * @param variant - Such as `komi`.
 * @returns An `invalid_rules` refusal that names it.
 */
export function notPlayed(variant: string): Refusal {
  return new Refusal("invalid_rules", `Flipdrop does not play ${variant}.`);
}

/**
 * @param format - As a sentence begins with it, such as `GGF`.
 * @param what - What the game has, or is, that the format has no way to write.
 * @returns An `unsupported_format` refusal.
 */
export function cannotHold(format: string, what: string): Refusal {
  return new Refusal("unsupported_format", `${format} cannot hold ${what}. Export it as json.`);
}
