/// <reference path="./blossom.d.ts" />
import blossom from "edmonds-blossom-fixed";
import { itemAt } from "../contest.ts";
import type { Pair } from "./history.ts";

/**
 * Matching takes cubic time in a full graph. So at first each entrant is offered only so many of their
 * cheapest opponents, and as many places above and below, through which score groups are joined.
 */
const NEAREST = 12;

/** What it costs to pair two entrants, or one with the bye: a whole number, or Infinity if it may not be. */
export type PairCost = (one: number, other: number | null) => number;

/**
 * Pairs everybody at about the least cost in all. If their number is odd, one has the bye.
 * @param grave - A pair that costs this much is made only if there is no way to do without.
 * @returns The pairs, in the order of the entrants; null if there is no way.
 */
export function cheapestPairs(
  entrants: readonly number[],
  costOf: PairCost,
  grave: number,
): Pair[] | null {
  const quick = match(entrants, costOf, NEAREST);
  const isSettled = entrants.length <= NEAREST || quick?.every((pair) => costOf(...pair) < grave);
  return isSettled ? quick : match(entrants, costOf, Infinity);
}

function match(entrants: readonly number[], costOf: PairCost, nearest: number): Pair[] | null {
  const vertices = entrants.length + (entrants.length % 2);
  const costs = Array.from({ length: vertices }, () => new Float64Array(vertices).fill(Infinity));
  for (const [a, entrant] of entrants.entries())
    for (let b = a + 1; b < vertices; b++)
      itemAt(costs, a)[b] = itemAt(costs, b)[a] = costOf(entrant, entrants[b] ?? null);
  const limits = costs.map((row) => row.toSorted()[nearest] ?? Infinity);

  const edges: number[][] = [];
  for (const [a, row] of costs.entries()) {
    for (let b = a + 1; b < vertices; b++) {
      const cost = row[b] ?? Infinity;
      const isOffered = b - a <= nearest || cost <= Math.max(itemAt(limits, a), itemAt(limits, b));
      if (isOffered && cost < Infinity) edges.push([a, b, -cost]);
    }
  }
  const mates = blossom(edges, true);
  const pairs = entrants.flatMap((entrant, a): Pair[] => {
    const b = mates[a] ?? -1;
    return b > a ? [[entrant, entrants[b] ?? null]] : [];
  });
  return 2 * pairs.length === vertices ? pairs : null;
}
