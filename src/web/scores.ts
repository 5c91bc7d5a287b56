// An analysis's scores, in words and on the board.
import type { Analysis, Seat } from "flipdrop/client";
import type { Ghost } from "./game-view.ts";

/** One move of an analysis. */
export type ScoredMove = NonNullable<Analysis["moves"]>[number];

/** @returns Such as `+4` for a proven score. A guess always has decimals, so the two never look alike. */
export function scoreText({ score, exact }: Pick<ScoredMove, "score" | "exact">): string {
  const size = Math.abs(score);
  const digits = exact ? String(size) : size.toFixed(size < 1 ? 2 : 1);
  return Number(digits) === 0 ? digits : `${score < 0 ? "−" : "+"}${digits}`;
}

/** @returns Each move's score, to be drawn where its piece would go. */
export function scoreGhosts({ moves = [], score: best }: Analysis, seat: Seat): Ghost[] {
  return moves.map((scored) => ({
    move: scored.move,
    seat,
    role: scored.exact ? "proven" : "guess",
    label: scoreText(scored),
    isBest: scored.score === best,
  }));
}
