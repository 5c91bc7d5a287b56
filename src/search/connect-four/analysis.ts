import type { Move, Position } from "../../engine/rules.ts";
import { EXACT, isSettled, OUTCOME } from "../bounds.ts";
import type { Analysis, Budget, ScoredMove } from "../searcher.ts";
import { MAX_LINE_NODES } from "../searcher.ts";
import { toBitboard } from "./bitboard.ts";
import type { Book } from "./book.ts";
import type { ConnectFourKernel, Drop } from "./kernel.ts";
import { byBestFirst, type Candidate, estimate, RootMoves } from "./root.ts";
import { negated, publicScore } from "./scores.ts";
import { inStages } from "./stages.ts";

/**
 * A look ahead orders the moves for the solver, and is the answer if the search is interrupted. Most
 * positions are solved so soon that only those that resist get a deep one.
 */
const ROUNDS = [
  { depth: 1, maxNodes: 20_000 },
  { depth: 4, maxNodes: 500_000 },
  { depth: 10, maxNodes: Infinity },
];
/** The time left by a solver that does not finish goes into better guesses. */
const SOLVER_SHARE = 0.8;
const GUESSING_SHARE = 0.95;
const LINE_ORDERING_DEPTH = 1;

/**
 * Solves a position as far as the budget allows, and guesses at the rest.
 * @param engine - Set to the board's size.
 * @param book - Where the board has one.
 * @param position - Unfinished.
 * @param all - Whether to score every move.
 * @param distinct - The moves to search; by default all.
 * @returns What was found, with scores on the scale of `publicScore`.
 */
export function analyse(
  engine: ConnectFourKernel,
  book: Book | undefined,
  position: Position,
  budget: Budget,
  all: boolean,
  distinct?: readonly Move[],
): Analysis {
  if (budget.nodes !== undefined) engine.forget();
  const stage = inStages(budget, engine);
  const nodesBefore = engine.nodes;
  const board = toBitboard(position);
  const root = new RootMoves(engine, board, book, distinct);
  const precision = budget.weak ? OUTCOME : EXACT;

  const solved = ROUNDS.some(({ depth, maxNodes }) => {
    engine.allow(stage(SOLVER_SHARE), maxNodes);
    root.deepen(depth);
    // Outcomes come first, as they matter most when time runs out.
    return all ? root.solveEach(OUTCOME) && root.solveEach(precision) : root.solve(precision);
  });
  if (!solved) {
    engine.allow(stage(GUESSING_SHARE), Infinity);
    root.deepen(Infinity);
  }

  const { best, bounds } = root;
  const exact = isSettled(bounds, precision);
  engine.allow(stage(1), MAX_LINE_NODES);
  const scored = (candidate: Candidate): ScoredMove => ({
    move: candidate.move,
    score: publicScore(estimate(candidate), position),
    exact: isSettled(candidate, precision),
  });
  const findLine = (): Move[] =>
    exact ? provenLine(engine, book, best) : expectedLine(engine, best, root.depth);
  return {
    best: best.move,
    score: scored(best).score,
    exact,
    depth: exact ? board.empties : root.depth,
    line: budget.skipsLine ? [best.move] : findLine(),
    nodes: engine.nodes - nodesBefore,
    ...(all && { moves: root.candidates.toSorted(byBestFirst).map(scored) }),
  };
}

function provenLine(engine: ConnectFourKernel, book: Book | undefined, first: Candidate): Move[] {
  const line = [first.move];
  for (let last = first; !last.wins && last.after.empties > 0; line.push(last.move)) {
    const root = new RootMoves(engine, last.after, book);
    root.deepen(LINE_ORDERING_DEPTH);
    const score = negated(last.lower);
    root.solve({ lower: score - 1, upper: score });
    const next = root.candidates.find(({ lower }) => lower >= score);
    if (!next) break;
    last = next;
  }
  return line;
}

function expectedLine(engine: ConnectFourKernel, first: Drop, depth: number): Move[] {
  const line = [first.move];
  let next = engine.expectedDrop(first.after);
  for (; next && line.length < depth; next = engine.expectedDrop(next.after)) line.push(next.move);
  return line;
}
