// What a game's graded moves add up to: where it turned, and how well each side played.
import { type BySeat, opponentOf, type Seat } from "../../engine/board.ts";
import type { Move } from "../../engine/rules.ts";
import {
  type Assessment,
  type Comparison,
  GRADES,
  type Grade,
  isAtLeast,
  worseOf,
} from "./grades.ts";

/** What a move of each grade adds to its player's accuracy, out of 100. */
const POINTS: Record<Grade, number> = {
  best: 100,
  good: 90,
  inaccuracy: 60,
  mistake: 30,
  blunder: 0,
};
const COSTLIEST_SHOWN = 3;

/** One move or pass of a game, judged. */
export interface Judgement extends Comparison, Assessment {
  /** Counted from 1. */
  readonly ply: number;
  readonly seat: Seat;
  /** It was the only legal move. */
  readonly isForced: boolean;
  /** The expected play, starting with the best move. */
  readonly line: readonly Move[];
}

/** How one side played. */
export interface SideSummary {
  /** From 0 to 100; null if it never had a choice. */
  readonly accuracy: number | null;
  /** Every move is proven to be as good as any other. */
  readonly perfect: boolean;
  /** The plies of its worst moves, worst first. */
  readonly costliest: readonly number[];
}

/** A game's judgements, and what follows from them. */
export interface Verdict {
  readonly judgements: readonly Judgement[];
  /** The ply of the move that decided the game; null if none stands out. */
  readonly turningPoint: number | null;
  readonly sides: BySeat<SideSummary>;
}

/** @param loser - The side that lost on the board, or stood worse at the end; null if neither did. */
export function verdictOf(assessed: readonly Judgement[], loser: Seat | null): Verdict {
  const judgements = withCostliestMarked(assessed, loser);
  return {
    judgements,
    turningPoint: turningPointOf(judgements, loser)?.ply ?? null,
    sides: [summaryOf(judgements, 0), summaryOf(judgements, 1)],
  };
}

/** A game can be lost in steps that are each too small to mark, and its loser still wants to see the largest. */
function withCostliestMarked(judgements: readonly Judgement[], loser: Seat | null): Judgement[] {
  const flawed = judgements.filter(({ seat, loss }) => seat === loser && loss > 0);
  const greatestLoss = Math.max(...flawed.map(({ loss }) => loss));
  return judgements.map((move) =>
    flawed.includes(move) && move.loss === greatestLoss
      ? { ...move, grade: worseOf(move.grade, "inaccuracy") }
      : move,
  );
}

/** What the loser did before they last stood level was made good again, and so decided nothing. */
function turningPointOf(
  judgements: readonly Judgement[],
  loser: Seat | null,
): Judgement | undefined {
  const marked = judgements.filter(({ grade }) => isAtLeast(grade, "inaccuracy"));
  const lastLevel = judgements.findLast(({ seat, wasLevel }) => seat === loser && wasLevel);
  const own = marked.filter(({ seat }) => seat === loser);
  const since = own.filter(({ ply }) => ply >= (lastLevel?.ply ?? 0));
  const winner = loser === null ? null : opponentOf(loser);
  return (
    marked.findLast(({ seat, changedResult }) => changedResult && seat !== winner) ??
    [since, own, marked].find(({ length }) => length > 0)?.toSorted(byDrop)[0]
  );
}

function summaryOf(judgements: readonly Judgement[], side: Seat): SideSummary {
  const chosen = judgements.filter(({ seat, isForced }) => seat === side && !isForced);
  const points = chosen.reduce((sum, { grade }) => sum + POINTS[grade], 0);
  return {
    accuracy: chosen.length === 0 ? null : Math.floor(points / chosen.length),
    perfect: chosen.every(
      ({ grade, played, best }) => grade === "best" && played.exact && best.exact,
    ),
    costliest: chosen
      .filter(({ grade }) => isAtLeast(grade, "inaccuracy"))
      .sort((a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) || byDrop(a, b))
      .slice(0, COSTLIEST_SHOWN)
      .map(({ ply }) => ply),
  };
}

function byDrop(a: Judgement, b: Judgement): number {
  return b.drop - a.drop || b.loss - a.loss;
}
