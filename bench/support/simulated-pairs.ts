import { expectedShare, type PairCounts } from "../../src/competition/elo.ts";
import type { Random } from "../../src/engine/random.ts";

/** What two engines' games are like. */
export interface Style {
  /** The share of them that are drawn. */
  readonly draws: number;
  /** What an opening adds to one side's share of the points. */
  readonly bias: number;
}

export const STYLES: Readonly<Record<string, Style>> = {
  "no draws": { draws: 0, bias: 0 },
  "uneven openings": { draws: 0.05, bias: 0.25 },
  "half drawn": { draws: 0.5, bias: 0 },
};

/** @returns The counts before any game. */
export function noPairs(): [...PairCounts] {
  return [0, 0, 0, 0, 0];
}

/**
 * Plays a pair of games between engines that are exactly `elo` apart.
 * @returns The same counts, with that pair added.
 */
export function addPair(
  counts: [...PairCounts],
  elo: number,
  { draws, bias }: Style,
  random: Random,
): PairCounts {
  const halvesAt = (share: number): number => {
    const roll = random();
    if (roll < draws) return 1;
    return roll < share + draws / 2 ? 2 : 0;
  };
  const halves = halvesAt(expectedShare(elo) + bias) + halvesAt(expectedShare(elo) - bias);
  counts[halves] = (counts[halves] ?? 0) + 1;
  return counts;
}
