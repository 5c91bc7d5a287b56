// One round of iterative deepening over a position's moves, for any kernel with an alpha-beta search.
import type { Move } from "../engine/rules.ts";
import { clamp, OUTCOME } from "./bounds.ts";

/** The last round of a search, in place of a depth. */
export const SOLVE = Number.POSITIVE_INFINITY;

/** A legal move and what is known of it. */
export interface RootMove {
  readonly move: Move;
  /** A whole number that is added to its score when comparing guesses. */
  readonly bias: number;
  /** In the kernel's units. */
  score: number;
  exact: boolean;
}

/** A kernel, set to a position. */
export interface Prober<Candidate extends RootMove> {
  /** Beyond every score. */
  readonly infinite: number;
  /** A score rarely moves further than this from one round to the next. */
  readonly aspiration: number;
  /** True once the budget is spent. The last probe is then void. */
  readonly stopped: boolean;
  /** Gives the move's score if it is between `alpha` and `beta`, or else a bound. */
  probe(candidate: Candidate, depth: number, alpha: number, beta: number): number;
}

/** @returns The same kernel, but its proofs stop at the outcome, which they score as -1, 0 or 1. */
export function outcomeProber<Candidate extends RootMove>(
  prober: Prober<Candidate>,
): Prober<Candidate> {
  return {
    infinite: prober.infinite,
    aspiration: prober.aspiration,
    get stopped(): boolean {
      return prober.stopped;
    },
    probe(candidate: Candidate, depth: number, alpha: number, beta: number): number {
      if (depth !== SOLVE) return prober.probe(candidate, depth, alpha, beta);
      if (alpha >= OUTCOME.upper) return OUTCOME.upper;
      if (beta <= OUTCOME.lower) return OUTCOME.lower;
      const score = prober.probe(candidate, depth, clamp(alpha, OUTCOME), clamp(beta, OUTCOME));
      return clamp(score, OUTCOME);
    },
  };
}

/** Scores a move with a narrow window around its last score, widened until the new one fits. */
export function rescore<Candidate extends RootMove>(
  prober: Prober<Candidate>,
  candidate: Candidate,
  depth: number,
): void {
  const { infinite, aspiration } = prober;
  let score = candidate.score;
  for (let reach = depth === SOLVE ? 2 * infinite : aspiration; ; reach *= 2) {
    const alpha = Math.max(score - reach, -infinite);
    const beta = Math.min(score + reach, infinite);
    score = prober.probe(candidate, depth, alpha, beta);
    if (prober.stopped) return;
    if (alpha < score && score < beta) break;
  }
  candidate.score = score;
  candidate.exact = depth === SOLVE;
}

/** Brings the best move to the front, and scores only it. A round that is cut short leaves the best so far there. */
export function findBest<Candidate extends RootMove>(
  prober: Prober<Candidate>,
  candidates: Candidate[],
  depth: number,
): void {
  const { infinite } = prober;
  let toBeat = -infinite;
  for (const [place, candidate] of candidates.entries()) {
    const bias = depth === SOLVE ? 0 : candidate.bias;
    if (place > 0) {
      const alpha = Math.max(-infinite, Math.min(toBeat - bias, infinite - 1));
      const bound = prober.probe(candidate, depth, alpha, alpha + 1);
      if (prober.stopped) return;
      if (bound <= alpha) continue;
      candidate.score = bound;
    }
    rescore(prober, candidate, depth);
    if (candidate.score + bias > toBeat) {
      toBeat = candidate.score + bias;
      candidates.unshift(...candidates.splice(place, 1));
    }
    if (prober.stopped) return;
  }
}

/** Scores every move, and puts them in order, the best first. */
export function scoreAll<Candidate extends RootMove>(
  prober: Prober<Candidate>,
  candidates: Candidate[],
  depth: number,
): void {
  const before = candidates.map(({ score }) => score);
  for (const candidate of candidates) rescore(prober, candidate, depth);
  // Guesses swing from one depth to the next, so those of a round that is cut short compare with no others.
  if (prober.stopped && depth !== SOLVE)
    for (const [index, candidate] of candidates.entries())
      candidate.score = before[index] as number;
  candidates.sort((a, b) => b.score + b.bias - (a.score + a.bias));
}

/** How far to search, if the budget lasts. */
export interface Plan {
  /** Plies to look ahead where the game is not solved. */
  readonly depth: number;
  /** The most empty cells at which to go on and solve it. */
  readonly solveFrom: number;
  /** Scores every move, not only the best. */
  readonly all?: boolean;
  /** As in `Budget`. */
  readonly weak?: boolean | undefined;
  /** Called once a move, for its `bias`. */
  readonly bias?: () => number;
}
