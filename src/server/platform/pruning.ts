/** What the operator has asked to have pruned. */
export interface Pruning {
  /** Only what nobody has touched since this time, in milliseconds since 1970. */
  readonly idleSince: number;
  /** Counts what would go, and deletes nothing. */
  readonly dryRun: boolean;
}

/** What one step of pruning has done. */
export interface Pruned {
  /** How many went, or would go. */
  readonly count: number;
  /** Where the next step begins; null if there is nothing more to look at. */
  readonly next: string | null;
}

/** Prunes one sort of thing, in steps that are short and may be repeated. */
export interface Pruner {
  /** @param after - The `next` of the step before, or "". */
  pruneSome(pruning: Pruning, after: string): Promise<Pruned>;
}
