import { pick, type Random, seededRandom } from "../../engine/random.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { levelIn } from "../limits.ts";
import type { Analysis, Budget, Searcher } from "../searcher.ts";
import { analyse } from "./analysis.ts";
import { BudgetMeter } from "./meter.ts";
import { sensibleMoves } from "./tactics.ts";

/** The moves that a bot may play out, from level 1 up. With none, it plays at random. */
const NODES_BY_LEVEL = [0, 70, 280, 900, 2700, 8000, 24_000, 70_000, 200_000, Infinity];
const NODES_PER_MS = 300;

/**
 * Returns a searcher that knows the game only through its rules.
 * @param analysisRandom - Plays out the games of an analysis.
 */
export function genericSearcher(rules: Rules, analysisRandom: Random = Math.random): Searcher {
  return {
    nodesPerMs: NODES_PER_MS,

    analyse(position: Position, budget: Budget, all: boolean, distinct?: Move[]): Analysis {
      const moves = distinct ?? rules.legalMoves(position);
      const random = budget.nodes === undefined ? analysisRandom : seededRandom(0);
      return analyse(rules, position, moves, new BudgetMeter(budget), random, all);
    },

    choose(position: Position, level: number, budget: Budget, random: Random): Move {
      const maxNodes = levelIn(NODES_BY_LEVEL, level);
      const meter = new BudgetMeter(budget, maxNodes);
      const moves = maxNodes === 0 ? rules.legalMoves(position) : sensibleMoves(rules, position);
      if (maxNodes === 0 || moves.length === 1) return pick(moves, random);
      return analyse(rules, position, moves, meter, random, false).best;
    },
  };
}
