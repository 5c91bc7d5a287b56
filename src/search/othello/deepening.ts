import type { Move } from "../../engine/rules.ts";
import { afterMove, type Discs, emptiesOf, movesOf } from "./discs.ts";
import { DISC, INFINITE, type OthelloKernel } from "./kernel.ts";

/** How far to search, if the budget lasts. */
export interface Plan {
  /** Plies to look ahead where the game is not solved. */
  readonly depth: number;
  /** The most empty squares at which to go on and solve it. */
  readonly solveFrom: number;
  /** Scores every move, not only the best. */
  readonly all?: boolean;
  /** Called once a move, for a whole number that is added to its score when comparing guesses. */
  readonly bias?: () => number;
}

/** A legal move and what is known of it. Only the best is scored unless the plan says `all`. */
export interface Candidate {
  readonly move: Move;
  readonly next: Discs;
  readonly bias: number;
  /** In the kernel's units. */
  score: number;
  exact: boolean;
}

/** The outcome of `deepen`. */
export interface SearchResult {
  readonly best: Candidate;
  /** Best first. */
  readonly candidates: readonly Candidate[];
  readonly depth: number;
  /** Whether the best move and its score are proven. */
  readonly exact: boolean;
}

/** The last round of a search, in place of a depth. */
const SOLVE = Number.POSITIVE_INFINITY;
/** A score rarely moves further than this from one round to the next. */
const ASPIRATION = 2 * DISC;
/** Before solving, guesses go on until they see to within this many squares of the end. */
const UNSEEN_EMPTIES = 12;
/** Selective searches to the end, each more cautious, guide the solver from this many empties. */
const FIRST_REHEARSAL = 18;
const EMPTIES_PER_REHEARSAL = 5;
const REHEARSALS = 4;

function rounds(plan: Plan, empties: number): number[] {
  const solving = empties <= plan.solveFrom;
  const deepest = solving ? empties - UNSEEN_EMPTIES : Math.min(plan.depth, empties);
  const depths = [1];
  for (let depth = 2; depth <= deepest; depth++) depths.push(depth);
  if (!solving) return depths;
  for (let caution = 0; caution < REHEARSALS; caution++) {
    if (empties >= FIRST_REHEARSAL + caution * EMPTIES_PER_REHEARSAL)
      depths.push(empties + caution);
  }
  return [...depths, SOLVE];
}

/** The move's score if it is between `alpha` and `beta`, or else a bound. */
function probe(
  { exports }: OthelloKernel,
  { next, score }: Candidate,
  depth: number,
  alpha: number,
  beta: number,
): number {
  // Subtracting from zero keeps a draw from becoming -0.
  return depth === SOLVE
    ? 0 - exports.solve(next.own, next.other, -beta, -alpha, -score)
    : 0 - exports.search(next.own, next.other, depth - 1, -beta, -alpha);
}

/** Scores a move with a narrow window around its last score, widened until the new one fits. */
function rescore(kernel: OthelloKernel, candidate: Candidate, depth: number): void {
  let score = candidate.score;
  for (let reach = depth === SOLVE ? 2 * INFINITE : ASPIRATION; ; reach *= 2) {
    const alpha = Math.max(score - reach, -INFINITE);
    const beta = Math.min(score + reach, INFINITE);
    score = probe(kernel, candidate, depth, alpha, beta);
    if (kernel.stopped) return;
    if (alpha < score && score < beta) break;
  }
  candidate.score = score;
  candidate.exact = depth === SOLVE;
}

/** Brings the best move to the front. One that is cut short leaves the best so far there. */
function findBest(kernel: OthelloKernel, candidates: Candidate[], depth: number): void {
  let toBeat = -INFINITE;
  for (const [place, candidate] of candidates.entries()) {
    const bias = depth === SOLVE ? 0 : candidate.bias;
    if (place > 0) {
      const alpha = Math.max(-INFINITE, Math.min(toBeat - bias, INFINITE - 1));
      const bound = probe(kernel, candidate, depth, alpha, alpha + 1);
      if (kernel.stopped) return;
      if (bound <= alpha) continue;
      candidate.score = bound;
    }
    rescore(kernel, candidate, depth);
    if (candidate.score + bias > toBeat) {
      toBeat = candidate.score + bias;
      candidates.unshift(...candidates.splice(place, 1));
    }
    if (kernel.stopped) return;
  }
}

function scoreAll(kernel: OthelloKernel, candidates: Candidate[], depth: number): void {
  const before = candidates.map(({ score }) => score);
  for (const candidate of candidates) rescore(kernel, candidate, depth);
  // Guesses swing from one depth to the next, so those of a round that is cut short compare with no others.
  if (kernel.stopped && depth !== SOLVE)
    for (const [index, candidate] of candidates.entries())
      candidate.score = before[index] as number;
  candidates.sort((a, b) => b.score + b.bias - (a.score + a.bias));
}

/**
 * Searches ever deeper until the plan is done or the kernel stops. The first round is too small to
 * be stopped, so there is always an answer.
 * @param kernel - Already started.
 * @param discs - An unfinished position.
 * @returns The best that was found.
 */
export function deepen(kernel: OthelloKernel, discs: Discs, plan: Plan): SearchResult {
  const empties = emptiesOf(discs);
  const candidates = movesOf(kernel, discs).map((move): Candidate => {
    const next = afterMove(kernel, discs, move);
    return { move, next, bias: plan.bias?.() ?? 0, score: 0, exact: false };
  });
  let finished = 0;
  for (const depth of rounds(plan, empties)) {
    (plan.all || depth === 1 ? scoreAll : findBest)(kernel, candidates, depth);
    if (kernel.stopped) break;
    finished = depth;
  }
  const best = candidates[0] as Candidate;
  return { best, candidates, depth: Math.min(finished, empties), exact: finished === SOLVE };
}
