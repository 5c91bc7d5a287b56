import { z } from "zod";
import type { Board, Seat } from "../../board.ts";
import { compilePattern, type Pattern } from "./pattern.ts";
import { MAX_SIDE, type WinCondition } from "./win-condition.ts";

const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
] as const;

/** Tokens in a row: across, down or along a diagonal. */
export class Line implements WinCondition {
  static readonly settings = z.strictObject({
    type: z.literal("line"),
    length: z.int().min(2).max(MAX_SIDE).default(4),
  });

  readonly description: string;
  readonly patterns: readonly Pattern[];
  readonly #length: number;

  /** @param settings - How many tokens the line needs. A longer line wins too. */
  constructor({ length }: z.output<typeof Line.settings>) {
    this.description = `a line of ${length}`;
    this.patterns = DIRECTIONS.map(({ dx, dy }) =>
      compilePattern(Array.from({ length }, (_, step) => ({ x: step * dx, y: step * dy }))),
    );
    this.#length = length;
  }

  hasWon(board: Board, seat: Seat, cell: number): number[] | null {
    const x = cell % board.width;
    const y = Math.floor(cell / board.width);
    let winning: number[] | null = null;
    for (const { dx, dy } of DIRECTIONS) {
      let first = 0;
      let last = 0;
      while (holds(board, x + (first - 1) * dx, y + (first - 1) * dy, seat)) first--;
      while (holds(board, x + (last + 1) * dx, y + (last + 1) * dy, seat)) last++;
      if (last - first + 1 < this.#length) continue;
      winning ??= [];
      for (let step = first; step <= last; step++) {
        winning.push(cell + step * (dy * board.width + dx));
      }
    }
    return winning;
  }
}

function holds(board: Board, x: number, y: number, seat: Seat): boolean {
  const isOnBoard = x >= 0 && x < board.width && y >= 0 && y < board.height;
  return isOnBoard && board.cells[y * board.width + x] === seat;
}
