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
