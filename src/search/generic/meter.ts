import type { Budget } from "../searcher.ts";

/** Playing a move through the rules takes a few microseconds, so this is well under 1 ms. */
const NODES_BETWEEN_POLLS = 64;

/** Counts the moves that a search plays, and shares its time and work among its stages. */
export class BudgetMeter {
  nodes = 0;
  readonly #budget: Budget;
  readonly #deadline: number;
  readonly #maxNodes: number;
  #stageDeadline = 0;
  #stageNodes = 0;
  #nextPoll = 0;

  /**
   * @param budget - Its time runs from now.
   * @param maxNodes - A limit on work, which is the same on every machine.
   */
  constructor(budget: Budget, maxNodes: number = Infinity) {
    this.#budget = budget;
    this.#deadline = performance.now() + budget.timeMs;
    this.#maxNodes = Math.min(maxNodes, budget.nodes ?? maxNodes);
  }

  /**
   * Starts a stage.
   * @param share - Its part of the time and the work that are left.
   * @param maxNodes - A further limit on its work.
   */
  allow(share: number, maxNodes: number = Infinity): void {
    const now = performance.now();
    this.#stageDeadline = now + (this.#deadline - now) * share;
    this.#stageNodes = this.nodes + Math.min(maxNodes, (this.#maxNodes - this.nodes) * share);
    this.#nextPoll = this.nodes;
  }

  /** True once the stage must end, and from then until the next is allowed. */
  get spent(): boolean {
    if (this.nodes >= this.#nextPoll) {
      this.#nextPoll = this.nodes + NODES_BETWEEN_POLLS;
      const isOver = performance.now() >= this.#stageDeadline || this.#budget.interrupted();
      if (isOver) this.#stageNodes = 0;
    }
    return this.nodes >= this.#stageNodes;
  }
}
