import { z } from "zod";
import type { Board, Seat } from "../../board.ts";
import { holds, MAX_SIDE, type WinCondition } from "./win-condition.ts";

/** A shape's tokens, placed so that they touch the top and the left edge. */
type Pattern = readonly { readonly x: number; readonly y: number }[];

const TOKEN = /[Xx]/g;
const MIN_TOKENS = 2;

/** Tokens that form a drawn shape. */
export class Shape implements WinCondition {
  static readonly settings = z.strictObject({
    type: z.literal("shape"),
    rows: z
      .array(
        z
          .string()
          .max(MAX_SIDE)
          .regex(/^[Xx.]+$/, "Write X for a token and . for any cell"),
      )
      .min(1)
      .max(MAX_SIDE)
      .refine(
        (rows) => (rows.join("").match(TOKEN)?.length ?? 0) >= MIN_TOKENS,
        `A shape needs at least ${MIN_TOKENS} tokens`,
      )
      .describe("Top first: `X` is an own token, `.` is anything."),
    rotate: z.boolean().default(true).describe("Rotations and mirror images win too."),
  });

  readonly description: string;
  readonly #orientations: readonly Pattern[];

  /** @param settings - The drawing, and whether it may be turned and mirrored. */
  constructor({ rows, rotate }: z.output<typeof Shape.settings>) {
    this.description = `the shape ${rows.join("/")}`;
    const drawn = normalized(
      rows.flatMap((row, y) => Array.from(row.matchAll(TOKEN), ({ index }) => ({ x: index, y }))),
    );
    this.#orientations = rotate ? orientationsOf(drawn) : [drawn];
  }

  fits(width: number, height: number): boolean {
    return this.#orientations.some((pattern) =>
      pattern.every(({ x, y }) => x < width && y < height),
    );
  }

  hasWon(board: Board, seat: Seat, cell: number): number[] | null {
    const cellX = cell % board.width;
    const cellY = Math.floor(cell / board.width);
    for (const pattern of this.#orientations) {
      for (const anchor of pattern) {
        const left = cellX - anchor.x;
        const top = cellY - anchor.y;
        if (covers(board, seat, pattern, left, top)) {
          return pattern.map(({ x, y }) => (top + y) * board.width + left + x);
        }
      }
    }
    return null;
  }
}

function covers(board: Board, seat: Seat, pattern: Pattern, left: number, top: number): boolean {
  for (const { x, y } of pattern) {
    if (!holds(board, left + x, top + y, seat)) return false;
  }
  return true;
}

function normalized(points: Pattern): Pattern {
  const left = Math.min(...points.map(({ x }) => x));
  const top = Math.min(...points.map(({ y }) => y));
  return points
    .map(({ x, y }) => ({ x: x - left, y: y - top }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

function orientationsOf(pattern: Pattern): Pattern[] {
  const all = [pattern, pattern.map(({ x, y }) => ({ x: y, y: x }))]
    .flatMap((points) => [points, points.map(({ x, y }) => ({ x: 0 - x, y }))])
    .flatMap((points) => [points, points.map(({ x, y }) => ({ x, y: 0 - y }))])
    .map(normalized);
  return [...new Map(all.map((points) => [JSON.stringify(points), points])).values()];
}
