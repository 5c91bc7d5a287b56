// What a pairing of a Swiss costs. Each kind of cost outweighs those after it.
import { itemAt } from "../contest.ts";
import type { Scorecard } from "../scorecards.ts";
import { claimToBegin, type History, sidesFit } from "./history.ts";
import type { PairCost } from "./matching.ts";

export const COST = {
  repeat: 1e13,
  byeAfterForfeitWin: 1e12,
  /** For two of whom one would get a side a third time running, or be three ahead with it. */
  sideDenied: 1e10,
  /** For each score group below the one that gets the bye. */
  byeAboveLowest: 1e7,
  /** For the square of the gap in half points, up to `MAX_SCORE_GAP_COST`. */
  scoreGap: 1e4,
  sideNotPreferred: 300,
  /** For each entrant who is placed below the one with the bye. */
  byeAboveLast: 10,
  /** For each place by which the opponent is not the one half a score group below. */
  place: 1,
};
const MAX_SCORE_GAP_COST = 3e6;

/**
 * @param ranked - The entrants to pair, best first.
 * @param balancesSides - Whether the one who begins a match has seat 0 more often in it.
 */
export function pairCosts(
  ranked: readonly number[],
  cards: readonly Scorecard[],
  histories: readonly History[],
  balancesSides: boolean,
): PairCost {
  const places = new Map(ranked.map((entrant, place) => [entrant, place]));
  const placeOf = (entrant: number): number => places.get(entrant) ?? 0;
  const pointsOf = (entrant: number): number => itemAt(cards, entrant).points;
  const groupSizes = new Map<number, number>();
  for (const points of ranked.map(pointsOf))
    groupSizes.set(points, (groupSizes.get(points) ?? 0) + 1);
  const scoresFromLowest = [...groupSizes.keys()].reverse();

  const byeCost = (entrant: number): number => {
    if (itemAt(histories, entrant).hadBye) return Infinity;
    const { rounds, points } = itemAt(cards, entrant);
    const hasWonByForfeit = rounds.some((round) => round.type === "forfeit" && round.points > 0);
    return (
      Number(hasWonByForfeit) * COST.byeAfterForfeitWin +
      scoresFromLowest.indexOf(points) * COST.byeAboveLowest +
      (ranked.length - 1 - placeOf(entrant)) * COST.byeAboveLast
    );
  };

  return (first, second) => {
    if (second === null) return byeCost(first);
    const [one, other] = [itemAt(histories, first), itemAt(histories, second)];
    const gap = 2 * Math.abs(pointsOf(first) - pointsOf(second));
    const idealDistance = gap === 0 ? (groupSizes.get(pointsOf(first)) ?? 0) >> 1 : 1;
    const distance = Math.abs(placeOf(first) - placeOf(second));
    return (
      one.opponents.reduce((meetings, each) => meetings + Number(each === second), 0) *
        COST.repeat +
      (balancesSides ? sideCost(one, other) : 0) +
      Math.min(gap ** 2 * COST.scoreGap, MAX_SCORE_GAP_COST + gap) +
      Math.abs(distance - idealDistance) * COST.place
    );
  };
}

function sideCost(one: History, other: History): number {
  if (!sidesFit(one, other)) return COST.sideDenied;
  return claimToBegin(one) * claimToBegin(other) > 0 ? COST.sideNotPreferred : 0;
}
