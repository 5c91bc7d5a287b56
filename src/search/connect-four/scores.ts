// Inside the search, a win scores 1, and 1 more for each pair of cells that it leaves empty.
import { countPieces, opponentOf } from "../../engine/board.ts";
import type { Position } from "../../engine/rules.ts";

/**
 * @param empties - The cells left empty after the winning move.
 * @returns That win's score inside the search; 0 if the board fills up before.
 */
export function winLeaving(empties: number): number {
  return Math.max(0, Math.floor(empties / 2) + 1);
}

/** Returns a score from the other side's point of view, never as -0. */
export function negated(score: number): number {
  return 0 - score;
}

/**
 * Converts to the reported scale: half the board's cells, rounded up, plus 1, minus the winner's
 * tokens at the win. A winner who was set up with extra tokens still gets at least 1.
 * @param score - The mover's, from inside the search. Draws and guesses stay as they are.
 * @returns The mover's score.
 */
export function publicScore(score: number, { board, turn }: Position): number {
  if (Math.abs(score) < 1) return score;
  const tokens = countPieces(board);
  const empties = board.cells.length - tokens[0] - tokens[1];
  const winner = score > 0 ? turn : opponentOf(turn);
  const soonestWin = winLeaving(empties - (winner === turn ? 1 : 2));
  const tokensAtWin = tokens[winner] + 1 + soonestWin - Math.abs(score);
  return Math.sign(score) * Math.max(1, Math.ceil(board.cells.length / 2) + 1 - tokensAtWin);
}
