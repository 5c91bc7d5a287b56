import { pick, type Random } from "../../engine/random.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { isSettled } from "../bounds.ts";
import { levelIn } from "../limits.ts";
import { SOLVE } from "../root-search.ts";
import {
  type Analysis,
  type Budget,
  MAX_LEVEL,
  MAX_LINE_NODES,
  type ScoredMove,
  type Searcher,
} from "../searcher.ts";
import {
  type Candidate,
  candidateFor,
  deepen,
  estimateOf,
  precisionOf,
  type SearchResult,
  VariantProber,
} from "./deepening.ts";
import { NONE_RECORDED, type Variant, VariantKernel } from "./kernel.ts";

const LONGEST_GUESSED_LINE = 20;
const NODES_PER_MS = 2000;

let sharedKernel: VariantKernel | undefined;

/** @returns The thread's kernel, set to a position, and what that has left of the budget. */
function kernelAt(
  variant: Variant,
  position: Position,
  budget: Budget,
  forget: boolean,
): [VariantKernel, Budget] {
  const began = performance.now();
  sharedKernel ??= new VariantKernel();
  sharedKernel.load(variant, position, forget);
  return [sharedKernel, { ...budget, timeMs: budget.timeMs - (performance.now() - began) }];
}

/** @returns A searcher for rules that have no kernel of their own. */
export function variantSearcher(rules: Rules, variant: Variant): Searcher {
  return {
    nodesPerMs: NODES_PER_MS,

    analyse(position: Position, budget: Budget, all: boolean, distinct?: Move[]): Analysis {
      const [kernel, left] = kernelAt(variant, position, budget, budget.nodes !== undefined);
      const plan = { depth: Infinity, solveFrom: Infinity, all, weak: budget.weak };
      const searched = distinct ?? rules.legalMoves(position);
      const result = deepen(kernel, variant, position, searched, plan, left);
      const moves = result.candidates.map((candidate): ScoredMove => {
        const exact = isSettled(candidate, precisionOf(plan));
        const value = estimateOf(candidate);
        const score = exact && plan.weak ? Math.sign(value) : variant.scoreOf(value, position);
        return { move: candidate.move, score, exact };
      });
      const { move: best, score } = moves[0] as ScoredMove;
      const line = budget.skipsLine ? [best] : lineOf(kernel, variant, { rules, position }, result);
      const { exact, depth } = result;
      return {
        best,
        score,
        exact,
        depth,
        nodes: moves.length + kernel.nodes,
        line,
        ...(all && { moves }),
      };
    },

    choose(position: Position, level: number, budget: Budget, random: Random): Move {
      const style = levelIn(variant.levels, level);
      const legal = rules.legalMoves(position);
      if (legal.length === 1 || random() < (style.lapses ?? 0)) return pick(legal, random);

      const nodes = Math.min(budget.nodes ?? Infinity, style.maxNodes ?? Infinity);
      // A lower level must not borrow strength from what deeper searches have left in the table.
      const forget = level < MAX_LEVEL || budget.nodes !== undefined;
      const [kernel, left] = kernelAt(variant, position, { ...budget, nodes }, forget);
      const urgencies = legal.map((move) => kernel.exports.urgency(move));
      const moves = legal.filter((_, index) => urgencies[index] === Math.max(...urgencies));
      if (moves.length === 1) return moves[0] as Move;
      const bias = (): number => Math.floor(random() * style.noise);
      const { candidates } = deepen(kernel, variant, position, moves, { ...style, bias }, left);
      return (candidates[0] as Candidate).move;
    },
  };
}

/** The expected play. After a proof it is perfect play, to the end if the budget lasts. It moves the kernel on. */
function lineOf(
  kernel: VariantKernel,
  variant: Variant,
  { rules, position }: { rules: Rules; position: Position },
  { candidates, depth, exact }: SearchResult,
): Move[] {
  const prober = new VariantProber(kernel, variant);
  const lastNode = kernel.nodes + MAX_LINE_NODES;
  const best = candidates[0] as Candidate;
  const line: Move[] = [];
  let [move, value]: [Move | undefined, number] = [best.move, best.lower];
  for (let at = position; move !== undefined; ) {
    line.push(move);
    at = rules.play(at, move).position;
    if (at.result || (!exact && line.length >= Math.min(depth, LONGEST_GUESSED_LINE))) break;
    kernel.exports.advance(move);
    value = -value;
    const expected = kernel.exports.expectedMove();
    const keepsValue = (reply: Move): boolean =>
      kernel.nodes < lastNode &&
      !prober.stopped &&
      prober.probe(candidateFor(reply), SOLVE, value - 1, value) >= value &&
      !prober.stopped;
    const replies = rules
      .legalMoves(at)
      .sort((a, b) => Number(b === expected) - Number(a === expected));
    move = exact ? replies.find(keepsValue) : expected === NONE_RECORDED ? undefined : expected;
  }
  return line;
}
