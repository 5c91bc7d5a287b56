import type { Board, Seat } from "../../board.ts";
import type { Pattern } from "./pattern.ts";

/** The longest side that a board, and so a line or a shape, may have. */
export const MAX_SIDE = 12;

/** One way to win at Connect Four. */
export interface WinCondition {
  /** Names it in messages, such as "a line of 4". */
  readonly description: string;
  /** A seat has won when its tokens cover any one of these. */
  readonly patterns: readonly Pattern[];
  /**
   * Whether `seat` has won with its token at `cell`, a place in `Board.cells`.
   * Gives the winning cells, or null.
   */
  hasWon(board: Board, seat: Seat, cell: number): number[] | null;
}
