// Programs count columns from 0 or from 1, and most runs of moves are legal either way. So the
// choice is made once for a whole file, and by the user if the file casts doubt on the usual one.
import { readMoveRun } from "../../engine/opening.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { ColumnEvidence } from "./format.ts";

/** A file that is read as it arrives stops counting once this many more games need the reading from 1. */
const SETTLING_LEAD = 100;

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

  /** Whether the games so far fit both readings, so that a later one may still decide. */
  get isOpen(): boolean {
    return this.#counts.either > 0 && this.#counts[1] <= this.#counts[0];
  }

  /** Whether so many games need columns from 1 that no later one can cast doubt on it. */
  get isSettled(): boolean {
    return this.#counts[1] - this.#counts[0] >= SETTLING_LEAD;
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
      { fileFault: "columns", line: this.#lineWithZero },
    );
  }
}
