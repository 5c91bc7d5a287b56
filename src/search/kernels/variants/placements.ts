// Connect Four's win conditions as data: a mask for each place where a pattern fits on the board.
//
// A set of cells is up to three words. Each column has 16 bits, from the bottom up, so a cell is
// numbered 16 × column + row, and nothing that moves within a column crosses a word.

export const COLUMN_BITS = 16;
export const WORD_BYTES = 8;
export const SET_BYTES = 3 * WORD_BYTES;
const MAX_SIDE = 12;
const CELL_NUMBERS = MAX_SIDE * COLUMN_BITS;

/** Eight shapes in eight orientations, each on nearly every cell. */
const MAX_PLACEMENTS = 8 * 8 * MAX_SIDE * MAX_SIDE;
/** A pattern of 6 by 7 cells covers one cell in the most ways: 42. */
const MAX_THROUGH_A_CELL = 8 * 8 * 42;

/** The host writes a pattern here as 32-bit masks, one for each row from the top. */
export const PATTERN_ROWS: usize = memory.data(MAX_SIDE * sizeof<i32>(), 4);

const MASKS: usize = heap.alloc(MAX_PLACEMENTS * SET_BYTES);
const SIZES: usize = heap.alloc(MAX_PLACEMENTS);
const THROUGH: usize = heap.alloc(CELL_NUMBERS * MAX_THROUGH_A_CELL * sizeof<u16>());
const THROUGH_COUNTS: usize = memory.data(CELL_NUMBERS * sizeof<i32>(), 4);

export let width: i32 = 0;
export let height: i32 = 0;
/** How many bytes of a set the board's columns need. */
export let usedBytes: usize = 0;
export let placements: i32 = 0;

/** Starts a new board, on which nothing wins yet. */
export function setBoard(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  usedBytes = ((columns * COLUMN_BITS + 63) >> 6) * WORD_BYTES;
  placements = 0;
  memory.fill(THROUGH_COUNTS, 0, CELL_NUMBERS * sizeof<i32>());
}

/** Lets the pattern in `PATTERN_ROWS` win wherever it fits. */
export function addPattern(patternWidth: i32, patternHeight: i32): void {
  for (let left = 0; left + patternWidth <= width; left++) {
    for (let top = patternHeight - 1; top < height; top++) {
      const mask = maskOf(placements);
      memory.fill(mask, 0, SET_BYTES);
      let size = 0;
      for (let y = 0; y < patternHeight; y++) {
        for (
          let row = load<i32>(PATTERN_ROWS + y * sizeof<i32>());
          row !== 0;
          row &= row - 1, size++
        ) {
          const cell = (left + ctz(row)) * COLUMN_BITS + top - y;
          addCell(mask, cell);
          store<u16>(placementsThrough(cell) + countThrough(cell) * sizeof<u16>(), placements);
          store<i32>(THROUGH_COUNTS + cell * sizeof<i32>(), countThrough(cell) + 1);
        }
      }
      store<u8>(SIZES + placements++, size);
    }
  }
}

/** @returns The address of a placement's set of cells. */
// @inline
export function maskOf(placement: i32): usize {
  return MASKS + placement * SET_BYTES;
}

/** @returns How many tokens a placement needs. */
// @inline
export function sizeOf(placement: i32): i32 {
  return load<u8>(SIZES + placement);
}

/** @returns The address of the 16-bit numbers of the placements that cover a cell. */
// @inline
export function placementsThrough(cell: i32): usize {
  return THROUGH + cell * MAX_THROUGH_A_CELL * sizeof<u16>();
}

/** @returns How many placements cover a cell. */
// @inline
export function countThrough(cell: i32): i32 {
  return load<i32>(THROUGH_COUNTS + cell * sizeof<i32>());
}

/** Adds a cell to the set at that address. */
// @inline
export function addCell(set: usize, cell: i32): void {
  store<u8>(set + (cell >> 3), i32(load<u8>(set + (cell >> 3))) | (1 << (cell & 7)));
}

/** @returns Whether the set at that address has the cell. */
// @inline
export function hasCell(set: usize, cell: i32): bool {
  return ((i32(load<u8>(set + (cell >> 3))) >> (cell & 7)) & 1) !== 0;
}

/**
 * A placement has a 32-bit tally for each side. It counts 1 for each token that the side lacks,
 * `UNTIMELY` for each of those on a row that is not the side's, and `BLOCKER` for each token of the other's.
 */
const TALLIES: usize = heap.alloc(MAX_PLACEMENTS * 2 * sizeof<i32>());
export const TALLY_BYTES = 4;
export const UNTIMELY: i32 = 1 << 8;
export const BLOCKER: i32 = 1 << 16;

/** @param side - 0 or `TALLY_BYTES`. */
// @inline
export function tallyOf(placement: i32, side: i32): usize {
  return TALLIES + placement * 2 * TALLY_BYTES + side;
}

/** @returns How many tokens a tally's side lacks. */
// @inline
export function lackIn(tally: i32): i32 {
  return tally & (UNTIMELY - 1);
}
