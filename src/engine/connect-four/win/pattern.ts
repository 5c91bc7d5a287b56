// Winning patterns as bit masks, so that one AND tries a token against every column at once.
import type { Board, Seat } from "../../board.ts";

/** A cell of a pattern or a board, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One number for each row, top first. Bit `x` is set where column `x` holds a token. */
export type RowMasks = readonly number[];

/** Tokens that win together, wherever on the board they lie. */
export interface Pattern {
  readonly width: number;
  readonly rows: RowMasks;
}

/**
 * @param points - At least one, anywhere.
 * @returns Their pattern, moved so that it touches the top and the left edge.
 */
export function compilePattern(points: readonly Point[]): Pattern {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const rows = Array.from({ length: Math.max(...ys) - top + 1 }, () => 0);
  for (const { x, y } of points) rows[y - top] = (rows[y - top] as number) | (1 << (x - left));
  return { width: Math.max(...xs) - left + 1, rows };
}

/** @returns Whether the mirror image of each pattern is among them. */
export function winsWhenMirrored(patterns: readonly Pattern[]): boolean {
  const known = new Set(patterns.map(({ rows }) => String(rows)));
  return patterns.every((pattern) => {
    const mirrored = pointsOf(pattern, 0, 0).map(({ x, y }) => ({ x: 0 - x, y }));
    return known.has(String(compilePattern(mirrored).rows));
  });
}

/** @returns Where that seat's tokens lie. */
export function maskTokens({ width, cells }: Board, seat: Seat): RowMasks {
  const rows: number[] = [];
  for (let start = 0; start < cells.length; start += width) {
    let mask = 0;
    for (let x = 0; x < width; x++) if (cells[start + x] === seat) mask |= 1 << x;
    rows.push(mask);
  }
  return rows;
}

/**
 * @param patterns - Any one of them counts.
 * @returns The first place in `Board.cells` that is part of a match for that seat, or null.
 */
export function firstMatchedCell(
  patterns: readonly Pattern[],
  board: Board,
  seat: Seat,
): number | null {
  const tokens = maskTokens(board, seat);
  for (let top = 0; top < tokens.length; top++) {
    let firstTokens = 0;
    for (const pattern of patterns) {
      firstTokens |= matchesAt(pattern, tokens, top) << lowestBit(pattern.rows[0] as number);
    }
    if (firstTokens !== 0) return top * board.width + lowestBit(firstTokens);
  }
  return null;
}

/**
 * @param tokens - One seat's tokens.
 * @param through - A token that the match must include.
 * @returns The tokens of the match, the lowest and then the rightmost if there are several; or null.
 */
export function matchThrough(pattern: Pattern, tokens: RowMasks, through: Point): Point[] | null {
  const { rows } = pattern;
  for (let top = through.y; top >= 0 && top > through.y - rows.length; top--) {
    const lefts = matchesAt(pattern, tokens, top);
    for (let left = through.x; lefts !== 0 && left >= 0; left--) {
      const isMatch = (lefts >> left) & ((rows[through.y - top] as number) >> (through.x - left));
      if (isMatch & 1) return pointsOf(pattern, left, top);
    }
  }
  return null;
}

/** Gives a bit for each column at which the pattern's left edge can lie, with its top on that row. */
function matchesAt({ rows }: Pattern, tokens: RowMasks, top: number): number {
  if (top + rows.length > tokens.length) return 0;
  let lefts = -1;
  for (let y = 0; y < rows.length; y++) {
    const row = tokens[top + y] as number;
    for (let needed = rows[y] as number; needed !== 0; needed &= needed - 1) {
      lefts &= row >> lowestBit(needed);
      if (lefts === 0) return 0;
    }
  }
  return lefts;
}

function pointsOf({ rows }: Pattern, left: number, top: number): Point[] {
  const points: Point[] = [];
  for (const [y, row] of rows.entries()) {
    for (let rest = row; rest !== 0; rest &= rest - 1) {
      points.push({ x: left + lowestBit(rest), y: top + y });
    }
  }
  return points;
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
