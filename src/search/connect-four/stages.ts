import type { Budget } from "../searcher.ts";

/**
 * Shares one budget among the stages of a search.
 * @param budget - Its time runs from now.
 * @returns A function that gives the next stage its budget: a share of the time that is left.
 */
export function inStages(budget: Budget): (share: number) => Budget {
  const deadline = performance.now() + budget.timeMs;
  return (share) => ({
    timeMs: (deadline - performance.now()) * share,
    interrupted: budget.interrupted,
  });
}
