// How names and events are compared. The index stores the results, so a change here needs a rebuild.
import { hexDigest } from "../platform/crypto.ts";

/** The sum of two hashes is still an exact number. */
export const HASH_RANGE = 2 ** 52;
const HASH_HEX_DIGITS = 13;

const ACCENTS = /[\u0300-\u036f]/g;
const PUNCTUATION = /[\p{P}`]/gu;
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
};

/** @returns A whole number below `HASH_RANGE` that stands for the text. */
export function hashOf(text: string): number {
  return Number.parseInt(hexDigest(text, HASH_HEX_DIGITS), 16);
}

/** @returns A name or an event as the index keeps it: in capitals, without accents or punctuation. */
export function searchableText(text: string): string {
  return fold(text).replace(PUNCTUATION, "");
}

/** @returns The words of a search, each once. They hold no punctuation, and so no wildcard of SQL's LIKE. */
export function wordsOf(search: string): string[] {
  return [...new Set(fold(search).replace(PUNCTUATION, " ").match(/\S+/g))];
}

function fold(text: string): string {
  const capitals = text.normalize("NFKD").replace(ACCENTS, "").toLowerCase().toUpperCase();
  return capitals
    .replace(/[^\x20-\x7e]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}
