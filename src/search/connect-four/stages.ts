import type { Budget } from "../searcher.ts";

/**
 * Shares one budget among the stages of a search.
 * @param budget - Its time and its nodes count from now.
 * @param meter - Counts the nodes that are searched.
 * @returns A function that gives the next stage its budget: a share of what is left.
 */
export function inStages(
  { timeMs, interrupted, nodes = Infinity }: Budget,
  meter: { readonly nodes: number },
): (share: number) => Budget {
  const deadline = performance.now() + timeMs;
  const lastNode = meter.nodes + nodes;
  return (share) => ({
    timeMs: (deadline - performance.now()) * share,
    nodes: (lastNode - meter.nodes) * share,
    interrupted,
  });
}
