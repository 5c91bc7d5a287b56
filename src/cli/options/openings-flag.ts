import { MAX_OPENINGS, type WantedOpenings } from "../../competition/openings.ts";
import { shuffled } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { FirstColumn } from "../../formats/files/format.ts";
import { playOpeningLine, writePositionLine } from "../../formats/lines/positions.ts";
import { UserError } from "../../user-error.ts";
import { printable, say } from "../output/output.ts";
import { CountsFromZero } from "../positions/entries.ts";
import { FIRST_COLUMN_ADVICE } from "./first-column.ts";
import { type AllRuleFlags, localRules } from "./local-rules.ts";

/**
 * @param flag - The value of `--openings`: a number of plies, or a file.
 * @param columnAdvice - What to tell the user if the file seems to count its columns from 0.
 * @returns The openings as the API takes them, each of which can be played.
 * @throws UserError if the file cannot be read, is empty, or has a bad opening.
 */
export async function readOpeningsFlag(
  flag: string,
  rules: Rules,
  firstColumn?: FirstColumn,
  columnAdvice = FIRST_COLUMN_ADVICE,
): Promise<WantedOpenings> {
  if (/^\d+$/.test(flag)) return Number(flag) === 0 ? [] : { plies: Number(flag) };
  const { readPositionFile } = await import("../positions/position-file.ts");
  const openings: string[] = [];
  try {
    for await (const { entries, options } of readPositionFile(flag, rules, firstColumn)) {
      for (const { line, text, error } of entries) {
        if (error !== undefined) throw new UserError(`${flag}:${line}: ${error}`);
        const opening = playOpeningLine(rules, text, options);
        if (opening instanceof Refusal) throw new UserError(`${flag}:${line}: ${opening.detail}`);
        const moves = opening.plies.map(({ move }) => move);
        openings.push(writePositionLine(rules, opening.start, moves));
      }
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const advice = error instanceof CountsFromZero ? ` ${columnAdvice}` : "";
    throw new UserError(printable(`--openings: ${error.message}${advice}`));
  }
  if (openings.length === 0)
    throw new UserError(`${flag} has no openings. Write one a line, such as f5d6c3.`);
  return openings;
}

/** Like `readOpeningsFlag`, but from a list that is too long for a tournament it draws at random. */
export async function readTournamentOpenings(
  flag: string,
  kind: string,
  flags: AllRuleFlags,
): Promise<WantedOpenings> {
  const wanted = await readOpeningsFlag(
    flag,
    localRules(kind, flags),
    undefined,
    "Count them from 1.",
  );
  if ("plies" in wanted || wanted.length <= MAX_OPENINGS) return wanted;
  say(`${MAX_OPENINGS} of the ${wanted.length} openings are drawn at random.`);
  return shuffled(wanted, Math.random).slice(0, MAX_OPENINGS);
}
