// A set of cells is a u64. Columns follow one another from the left, each from the bottom up and
// topped by one spare bit, which keeps lines from running on into the next column.

export const MAX_CELLS = 64;

export let width: i32 = 0;
export let height: i32 = 0;
/** The distance in bits from a cell to its right-hand neighbour. */
export let stride: u64 = 0;

export let allCells: u64 = 0;
export let bottomRow: u64 = 0;
export let spareRow: u64 = 0;
/** The top row and every second row below it: those of the side that fills a column. */
export let closingRows: u64 = 0;

/**
 * Computes the masks for a board size.
 * @param rows - Its height. `columns * (rows + 1)` is at most 64.
 */
export function setGeometry(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  stride = rows + 1;
  bottomRow = 0;
  for (let column = 0; column < columns; column++) bottomRow = (bottomRow << stride) | 1;
  spareRow = bottomRow << rows;
  allCells = spareRow - bottomRow;
  closingRows = 0;
  for (let row = rows - 1; row >= 0; row -= 2) closingRows |= bottomRow << row;
}

/** @returns Every cell of one column, counted from 0. */
// @inline
export function columnCells(column: i32): u64 {
  return ((u64(1) << height) - 1) << (stride * column);
}

/** @returns The cell in which a token would land, for each column that is not full. */
// @inline
export function playableCells(taken: u64): u64 {
  return (taken + bottomRow) & allCells;
}

/** @returns Each column up to and including the lowest of `marks` in it, or whole without one. */
// @inline
export function cellsUpTo(marks: u64): u64 {
  const stops = marks | spareRow;
  return ((stops - bottomRow) ^ stops) & allCells;
}

/** @returns The cells with left and right exchanged. */
export function mirrored(cells: u64): u64 {
  const firstColumn = columnCells(0);
  let image: u64 = 0;
  for (let column = 0; column < width; column++) {
    image = (image << stride) | ((cells >> (stride * column)) & firstColumn);
  }
  return image;
}
