import type { Board, Seat } from "../../board.ts";

/** The longest side that a board, and so a line or a shape, may have. */
export const MAX_SIDE = 12;

/** One way to win at Connect Four. */
export interface WinCondition {
  /** Names it in messages, such as "a line of 4". */
  readonly description: string;
  /** Whether it could ever be met on a board of this size. */
  fits(width: number, height: number): boolean;
  /**
   * Whether `seat` has won with its token at `cell`, a place in `Board.cells`.
   * Gives the winning cells, or null.
   */
  hasWon(board: Board, seat: Seat, cell: number): number[] | null;
}

/**
 * @param board - Any board.
 * @param x - A column from 0, which may be off the board.
 * @param y - A row from 0, which may be off the board.
 * @param seat - Whose token to look for.
 * @returns Whether that seat's token is there.
 */
export function holds(board: Board, x: number, y: number, seat: Seat): boolean {
  const isOnBoard = x >= 0 && x < board.width && y >= 0 && y < board.height;
  return isOnBoard && board.cells[y * board.width + x] === seat;
}
