import { OthelloRules } from "../../src/engine/othello/rules.ts";
import { othelloSettings } from "../../src/engine/othello/settings.ts";
import { pick, type Random } from "../../src/engine/random.ts";
import type { Move, Position } from "../../src/engine/rules.ts";
import { othelloSearcher } from "../../src/search/othello/searcher.ts";
import type { Budget, Searcher } from "../../src/search/searcher.ts";

export const rules = new OthelloRules(othelloSettings.parse({}));
export const searcher = othelloSearcher(rules) as Searcher;

/**
 * @param timeMs - None for no limit.
 * @returns A budget that nothing interrupts.
 */
export function budgetOf(timeMs: number = Number.POSITIVE_INFINITY): Budget {
  return { timeMs, interrupted: () => false };
}

/**
 * @param plies - At most eight, since a game can end after nine.
 * @param random - Picks the moves.
 * @returns The moves, and the position after them.
 */
export function randomOpening(plies: number, random: Random): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let end = rules.start;
  while (moves.length < plies) {
    const move = pick(rules.legalMoves(end), random);
    moves.push(move);
    end = rules.play(end, move).position;
  }
  return { moves, end };
}
