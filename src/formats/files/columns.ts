// The ways in which files write a move that names a column: counted from 0, or as the cell that it fills.
import { columnNumber } from "../../engine/notation.ts";
import { type MoveRun, type PositionText, readPosition } from "../../engine/opening.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { FileOptions } from "./format.ts";

const NUMBER = /^\d+$/;
/** A column's letter, and a row that counts from 1 at the bottom. */
export const CELL = /^([a-z])(\d{1,2})$/;

type Entries = MoveRun["entries"];

/**
 * @param game - Its rules, and the position that the moves are played from.
 * @returns A file's moves as the rules read them, or the refusal of the first that cannot be put so.
 */
export function plainMoves(
  entries: Entries,
  { rules, position }: { rules: Rules; position?: PositionText | undefined },
  options: FileOptions,
): OrRefusal<Entries> {
  if (rules.notation.unit !== "column") return entries;
  if (entries.length > 0 && entries.every((entry) => CELL.test(String(entry))))
    return columnsOfCells(entries, rules, position);
  const { width } = rules.start.board;
  const index =
    options.firstColumn === 0 ? entries.findIndex((entry) => Number(entry) >= width) : -1;
  if (index < 0) return countedFromOne(entries, rules, options);
  return refuseMove(
    index,
    `Column ${Number(entries[index])} is off the board, whose columns count from 0 to ${width - 1} in this file.`,
  );
}

/** Returns moves with their columns counted from 1. Squares and letters stay as they are. */
export function countedFromOne<Entry extends string | number>(
  entries: readonly Entry[],
  { notation }: Rules,
  { firstColumn }: FileOptions,
): readonly (Entry | string)[] {
  if (firstColumn !== 0 || notation.unit !== "column") return entries;
  return entries.map((entry) => (NUMBER.test(String(entry)) ? String(Number(entry) + 1) : entry));
}

function columnsOfCells(cells: Entries, rules: Rules, position?: PositionText): OrRefusal<Entries> {
  const start = readPosition(rules, position);
  if (start instanceof Refusal) return start;
  const { board } = start;
  const heights = Array.from(
    { length: board.width },
    (_, column) =>
      board.cells.filter((piece, cell) => piece !== null && cell % board.width === column).length,
  );
  const letters: string[] = [];
  for (const [index, cell] of cells.entries()) {
    const [, letter = "", row] = CELL.exec(String(cell)) ?? [];
    const column = columnNumber(letter) - 1;
    const landing = (heights[column] ?? 0) + 1;
    if (Number(row) !== landing)
      return refuseMove(
        index,
        `A token does not land on ${cell}, but on ${letter}${landing}. Rows count from the bottom.`,
      );
    heights[column] = landing;
    letters.push(letter);
  }
  return letters;
}

function refuseMove(index: number, cause: string): Refusal {
  return new Refusal("illegal_move", `Move ${index + 1}: ${cause}`);
}
