import { countEmpties } from "../../engine/board.ts";
import type { Move, Position } from "../../engine/rules.ts";
import { type Bounds, clamp, EXACT, isSettled, OUTCOME } from "../bounds.ts";
import {
  findBest,
  outcomeProber,
  type Plan,
  type Prober,
  type RootMove,
  rescore,
  SOLVE,
  scoreAll,
} from "../root-search.ts";
import { type Budget, NO_LIMIT } from "../searcher.ts";
import {
  CERTAIN,
  INFINITE,
  SOLVING_DEPTH,
  type Variant,
  type VariantKernel,
  WIN,
} from "./kernel.ts";

/** Before solving, guesses go on until they see to within this many cells of the end. */
const UNSEEN_EMPTIES = 9;
/** As a share of the lead that is half a win. */
const ASPIRATION = 0.15;
const GUESSES: Readonly<Bounds> = { lower: -CERTAIN, upper: CERTAIN };

/** A legal move, with the least and the most that it is proven to be worth. */
export interface Candidate extends RootMove, Bounds {}

/** The outcome of `deepen`. */
export interface SearchResult {
  /** Best first. Only the best is scored unless the plan says `all`. */
  readonly candidates: readonly Candidate[];
  readonly depth: number;
  /** Whether the best move and its score are proven. */
  readonly exact: boolean;
}

/** @returns The move's guess, within what is proven. Only a proof goes beyond `CERTAIN`. */
export function estimateOf(candidate: Candidate): number {
  return clamp(clamp(candidate.score, GUESSES), candidate);
}

/** @returns The bounds inside which the plan tells scores apart. */
export function precisionOf({ weak }: Plan): Readonly<Bounds> {
  return weak ? OUTCOME : EXACT;
}

/** Asks the kernel about the moves of its position, and keeps what each answer proves. */
export class VariantProber implements Prober<Candidate> {
  readonly infinite = INFINITE;
  readonly aspiration: number;
  readonly #kernel: VariantKernel;

  constructor(kernel: VariantKernel, { halfWinLead }: Variant) {
    this.#kernel = kernel;
    this.aspiration = Math.ceil(ASPIRATION * halfWinLead);
  }

  get stopped(): boolean {
    return this.#kernel.stopped;
  }

  probe(candidate: Candidate, depth: number, alpha: number, beta: number): number {
    if (candidate.lower === candidate.upper) return candidate.lower;
    if (depth === SOLVE) return this.#solve(candidate, alpha, beta);
    const value = this.#kernel.exports.probe(candidate.move, depth - 1, alpha, beta);
    if (this.stopped) return value;
    // A win is proven at whatever depth it is found, though a faster one may have been missed.
    if (value > WIN && value > alpha) candidate.lower = Math.max(candidate.lower, value);
    if (value < -WIN && value < beta) candidate.upper = Math.min(candidate.upper, value);
    return value;
  }

  /** Closes in on the score with null windows, from the last guess. */
  #solve(candidate: Candidate, alpha: number, beta: number): number {
    for (let value = estimateOf(candidate); ; ) {
      const { lower, upper } = candidate;
      if (lower >= beta || lower === upper) return lower;
      if (upper <= alpha) return upper;
      const target = Math.min(Math.max(value, lower + 1, alpha + 1), upper, beta);
      value = this.#kernel.exports.probe(candidate.move, SOLVING_DEPTH, target - 1, target);
      if (this.stopped) return value;
      if (value >= target) candidate.lower = value;
      else candidate.upper = value;
    }
  }
}

/** @returns A move of which nothing is known. */
export function candidateFor(move: Move, bias = 0): Candidate {
  return { move, bias, score: 0, exact: false, lower: -INFINITE, upper: INFINITE };
}

/**
 * Searches ever deeper until the plan is done or the budget is spent. The first round is too small
 * to need a limit, so there is always an answer.
 * @param kernel - Set to the position.
 * @param moves - The legal moves to choose among.
 */
export function deepen(
  kernel: VariantKernel,
  variant: Variant,
  { board }: Position,
  moves: readonly Move[],
  plan: Plan,
  budget: Budget,
): SearchResult {
  const deadline = performance.now() + budget.timeMs;
  kernel.start(NO_LIMIT);
  const exactProber = new VariantProber(kernel, variant);
  const prober = plan.weak ? outcomeProber(exactProber) : exactProber;
  const empties = countEmpties(board);
  const candidates = moves.map((move) => candidateFor(move, plan.bias?.() ?? 0));
  const solves = empties <= plan.solveFrom && !variant.hasChance;
  const deepest = Math.max(1, solves ? empties - UNSEEN_EMPTIES : Math.min(plan.depth, empties));
  const isDecided = (candidate: Candidate): boolean => Math.abs(estimateOf(candidate)) > WIN;
  const isDone = (): boolean =>
    plan.all ? candidates.every(isDecided) : isDecided(candidates[0] as Candidate);

  let finished = 0;
  while (finished < deepest && !isDone() && !prober.stopped) {
    const depth = finished + 1;
    (plan.all || depth === 1 ? scoreAll : findBest)(prober, candidates, depth);
    if (!prober.stopped) finished = depth;
    if (depth === 1) kernel.start({ ...budget, timeMs: deadline - performance.now() });
    for (const candidate of candidates) {
      if (variant.hasChance) {
        // No random event follows a move that wins, or that fills the board.
        if (depth === 1 && (candidate.lower > WIN || empties === 1))
          candidate.lower = candidate.upper = candidate.score;
      } else if (plan.all && pliesToWin(candidate, empties) <= finished + 1)
        rescore(prober, candidate, SOLVE);
    }
  }

  if (solves && !prober.stopped) (plan.all ? scoreAll : findBest)(prober, candidates, SOLVE);
  // A proof outranks a guess, and a bias.
  const worthOf = (candidate: Candidate): number =>
    estimateOf(candidate) + (solves ? 0 : candidate.bias);
  if (plan.all) candidates.sort((a, b) => worthOf(b) - worthOf(a) || b.lower - a.lower);
  const best = candidates[0] as Candidate;
  const upper =
    pliesToWin(best, empties) === 1
      ? best.upper
      : Math.max(...candidates.map((candidate) => candidate.upper));
  const exact = isSettled({ lower: best.lower, upper }, precisionOf(plan));
  return { candidates, depth: exact ? empties : finished, exact };
}

/** The plies within which a proven win or loss comes. To learn its exact score costs no more than to look that far. */
function pliesToWin({ lower, upper }: Candidate, empties: number): number {
  const excess = Math.max(lower, -upper) - WIN;
  if (excess <= 0) return Infinity;
  // A win is worth 1, and 1 more for each pair of cells that it leaves empty.
  const most = empties - 2 * (excess - 1);
  return most % 2 === (lower > WIN ? 1 : 0) ? most : most - 1;
}
