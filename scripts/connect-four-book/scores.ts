import { EXACT } from "../../src/search/bounds.ts";
import type { Bitboard } from "../../src/search/connect-four/bitboard.ts";
import type { ConnectFourKernel } from "../../src/search/connect-four/kernel.ts";
import {
  type OpeningScores,
  openingKey,
  SCORED_PLIES,
} from "../../src/search/connect-four/opening-scores.ts";
import { negated, winLeaving } from "../../src/search/connect-four/scores.ts";
import { EMPTY_BOARD, orderedRoot } from "./solving.ts";

/**
 * Scores every unfinished position up to `SCORED_PLIES`. Only the last ply is searched, and the
 * others follow from it. The walk is depth first, so that neighbours find each other's proofs in
 * the engine's table.
 * @param saved - Scores that need no search.
 * @param scores - Takes each score, by `openingKey`.
 * @returns A line of progress after each search.
 */
export function* scoreOpenings(
  engine: ConnectFourKernel,
  saved: OpeningScores,
  scores: Map<number, number>,
): Generator<string> {
  function* score(board: Bitboard, ply: number): Generator<string, number> {
    const key = openingKey(board);
    const value = scores.get(key) ?? (yield* ply < SCORED_PLIES ? best(board, ply) : solve(board));
    scores.set(key, value);
    return value;
  }

  function* best(board: Bitboard, ply: number): Generator<string, number> {
    let most = -Infinity;
    for (const { after, wins } of engine.drops(board)) {
      const value = wins ? winLeaving(after.empties) : negated(yield* score(after, ply + 1));
      most = Math.max(most, value);
    }
    return most;
  }

  function* solve(board: Bitboard): Generator<string, number> {
    const known = saved.get(board);
    if (known !== undefined) return known;
    const root = orderedRoot(engine, board, Infinity);
    root.solve(EXACT);
    yield `${scores.size} positions scored`;
    return root.bounds.lower;
  }

  yield* score(EMPTY_BOARD, 0);
}
