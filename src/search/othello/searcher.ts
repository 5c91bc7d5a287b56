import { assets } from "#search-loader";
import { OthelloRules } from "../../engine/othello/rules.ts";
import type { Random } from "../../engine/random.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { levelIn } from "../limits.ts";
import {
  type Analysis,
  type Budget,
  MAX_LEVEL,
  type Searcher,
  type SearcherFactory,
} from "../searcher.ts";
import { variantSearcher } from "../variants/searcher.ts";
import { deepen } from "./deepening.ts";
import { discsOf, emptiesOf } from "./discs.ts";
import { createKernel, DISC, type OthelloKernel, SQUARES } from "./kernel.ts";
import { LEVELS } from "./levels.ts";
import { lineOf } from "./line.ts";
import { othelloVariant } from "./variant.ts";
import { WEIGHTS_FILE } from "./weights.ts";

/** While more squares than this are empty, even the best bots vary their play a little. */
const OPENING_EMPTIES = 50;
const OPENING_NOISE = 1;

/** The first round scores every move, and must finish whatever the limit. */
const FIRST_ROUND_NODES = 512;
const NODES_PER_MS = 8000;

let sharedKernel: OthelloKernel | undefined;

/** Starts the thread's kernel. The time that it takes to make comes out of the first budget. */
function startKernel(budget: Budget, maxNodes: number = Infinity): OthelloKernel {
  const began = performance.now();
  sharedKernel ??= createKernel(assets.read(WEIGHTS_FILE));
  const timeMs = budget.timeMs - (performance.now() - began);
  const nodes = Math.max(budget.nodes ?? Infinity, FIRST_ROUND_NODES);
  sharedKernel.start({ timeMs, nodes, interrupted: () => budget.interrupted() }, maxNodes);
  return sharedKernel;
}

function analyse(position: Position, budget: Budget, all: boolean, distinct?: Move[]): Analysis {
  const kernel = startKernel(budget);
  kernel.exports.ageTable(budget.nodes !== undefined);
  const plan = { depth: SQUARES, solveFrom: SQUARES, all, weak: budget.weak };
  const result = deepen(kernel, discsOf(position), plan, distinct);
  const { best, candidates, depth, exact } = result;
  const line = budget.skipsLine ? [best.move] : lineOf(kernel, result);
  const analysis = {
    best: best.move,
    score: best.score / DISC,
    exact,
    depth,
    nodes: kernel.nodes,
    line,
  };
  if (!all) return analysis;
  const moves = candidates.map(({ move, score, exact }) => ({ move, score: score / DISC, exact }));
  return { ...analysis, moves };
}

function choose(
  rules: Rules,
  position: Position,
  level: number,
  budget: Budget,
  random: Random,
): Move {
  const style = levelIn(LEVELS, level);
  const moves = rules.legalMoves(position);
  if (moves.length === 1) return moves[0] as Move;

  const kernel = startKernel(budget, style.maxNodes);
  // A lower level must not borrow strength from what deeper searches have left in the table.
  kernel.exports.ageTable(level < MAX_LEVEL || budget.nodes !== undefined);
  const discs = discsOf(position);
  const noise = Math.max(style.noise, emptiesOf(discs) > OPENING_EMPTIES ? OPENING_NOISE : 0);
  const bias = (): number => Math.floor(random() * noise * DISC);
  return deepen(kernel, discs, { ...style, bias }).best.move;
}

/** Serves Othello. The 8×8 board, played to win, has a kernel of its own. */
export const othelloSearcher: SearcherFactory = (rules: Rules): Searcher | null => {
  if (!(rules instanceof OthelloRules)) return null;
  if (rules.settings.size ** 2 !== SQUARES || rules.settings.misere)
    return variantSearcher(rules, othelloVariant(rules.settings));
  return { nodesPerMs: NODES_PER_MS, analyse, choose: (...request) => choose(rules, ...request) };
};
