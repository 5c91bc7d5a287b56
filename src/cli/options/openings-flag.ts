import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "../../user-error.ts";

/**
 * @param flag - The value of `--openings`: a number of plies, or a file with an opening on each line.
 * @returns The openings, as the API takes them.
 * @throws UserError if the file cannot be read, or is empty.
 */
export function readOpeningsFlag(flag: string): string[] | { plies: number } {
  if (/^\d+$/.test(flag)) return Number(flag) === 0 ? [] : { plies: Number(flag) };
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(flag));
  } catch (error) {
    throw new UserError(
      `--openings takes a number of plies, or a file. ${(error as Error).message}`,
    );
  }
  const openings = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  if (openings.length === 0)
    throw new UserError(`${flag} has no openings. Write one a line, such as f5d6c3.`);
  return openings;
}
