// A term is the number by which the index knows a position, a name, an event or a date. Terms and
// their keys are stored, so how they are made may never change.
import { hexDigest } from "../platform/crypto.ts";

/** The sum of two terms is still an exact number. */
export const TERM_RANGE = 2 ** 52;
const TERM_HEX_DIGITS = 13;

/** A key holds this much of a text's ending. A longer search is checked against the games that it finds. */
const KEY_CHARACTERS = 16;
/** Sorts after every character of a key or an id. */
export const AFTER_ALL = "~";

const ACCENTS = /[\u0300-\u036f]/g;
/** The letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  Æ: "AE",
  Ð: "D",
  Đ: "D",
  Ħ: "H",
  Ł: "L",
  Ø: "O",
  Œ: "OE",
  Þ: "TH",
  "’": "'",
};

/** The fields that have texts, by the letter with which their keys begin. */
const FIELD_LETTERS = { name: "n", event: "e", date: "d", year: "y" } as const;
export type TextField = keyof typeof FIELD_LETTERS;

/** The keys from `from` up to, but not including, `to`. */
export interface KeyRange {
  readonly from: string;
  readonly to: string;
}

/** @returns A whole number below `TERM_RANGE` that stands for the text. */
export function termOf(text: string): number {
  return Number.parseInt(hexDigest(text, TERM_HEX_DIGITS), 16);
}

/** @returns The text as it is compared: in capitals, without accents, and with single spaces. */
export function fold(text: string): string {
  const capitals = text.normalize("NFKD").replace(ACCENTS, "").toLowerCase().toUpperCase();
  return capitals
    .replace(/[^\x20-\x7e]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\s+/g, " ")
    .normalize("NFC");
}

/**
 * @param text - Folded, or a day or a year.
 * @returns The keys under which its term is found: a day or a year itself, or each ending of a text.
 */
export function keysOf(field: TextField, text: string): string[] {
  if (field === "date" || field === "year") return [keyOf(field, text)];
  const characters = [...text];
  return characters.map((_, start) =>
    keyOf(field, characters.slice(start, start + KEY_CHARACTERS).join("")),
  );
}

/** @returns The keys that begin with `first`, those that begin with `last`, and all between. */
export function keysBetween(field: TextField, first: string, last = first): KeyRange {
  const cut = (text: string): string => keyOf(field, [...text].slice(0, KEY_CHARACTERS).join(""));
  return { from: cut(first), to: cut(last) + AFTER_ALL };
}

/** Keys are ASCII, and so sort alike in a database of any encoding. */
function keyOf(field: TextField, text: string): string {
  return FIELD_LETTERS[field] + text.replace(/[^\x20-\x7d]|%/gu, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `%${character.codePointAt(0)?.toString(36)}%`;
}

/** @returns The year of a date that begins with one. */
export function yearOf(date: string): string {
  return date.slice(0, "YYYY".length);
}
