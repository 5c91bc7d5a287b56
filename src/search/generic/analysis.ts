import { countEmpties } from "../../engine/board.ts";
import type { Random } from "../../engine/random.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import type { Analysis, ScoredMove } from "../searcher.ts";
import { GUESS_STEPS } from "../searcher.ts";
import type { BudgetMeter } from "./meter.ts";
import { boundsOf } from "./scores.ts";
import { Solver } from "./solver.ts";
import { type Branch, bestOf, SearchTree, worthOf } from "./tree.ts";

/** If solving looks feasible, a short tree search runs first, as a fallback for an interruption. */
const FIRST_LOOK_SHARE = 0.3;
const FIRST_LOOK_NODES = 20_000;
/** Otherwise the solver gets a small share, to find the margins of moves that are proven. */
const LONG_LOOK_SHARE = 0.8;
const SOLVER_SHARE = 0.7;
/** With more empty cells than this, the solver is tried only where the tree has found the outcome. */
const MAX_SOLVABLE_EMPTIES = 25;
const LOWEST_GUESS = -0.99;

/** A position's exact score, with best play from it. */
interface Solution {
  readonly score: number;
  readonly line: readonly Move[];
}

/**
 * Guesses by playing games out, and solves what is small enough.
 * @param position - Unfinished.
 * @param moves - The legal moves to choose among.
 * @param random - Plays the games out.
 * @param all - Whether to score every move.
 * @returns What was found. A guess lies between -1 and 1; a proven win is worth at least 1.
 */
export function analyse(
  rules: Rules,
  position: Position,
  moves: Move[],
  meter: BudgetMeter,
  random: Random,
  all: boolean,
): Analysis {
  const after = (move: Move): Position => rules.play(position, move).position;
  const empties = countEmpties(position.board);
  const tree = new SearchTree(rules, position, moves, meter, random);
  const solver = new Solver(rules, meter);
  const exactScores = new Map<Move, number>();
  const solveMove = (move: Move): void => {
    const reply = solver.scoreOf(after(move));
    if (reply !== null) exactScores.set(move, 0 - reply);
  };
  // No random event follows a move that ends the game.
  moves.filter((move) => after(move).result).forEach(solveMove);
  let solution = solutionAmong(exactScores, moves, boundsOf(rules, position).upper);

  const isSmall = empties <= MAX_SOLVABLE_EMPTIES;
  if (isSmall) meter.allow(FIRST_LOOK_SHARE, FIRST_LOOK_NODES);
  else meter.allow(LONG_LOOK_SHARE);
  tree.grow(all);
  if (!rules.roll) {
    meter.allow(SOLVER_SHARE);
    if (isSmall || tree.proven !== null) solution ??= solve(solver, position, moves);
    for (const { move, proven } of all ? tree.branches : []) {
      if (isSmall || proven !== null) solveMove(move);
    }
  }
  if (!solution || (all && exactScores.size < moves.length)) {
    meter.allow(1);
    tree.grow(all);
  }

  const line = solution?.line ?? expectedLine(tree.branches);
  const best = line[0] as Move;
  if (solution) exactScores.set(best, solution.score);
  const scored = tree.branches.map((branch): ScoredMove => {
    const exactScore = exactScores.get(branch.move);
    const score = exactScore ?? branch.proven ?? guessFor(branch);
    return { move: branch.move, score, exact: exactScore !== undefined };
  });
  const { score } = scored.find(({ move }) => move === best) as ScoredMove;
  // A move that was tried less can have a higher mean by luck. The cap must not read as a proof.
  const cap = solution ? score : Math.max(score, LOWEST_GUESS);
  const ranked = scored
    .map((entry) => (entry.exact ? entry : { ...entry, score: Math.min(entry.score, cap) }))
    .sort((a, b) => b.score - a.score || Number(b.move === best) - Number(a.move === best));
  const top = ranked[0] as ScoredMove;
  return {
    best: top.move,
    score: top.score,
    exact: solution !== null,
    depth: solution ? empties : line.length,
    nodes: meter.nodes,
    line: top.move === best ? line : [top.move],
    ...(all && { moves: ranked }),
  };
}

/** Known scores solve a position if they cover every move, or if one cannot be bettered. */
function solutionAmong(
  scores: ReadonlyMap<Move, number>,
  moves: readonly Move[],
  ceiling: number,
): Solution | null {
  const [best] = [...scores].sort(([, a], [, b]) => b - a);
  if (!best) return null;
  const [move, score] = best;
  return score >= ceiling || scores.size === moves.length ? { score, line: [move] } : null;
}

function solve(solver: Solver, position: Position, moves: readonly Move[]): Solution | null {
  const score = solver.scoreOf(position);
  if (score === null) return null;
  const line = solver.lineOf(position, score, moves);
  return line.length > 0 ? { score, line } : null;
}

function expectedLine(branches: readonly Branch[]): Move[] {
  const { move, replies } = bestOf(branches);
  const goesOn = replies?.some(({ visits, proven }) => visits > 1 || proven === 1);
  return replies && goesOn ? [move, ...expectedLine(replies)] : [move];
}

function guessFor(branch: Branch): number {
  // Adding 0 turns -0 into 0.
  return Math.trunc(worthOf(branch) * GUESS_STEPS) / GUESS_STEPS + 0;
}
