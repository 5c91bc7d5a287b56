// Sizes a table so that all of it is on the wall, since nobody scrolls a projector.

/** Of a row, and of one whose names take two lines, in ems. projector.css agrees. */
const ROW_HEIGHT = 1.4;
const WRAPPED_ROW_HEIGHT = 2.4;
/** Between two columns, in ems. projector.css agrees. */
const COLUMN_GAP = 1;
const MAX_COLUMNS = 4;
/** Sizes of type, as shares of the screen's height. Down to `easy`, type shrinks to show long names whole. */
const TYPE_SHARE = { least: 0.016, easy: 0.023, most: 0.042 };

/** The space for a table, and the height of the screen that it is on, in pixels. */
export interface Space {
  readonly width: number;
  readonly height: number;
  readonly screenHeight: number;
}

/** What something needs, in ems: with long names cut, and with all of them whole. */
export interface Width {
  readonly cut: number;
  readonly whole: number;
}

/** How a table is laid out. */
export interface Fit {
  readonly fontSize: number;
  readonly columns: number;
  readonly rowsPerColumn: number;
  /** Whether there is room for a long name to take two lines. */
  readonly wraps?: boolean;
}

/**
 * @param rows - How many there are, besides the head.
 * @returns The layout with the largest type. If even the smallest is too large, it holds as many rows as it can.
 */
export function fitTable(space: Space, rows: number, rowWidth: Width): Fit {
  const { width, height, screenHeight } = space;
  let best: Fit = { fontSize: 0, columns: 1, rowsPerColumn: 1 };
  for (let columns = 1; columns <= MAX_COLUMNS; columns++) {
    const rowsPerColumn = Math.max(Math.ceil(rows / columns), 1);
    const across = (ems: number): number => columns * (ems + COLUMN_GAP) - COLUMN_GAP;
    const [cut, whole] = [across(rowWidth.cut), across(rowWidth.whole)];
    const plain = fitType(space, { cut, whole }, (rowsPerColumn + 1) * ROW_HEIGHT);
    const wrapped = fitType(
      space,
      { cut, whole: cut },
      rowsPerColumn * WRAPPED_ROW_HEIGHT + ROW_HEIGHT,
    );
    const fontSize = Math.max(plain, wrapped);
    if (fontSize > best.fontSize)
      best = { fontSize, columns, rowsPerColumn, wraps: wrapped >= plain };
  }
  const least = Math.min(screenHeight * TYPE_SHARE.least, width / rowWidth.cut);
  if (best.fontSize >= least) return best;
  return {
    fontSize: least,
    columns: Math.max(Math.floor((width / least + COLUMN_GAP) / (rowWidth.cut + COLUMN_GAP)), 1),
    rowsPerColumn: Math.max(Math.floor(height / least / ROW_HEIGHT) - 1, 1),
  };
}

/**
 * @param height - In ems.
 * @returns The size of type, in pixels, at which something of that width and height fills the space.
 */
export function fitType(space: Space, { cut, whole }: Width, height: number): number {
  const { screenHeight } = space;
  const forNames = Math.max(space.width / whole, screenHeight * TYPE_SHARE.easy);
  return Math.min(
    space.height / height,
    space.width / cut,
    forNames,
    screenHeight * TYPE_SHARE.most,
  );
}
