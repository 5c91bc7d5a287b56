import { type Board, type Piece, rowsOf } from "./board.ts";
import { type OrRefusal, quote, Refusal } from "./refusal.ts";

const PIECES: ReadonlyMap<string, Piece> = new Map([
  ...[..."Xx*Bb"].map((symbol) => [symbol, 0] as const),
  ...[..."OoWw"].map((symbol) => [symbol, 1] as const),
  ...[...".-+"].map((symbol) => [symbol, null] as const),
]);

/** Writes a board as rows, top first, with `X` for seat 0, `O` for seat 1 and `.` for empty. */
export function writeBoard(board: Board): string[] {
  return rowsOf(board).map((row) => row.map((piece) => "XO."[piece ?? 2]).join(""));
}

/**
 * @param rows - Exactly as `writeBoard` gave them, so nothing is checked.
 * @returns That board.
 */
export function restoreBoard(rows: readonly string[]): Board {
  const cells: Piece[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) cells.push(row[x] === "." ? null : row[x] === "X" ? 0 : 1);
  }
  return { width: cells.length / rows.length, height: rows.length, cells };
}

/**
 * Reads a board as people type it: in either case, spaced or not, in rows or on one line.
 * @param text - Rows, top first: a list, or one string parted by line breaks, `/` or nothing.
 * @returns The board, or an `invalid_position` refusal that names the fault.
 */
export function readBoard(
  text: string | readonly string[],
  { width, height }: Pick<Board, "width" | "height">,
): OrRefusal<Board> {
  const rows = (typeof text === "string" ? text : text.join("\n"))
    .split(/[\r\n/]/)
    .map((row) => [...row.replace(/[\s|,]/g, "")])
    .filter((row) => row.length > 0);

  const cells: Piece[] = [];
  for (const [index, row] of rows.entries()) {
    for (const symbol of row) {
      const piece = PIECES.get(symbol);
      if (piece === undefined) {
        return invalidPosition(
          `Row ${index + 1} holds the unknown symbol ${quote(symbol)}. Write X for seat 0, O for seat 1 and . for empty.`,
        );
      }
      cells.push(piece);
    }
  }

  const isOneLine = rows.length === 1 && cells.length === width * height;
  if (!isOneLine) {
    if (rows.length !== height) {
      return invalidPosition(
        `The ${width}×${height} board has ${height} rows, not ${rows.length}.`,
      );
    }
    const uneven = rows.findIndex((row) => row.length !== width);
    if (uneven >= 0) {
      return invalidPosition(
        `Row ${uneven + 1} has ${rows[uneven]?.length} cells, but needs ${width}.`,
      );
    }
  }
  return { width, height, cells };
}

function invalidPosition(detail: string): Refusal {
  return new Refusal("invalid_position", detail);
}
