// Grades one move by what it cost: the result, discs, moves to the end, or a guessed advantage.
import type { Rules } from "../../engine/rules.ts";
import { advantageOf, guessesMargin } from "../registry.ts";
import type { ScoredMove } from "../searcher.ts";

/** From the best to the worst. */
export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

export const COST_UNITS = ["discs", "moves", "advantage"] as const;
type CostUnit = (typeof COST_UNITS)[number];

/** The least cost of an inaccuracy, a mistake and a blunder. Discs are those of a board of 64 squares. */
const THRESHOLDS: Record<CostUnit, readonly number[]> = {
  discs: [4, 8, 14],
  moves: [2, 5, 10],
  advantage: [0.15, 0.3, 0.6],
};
/** A guessed advantage smaller than this may be noise. */
export const LEVEL_MARGIN = 0.25;
const USUAL_SQUARES = 64;
const DECIMAL_STEPS = 100;

/** A move that was played, beside the best that there was. */
export interface Comparison {
  readonly played: ScoredMove;
  readonly best: ScoredMove;
}

/** What a move cost its player. */
export interface Assessment {
  readonly grade: Grade;
  /** In the unit that says most about it. `moves` are those by which a win came later, or a loss sooner. */
  readonly cost: { readonly amount: number; readonly unit: CostUnit };
  /** The score that it gave away. */
  readonly loss: number;
  /** The advantage that it gave away, from 0 to 2. */
  readonly drop: number;
  /** Before it the player was not lost or, without a proof, not clearly behind. */
  readonly wasLevel: boolean;
  /** It is proven to have turned a win into less, or a draw into a loss. */
  readonly changedResult: boolean;
}

/** @returns The worst of the grades that the move's cost, its drop and any change of result give. */
export function assess(rules: Rules, { played, best }: Comparison): Assessment {
  const isCertain = isProven(rules, best) && isProven(rules, played);
  const changedResult = isCertain && Math.sign(played.score) < Math.sign(best.score);
  const loss = rounded(rounded(best.score) - rounded(played.score));
  const drop = rounded(advantageOf(rules, best.score) - advantageOf(rules, played.score));
  const unit = unitOf(rules, { played, best }, isCertain && !changedResult);
  const cost = { amount: unit === "advantage" ? drop : loss, unit };
  const wasLevel = best.exact ? best.score >= 0 : advantageOf(rules, best.score) > -LEVEL_MARGIN;
  const facts = { cost, loss, drop, wasLevel, changedResult };
  if (loss === 0) return { grade: "best", ...facts };

  const scale = unit === "discs" ? rules.start.board.cells.length / USUAL_SQUARES : 1;
  const byCost = gradeOf(cost.amount / scale, unit);
  const stillWins = isCertain && played.score > 0;
  const grade = changedResult ? worseOf(byCost, "mistake") : stillWins ? lighter(byCost) : byCost;
  return { grade, ...facts };
}

/** @returns Whether a grade is that one, or worse. */
export function isAtLeast(grade: Grade, least: Grade): boolean {
  return GRADES.indexOf(grade) >= GRADES.indexOf(least);
}

/** @returns The one that comes later in `GRADES`. */
export function worseOf(first: Grade, second: Grade): Grade {
  return isAtLeast(first, second) ? first : second;
}

/** @returns Whether win, draw or loss is certain, even if the margin is not. */
export function isProven(rules: Rules, { score, exact }: Omit<ScoredMove, "move">): boolean {
  return exact || Math.abs(advantageOf(rules, score)) === 1;
}

/** @returns The value to two decimals, as scores are shown. */
export function rounded(value: number): number {
  return Math.round(value * DECIMAL_STEPS) / DECIMAL_STEPS;
}

function unitOf(rules: Rules, { played, best }: Comparison, keepsResult: boolean): CostUnit {
  if (!rules.score) return keepsResult ? "moves" : "advantage";
  return guessesMargin(rules) || (played.exact && best.exact) ? "discs" : "advantage";
}

function gradeOf(amount: number, unit: CostUnit): Grade {
  const passed = THRESHOLDS[unit].filter((least) => amount >= least).length;
  return GRADES[GRADES.indexOf("good") + passed] as Grade;
}

function lighter(grade: Grade): Grade {
  return worseOf(GRADES[GRADES.indexOf(grade) - 1] as Grade, "good");
}
