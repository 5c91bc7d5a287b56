import { z } from "zod";
import type { Board, Seat } from "../../board.ts";
import { compilePattern, maskTokens, matchThrough, type Pattern, type Point } from "./pattern.ts";
import { MAX_SIDE, type WinCondition } from "./win-condition.ts";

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
  readonly patterns: readonly Pattern[];

  /** @param settings - The drawing, and whether it may be turned and mirrored. */
  constructor({ rows, rotate }: z.output<typeof Shape.settings>) {
    this.description = `the shape ${rows.join("/")}`;
    const drawn = rows.flatMap((row, y) =>
      Array.from(row.matchAll(TOKEN), ({ index }) => ({ x: index, y })),
    );
    const patterns = (rotate ? orientationsOf(drawn) : [drawn]).map(compilePattern);
    this.patterns = [...new Map(patterns.map((each) => [String(each.rows), each])).values()];
  }

  hasWon(board: Board, seat: Seat, cell: number): number[] | null {
    const tokens = maskTokens(board, seat);
    const through = { x: cell % board.width, y: Math.floor(cell / board.width) };
    for (const pattern of this.patterns) {
      const match = matchThrough(pattern, tokens, through);
      if (match) return match.map(({ x, y }) => y * board.width + x);
    }
    return null;
  }
}

function orientationsOf(drawn: readonly Point[]): (readonly Point[])[] {
  return [drawn, drawn.map(({ x, y }) => ({ x: y, y: x }))]
    .flatMap((points) => [points, points.map(({ x, y }) => ({ x: 0 - x, y }))])
    .flatMap((points) => [points, points.map(({ x, y }) => ({ x, y: 0 - y }))]);
}
