import namedColors from "color-name";
import { type Colord, colord, extend } from "colord";
import lab from "colord/plugins/lab";
import { z } from "zod";

const HEX_COLOR = /^#[0-9a-f]{6}$/;
const LONGEST_COLOR = 30;
/** By CIEDE2000, on which black and white are 1 apart. */
const LEAST_DIFFERENCE = 0.1;

extend([lab]);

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
  .overwrite((text) => structuredClone(text));

/**
 * @param text - In lower case.
 * @returns Whether CSS has a colour of that name.
 */
export function isColorName(text: string): text is keyof typeof namedColors {
  return Object.hasOwn(namedColors, text);
}

/**
 * @param first - A colour that `color` accepted.
 * @returns Whether the two are too close to tell apart on a board, each as a name or in hex.
 */
export function lookAlike(first: string, second: string): boolean {
  return colorDifference(first, second) < LEAST_DIFFERENCE;
}

/** @returns How different two colours look, from 0 to 1. */
export function colorDifference(first: string, second: string): number {
  return parse(first).delta(parse(second));
}

function parse(text: string): Colord {
  if (!isColorName(text)) return colord(text);
  const [r, g, b] = namedColors[text];
  return colord({ r, g, b });
}
