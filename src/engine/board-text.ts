import { type Board, type Piece, rowsOf, type Seat } from "./board.ts";
import { type OrRefusal, quote, Refusal } from "./refusal.ts";

/** The symbols of seat 0 and seat 1. A board keeps to one pair. */
const COMMON_PAIRS = ["XO", "*O", "BW"];
const EMPTY_SYMBOLS = ".-+";
const SEPARATORS = /[\s|,/]/g;
/** A last symbol that stands apart from the cells: on a line of its own, or after a run of them. */
const MOVER = /(?:\S\S\s+|[\r\n][ \t]*)(\S)$/;
/** How much of a position's end can hold the side to move. */
const MOVER_LENGTH = 40;

/** What a typed board must fit. */
export interface BoardShape extends Pick<Board, "width" | "height"> {
  /** As in `Rules`. */
  readonly pieceLetters?: string | undefined;
}

/** Writes a board as rows, top first, with `X` for seat 0, `O` for seat 1 and `.` for empty. */
export function writeBoard(board: Board): string[] {
  return rowsOf(board).map((row) => row.map((piece) => "XO."[piece ?? 2]).join(""));
}

/** @returns A text that two positions share only if they have the same board and the same seat on turn. */
export function positionKey({ board, turn }: { board: Board; turn: Seat }): string {
  return `${writeBoard(board)} ${turn}`;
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
 * Takes apart a position as programs print it: `8 ---…--- O;`, where the size and `;` are optional.
 * @returns The cells, and the side to move if it follows them.
 */
export function splitOffMover(text: string, shape: BoardShape): { rows: string; mover?: Seat } {
  const rows = text
    .trim()
    .replace(new RegExp(`^${shape.width}\\s`), "")
    .replace(/;$/, "")
    .trimEnd();
  const symbol = MOVER.exec(rows.slice(-MOVER_LENGTH))?.[1];
  const mover = symbol === undefined ? undefined : seatOf(symbol.toUpperCase(), pairsOf(shape));
  const hasOneMore = rows.replace(SEPARATORS, "").length === shape.width * shape.height + 1;
  return mover !== undefined && hasOneMore ? { rows: rows.slice(0, -1), mover } : { rows };
}

/**
 * Reads a board as people type it: in either case, spaced or not, in rows or on one line.
 * @param text - Rows, top first: a list, or one string parted by line breaks, `/` or nothing.
 * @returns The board, or an `invalid_position` refusal that names the fault.
 */
export function readBoard(text: string | readonly string[], shape: BoardShape): OrRefusal<Board> {
  const { width, height } = shape;
  const pairs = pairsOf(shape);
  const rows = (typeof text === "string" ? text : text.join("\n"))
    .split(/[\r\n/]/)
    .map((row) => [...row.replace(SEPARATORS, "")])
    .filter((row) => row.length > 0);

  const cells: Piece[] = [];
  const used = new Set<string>();
  for (const [index, row] of rows.entries()) {
    for (const typed of row) {
      const symbol = typed.toUpperCase();
      const piece = EMPTY_SYMBOLS.includes(typed) ? null : seatOf(symbol, pairs);
      if (piece === undefined) {
        return invalidPosition(
          `Row ${index + 1} holds the unknown symbol ${quote(typed)}. Write X for seat 0, O for seat 1 and . for empty.`,
        );
      }
      cells.push(piece);
      if (piece === null || used.has(symbol)) continue;
      used.add(symbol);
      // Elsewhere a third symbol means an empty cell, as b does in the UCI data set.
      if (!pairs.some((pair) => [...used].every((each) => pair.includes(each)))) {
        return invalidPosition(
          `The board mixes ${[...used].map(quote).join(" and ")}, so one of them may mean a blank. Write X for seat 0, O for seat 1 and . for empty, in rows from the top.`,
        );
      }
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

function pairsOf({ pieceLetters }: BoardShape): readonly string[] {
  return pieceLetters ? [...COMMON_PAIRS, pieceLetters] : COMMON_PAIRS;
}

function seatOf(symbol: string, pairs: readonly string[]): Seat | undefined {
  if (pairs.some((pair) => pair[0] === symbol)) return 0;
  return pairs.some((pair) => pair[1] === symbol) ? 1 : undefined;
}

function invalidPosition(detail: string): Refusal {
  return new Refusal("invalid_position", detail);
}
