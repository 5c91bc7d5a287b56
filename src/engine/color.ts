import namedColors from "color-name";
import { z } from "zod";

const HEX_COLOR = /^#[0-9a-f]{6}$/;
const LONGEST_COLOR = 30;

/** A CSS colour name or `#rrggbb`, in either case. */
export const color = z
  .string()
  .trim()
  .toLowerCase()
  .max(LONGEST_COLOR)
  .refine(
    (text) => isColorName(text) || HEX_COLOR.test(text),
    "Give a CSS colour name such as red, or #rrggbb",
  )
  // A copy, for the same reason as in `label`.
  .overwrite(structuredClone);

/**
 * @param text - In lower case.
 * @returns Whether CSS has a colour of that name.
 */
export function isColorName(text: string): text is keyof typeof namedColors {
  return Object.hasOwn(namedColors, text);
}

/**
 * Returns whether two colours are equal, whether each is written as a name or in hex.
 * @param first - A colour that `color` accepted.
 */
export function isSameColor(first: string, second: string): boolean {
  return toHex(first) === toHex(second);
}

function toHex(text: string): string {
  if (!isColorName(text)) return text;
  return `#${namedColors[text].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
