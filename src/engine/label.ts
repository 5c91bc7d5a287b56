import { z } from "zod";

const MAX_LABEL_LENGTH = 100;

/**
 * Characters that are not printable: controls, line breaks and direction overrides, and
 * what is not text at all. Joiners stay, since many scripts and emoji need them.
 */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/u;

/** One line of a user's text, in any script: a name or a tag. */
export const label = z
  .string()
  .trim()
  .min(1, "Give at least one character, or leave the field out")
  .max(MAX_LABEL_LENGTH)
  .refine((text) => !NOT_TEXT.test(text), "Remove the control characters and line breaks")
  // A trimmed string points into the whole text, and would keep that in memory with the game.
  .overwrite((text) => structuredClone(text));

/** @returns The text with a replacement character for each that is not printable. */
export function printableText(text: string): string {
  return text.replace(new RegExp(NOT_TEXT, "gu"), "\ufffd");
}
