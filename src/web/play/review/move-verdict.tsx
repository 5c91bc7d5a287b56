// What a review says of one move: in words, as a mark, and on the board before it.
import type { Game, Grade, ReviewedMove, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import type { Ghost } from "../../game-view.ts";
import { describeMove } from "../../words.ts";
import { describeCost, describePlayed } from "./words.ts";

/** Further moves of a line would crowd the board. */
const PLIES_DRAWN = 5;

const GRADES: Record<Grade, { readonly name: string; readonly mark: string }> = {
  best: { name: "Best", mark: "" },
  good: { name: "Good", mark: "" },
  inaccuracy: { name: "Inaccuracy", mark: "?!" },
  mistake: { name: "Mistake", mark: "?" },
  blunder: { name: "Blunder", mark: "??" },
};

/** The sign of a move that is worse than good. */
export function GradeMark({ grade }: { grade: Grade }): VNode | null {
  const { name, mark } = GRADES[grade];
  if (!mark) return null;
  return (
    <b class="mark" data-grade={grade} title={name}>
      <span aria-hidden="true">{mark}</span>
      <span class="unseen">{name}</span>
    </b>
  );
}

/** The move, its grade and cost, and the best move with its line. */
export function MoveVerdict({ game, judged }: { game: Game; judged: ReviewedMove }): VNode {
  const { grade, best, line, forced } = judged;
  const isBest = grade === "best";
  return (
    <div class="verdict">
      <p>
        {describePlayed(game, judged)}{" "}
        {!forced && (
          <>
            <b data-grade={grade}>{isBest ? "The best move" : GRADES[grade].name}.</b>{" "}
            {describeCost(game, judged)}
          </>
        )}
      </p>
      <p class="muted">
        {!isBest && `Better was ${describeMove(game, best)}. `}
        {line.length > 1 && `Best line: ${line.join(" ")}`}
      </p>
    </div>
  );
}

/** @returns The best line, numbered, and the move that was played if that is another. */
export function ghostsOf({ seat, move, grade, line }: ReviewedMove): Ghost[] {
  const ghosts = line.slice(0, PLIES_DRAWN).map(
    (each, index): Ghost => ({
      move: each,
      seat: ((seat + index) % 2) as Seat,
      role: index === 0 ? "best" : "line",
      label: String(index + 1),
    }),
  );
  return move === line[0]
    ? ghosts
    : [{ move, seat, role: "played", label: GRADES[grade].mark || "•" }, ...ghosts];
}
