import type { BoardResult } from "./types.ts";

const TWO_NUMBERS = /^(\d+)\s*[-–—:/,\s]\s*(\d+)$/;
const DRAW = /^(?:draw|=|(½|1\/2|0?[.,]5)\s*[-–—:]\s*\1)$/i;

/**
 * @param text - A board's result as people write it, its first entrant first: `40-24`, `1-0`, `½-½` or `draw`.
 *   `0-0` is a forfeit by both. Anything else is taken for the game's moves.
 * @returns What `tournaments.enterResult` takes.
 */
export function readResult(text: string): BoardResult {
  const typed = text.trim();
  if (DRAW.test(typed)) return { winner: null };
  const [first, second] = TWO_NUMBERS.exec(typed)?.slice(1).map(Number) ?? [];
  if (first === undefined || second === undefined) return { moves: typed };
  if (first + second === 0) return { winner: null, forfeit: true };
  return first + second === 1 ? { winner: first === 1 ? 0 : 1 } : { score: [first, second] };
}
