/** The two sides. Seat 0 moves first. */
export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One value for each seat. */
export type BySeat<T> = readonly [T, T];

/** What a cell holds: a seat's piece, or nothing. */
export type Piece = Seat | null;

/** A cell as people count it: from 1, at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A rectangular board. `cells` runs row by row from the top left. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Piece[];
}

/** Returns the other side. */
export function opponentOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Returns a copy of the pair with one seat's value replaced. */
export function withSeat<T>(pair: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** Returns a board with no pieces. */
export function emptyBoard(width: number, height: number): Board {
  // Built without holes, unlike `new Array(n)`: V8 copies and serialises such arrays faster.
  return { width, height, cells: Array.from(Array(width * height).keys(), () => null) };
}

/** Returns a copy of the board with `piece` in each of the given cells. */
export function withPieces(board: Board, indices: readonly number[], piece: Piece): Board {
  const cells = board.cells.slice();
  for (const index of indices) cells[index] = piece;
  return { width: board.width, height: board.height, cells };
}

/** Counts each seat's pieces. */
export function countPieces(board: Board): BySeat<number> {
  let first = 0;
  let second = 0;
  for (const piece of board.cells) {
    if (piece === 0) first++;
    else if (piece === 1) second++;
  }
  return [first, second];
}

/** Counts the cells that hold no piece. */
export function countEmpties({ cells }: Board): number {
  return cells.filter((piece) => piece === null).length;
}

/**
 * Converts an index to coordinates counted from 1.
 * @param index - A place in `Board.cells`.
 */
export function cellAt(index: number, width: number): Cell {
  return { x: (index % width) + 1, y: Math.floor(index / width) + 1 };
}

/** Splits a board into rows, top first. */
export function rowsOf(board: Board): Piece[][] {
  const rows: Piece[][] = [];
  for (let start = 0; start < board.cells.length; start += board.width) {
    rows.push(board.cells.slice(start, start + board.width));
  }
  return rows;
}
