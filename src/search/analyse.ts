import type { Move, Position, Rules } from "../engine/rules.ts";
import { equivalentMoves } from "./equivalent-moves.ts";
import { searcherFor } from "./registry.ts";
import type { Analysis, Budget } from "./searcher.ts";

/**
 * Analyses a position on this thread. Of moves that are the same by symmetry, it searches one.
 * @param position - Unfinished.
 * @param all - Whether to score every move.
 * @returns What was found. With a limit on nodes, it says whether it is `repeatable`.
 */
export function analysePosition(
  rules: Rules,
  position: Position,
  budget: Budget,
  all: boolean,
): Analysis {
  const firstOf = equivalentMoves(rules, position);
  const distinct = [...new Set(firstOf.values())];
  const found = withinBudget(budget, (allowed) =>
    searcherFor(rules).analyse(position, allowed, all, distinct),
  );
  const moves = found.moves?.flatMap((scored) =>
    [...firstOf].flatMap(([move, first]) => (first === scored.move ? { ...scored, move } : [])),
  );
  return moves ? { ...found, moves } : found;
}

function withinBudget(budget: Budget, search: (budget: Budget) => Analysis): Analysis {
  if (budget.nodes === undefined) return search(budget);
  // A searcher shares its time out among its stages, so here it is told of none, and interrupted.
  const deadline = performance.now() + budget.timeMs;
  let isCutShort = false;
  const interrupted = (): boolean =>
    (isCutShort ||= performance.now() >= deadline || budget.interrupted());
  const found = search({ ...budget, timeMs: Infinity, interrupted });
  return { ...found, repeatable: !isCutShort };
}

/** @returns The analysis with each move in its standard spelling. */
export function spellAnalysis({ notation }: Rules, analysis: Analysis): Analysis<string> {
  return mapMoves(analysis, (move: Move) => notation.spell(move));
}

/** @returns The analysis with each of its moves converted. */
export function mapMoves<From, To>(
  { moves, ...analysis }: Analysis<From>,
  convert: (move: From) => To,
): Analysis<To> {
  return {
    ...analysis,
    best: convert(analysis.best),
    line: analysis.line.map(convert),
    ...(moves && { moves: moves.map((scored) => ({ ...scored, move: convert(scored.move) })) }),
  };
}
