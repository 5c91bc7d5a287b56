// Programs count columns from 0 or from 1, and most runs of moves are legal either way. So the
// choice is made once for a whole file, and by the user if the file casts doubt on the usual one.
import { readMoveRun } from "../../engine/opening.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { ColumnEvidence, FileOptions } from "./format.ts";

const NUMBER = /^\d+$/;

/** Returns moves with their columns counted from 1. Squares and letters stay as they are. */
export function countedFromOne<Entry extends string | number>(
  entries: readonly Entry[],
  { notation }: Rules,
  { firstColumn }: FileOptions,
): readonly (Entry | string)[] {
  if (firstColumn !== 0 || notation.unit !== "column") return entries;
  return entries.map((entry) => (NUMBER.test(String(entry)) ? String(Number(entry) + 1) : entry));
}

/** Returns the refusal of a column that is off the board only because columns count from 0. */
export function refuseLastColumn(
  entries: readonly (string | number)[],
  { notation, start }: Rules,
  { firstColumn }: FileOptions,
): Refusal | null {
  if (firstColumn !== 0 || notation.unit !== "column") return null;
  const { width } = start.board;
  const index = entries.findIndex((entry) => Number(entry) >= width);
  if (index < 0) return null;
  return new Refusal(
    "illegal_move",
    `Move ${index + 1}: Column ${Number(entries[index])} is off the board, whose columns count from 0 to ${width - 1} in this file.`,
  );
}

/** Returns what a run of moves shows of its first column; nothing unless all are column numbers. */
export function columnEvidenceOf(rules: Rules, moves: string): ColumnEvidence | undefined {
  if (rules.notation.unit !== "column") return undefined;
  const run = readMoveRun(rules, moves);
  if (run instanceof Refusal || run.entries.length === 0) return undefined;
  const columns = run.entries.map(Number);
  const { width } = rules.start.board;
  if (!columns.every((column) => column <= width)) return undefined;
  if (columns.includes(0)) return columns.includes(width) ? undefined : 0;
  return columns.includes(width) ? 1 : "either";
}

/** Counts what a file's games show of its first column. */
export class FirstColumnTally {
  readonly #counts: Record<ColumnEvidence, number> = { 0: 0, 1: 0, either: 0 };
  #games = 0;
  #lineWithZero: number | undefined;

  /** Counts the game that begins at a line. */
  add(evidence: ColumnEvidence | undefined, line: number): void {
    this.#games++;
    if (evidence !== undefined) this.#counts[evidence]++;
    if (evidence === 0) this.#lineWithZero ??= line;
  }

  /** Returns the refusal of the whole file, if it may well count from 0. */
  doubt(): Refusal | null {
    const { 0: fromZero, 1: fromOne, either } = this.#counts;
    // A 0 is a slip where more games need the other reading, and a lone one among squares is a title.
    const isLoneNumber = fromZero + fromOne + either === 1 && this.#games > 1;
    if (fromZero === 0 || fromZero < fromOne || isLoneNumber) return null;
    return new Refusal(
      "unreadable_file",
      `The game at line ${this.#lineWithZero} has a column 0, so this file's columns seem to count from 0. Say that its first column is 0, or that it is 1 if that game has a mistake.`,
      { fileFault: "columns" },
    );
  }
}
