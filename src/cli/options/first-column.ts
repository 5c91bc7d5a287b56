import { InvalidArgumentError, Option } from "commander";

/** What to tell a user whose file has a column 0. */
export const FIRST_COLUMN_ADVICE = "Add --first-column 0, or 1 if that line has a mistake.";

/**
 * Creates `--first-column`, whose value is 0 or 1.
 * @param file - How the help names the file that it concerns.
 */
export function firstColumnOption(file: string): Option {
  return new Option(
    "--first-column <0-or-1>",
    `the number of Connect Four's leftmost column in ${file}`,
  ).argParser((text) => {
    if (text === "0" || text === "1") return Number(text);
    throw new InvalidArgumentError("Give 0 or 1.");
  });
}
