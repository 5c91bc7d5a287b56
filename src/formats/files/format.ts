// The interfaces that every file format implements.
import type { GameEvent, GameLog, Moment } from "../../engine/game/events.ts";
import type { Game } from "../../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";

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
}

/** A file's games, each found in a bounded time. A refusal among them is of the whole file. */
export type FileEntries = Iterable<OrRefusal<FileEntry>>;

/** A format that is read from its bytes, and never written. */
export interface BinaryFormat {
  readonly name: string;
  recognises(bytes: Uint8Array): boolean;
  entries(bytes: Uint8Array): FileEntries;
}

/** A format that is read and written as text. */
export interface TextFormat {
  readonly name: string;
  readonly extension: string;
  readonly mediaType: "text/plain" | "application/json";
  /** Matches, from the start of a text, all that may stand before a game and means nothing. */
  readonly filler: RegExp;
  /** How a file of many games is put together. */
  readonly collection: Collection;

  /** Present when a file can name its own charset: finds it in the first bytes, read as ASCII. */
  charsetIn?(head: string): string | undefined;
  /** Judges by the first few thousand characters. */
  recognises(head: string): boolean;
  /** How many characters the game at the start of a text takes up: at least one. */
  measure(text: string): number;
  read(text: string, context: ImportContext): OrRefusal<VerifiedGame>;
  /** Gives whole lines, or says why the format cannot hold the game. */
  write(game: Game, log: readonly GameEvent[]): OrRefusal<string>;
}

interface Collection {
  readonly opening?: string;
  readonly separator?: string;
  readonly closing?: string;
  /** Starts a line that readers skip. A format that holds every game needs none. */
  readonly remark?: string;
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
