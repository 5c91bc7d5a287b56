import { InvalidArgumentError } from "commander";

/** A number without a sign or an exponent. */
export const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

/**
 * Parses the value of a numeric flag.
 * @throws InvalidArgumentError if it is not a `DECIMAL`.
 */
export function parseNumber(text: string): number {
  if (!DECIMAL.test(text.trim())) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

/** @throws InvalidArgumentError unless the text is a whole number from 1. */
export function parseCount(text: string): number {
  const count = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (count < 1 || !Number.isSafeInteger(count))
    throw new InvalidArgumentError("Give a whole number from 1.");
  return count;
}

/** @throws InvalidArgumentError unless the text is a `DECIMAL` above 0. */
export function parseSeconds(text: string): number {
  const seconds = DECIMAL.test(text.trim()) ? Number(text) : 0;
  if (seconds === 0)
    throw new InvalidArgumentError("Give a number of seconds above 0, such as 0.5.");
  return seconds;
}

const MAX_SEED = 2 ** 32 - 1;

/** @throws InvalidArgumentError unless the text is a whole number of up to 32 bits. */
export function parseSeed(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_SEED}.`);
}
