import type { Move } from "../../engine/rules.ts";
import {
  findBest,
  outcomeProber,
  type Plan,
  type Prober,
  type RootMove,
  SOLVE,
  scoreAll,
} from "../root-search.ts";
import { afterMove, type Discs, emptiesOf, movesOf } from "./discs.ts";
import { DISC, INFINITE, type OthelloKernel } from "./kernel.ts";

/** A legal move and what is known of it. Only the best is scored unless the plan says `all`. */
export interface Candidate extends RootMove {
  readonly next: Discs;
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

function proberOf(kernel: OthelloKernel): Prober<Candidate> {
  const { solve, search } = kernel.exports;
  return {
    infinite: INFINITE,
    aspiration: ASPIRATION,
    get stopped(): boolean {
      return kernel.stopped;
    },
    // Subtracting from zero keeps a draw from becoming -0.
    probe: ({ next, score }, depth, alpha, beta) =>
      depth === SOLVE
        ? 0 - solve(next.own, next.other, -beta, -alpha, -score)
        : 0 - search(next.own, next.other, depth - 1, -beta, -alpha),
  };
}

/**
 * Searches ever deeper until the plan is done or the kernel stops. The first round is too small to
 * be stopped, so there is always an answer.
 * @param kernel - Already started.
 * @param discs - An unfinished position.
 * @param moves - The legal moves to choose among.
 * @returns The best that was found.
 */
export function deepen(
  kernel: OthelloKernel,
  discs: Discs,
  plan: Plan,
  moves: readonly Move[] = movesOf(kernel, discs),
): SearchResult {
  const empties = emptiesOf(discs);
  const candidates = moves.map((move): Candidate => {
    const next = afterMove(kernel, discs, move);
    return { move, next, bias: plan.bias?.() ?? 0, score: 0, exact: false };
  });
  const prober = plan.weak ? outcomeProber(proberOf(kernel)) : proberOf(kernel);
  let finished = 0;
  for (const depth of rounds(plan, empties)) {
    (plan.all || depth === 1 ? scoreAll : findBest)(prober, candidates, depth);
    if (kernel.stopped) break;
    finished = depth;
  }
  const best = candidates[0] as Candidate;
  return { best, candidates, depth: Math.min(finished, empties), exact: finished === SOLVE };
}
