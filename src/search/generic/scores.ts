// Exact scores for any rules: the margin where pieces are counted, else how soon the win comes.

import { countPieces, opponentOf, type Seat } from "../../engine/board.ts";
import type { Position, Result, Rules } from "../../engine/rules.ts";
import type { Bounds } from "../bounds.ts";

/** Returns 1 if that seat won, -1 if it lost, and 0 for a draw. */
export function outcomeFor({ winner }: Result, seat: Seat): number {
  if (winner === null) return 0;
  return winner === seat ? 1 : -1;
}

/** Returns the bounds on a position's score before any search. They meet once the game is over. */
export function boundsOf(rules: Rules, { board, turn, result }: Position): Bounds {
  const cells = board.cells.length;
  const pieces = countPieces(board);
  const winWith = (count: number): number => Math.max(1, Math.ceil(cells / 2) + 1 - count);
  if (result) {
    const margin = result.score
      ? Math.abs(result.score[0] - result.score[1])
      : winWith(pieces[result.winner ?? turn]);
    const score = outcomeFor(result, turn) * margin;
    return { lower: score, upper: score };
  }
  if (rules.score) return { lower: -cells, upper: cells };
  return { lower: -winWith(pieces[opponentOf(turn)] + 1), upper: winWith(pieces[turn] + 1) };
}
