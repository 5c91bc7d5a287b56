/** How one level of bot thinks. */
export interface Level {
  /** The plies that it looks ahead. */
  readonly depth: number;
  /** Each move's guess is raised at random by up to this much, in the evaluation's units. */
  readonly noise: number;
  /** How often it drops a token anywhere, without a look at the board. */
  readonly lapses?: number;
  /** The work that it may put into proving the outcome. */
  readonly solverNodes?: number;
  readonly usesBook?: boolean;
}

/** From level 1 up. */
export const LEVELS: readonly Level[] = [
  { depth: 1, noise: 400, lapses: 0.5 },
  { depth: 1, noise: 400 },
  { depth: 1, noise: 90 },
  { depth: 2, noise: 110 },
  { depth: 3, noise: 50 },
  { depth: 4, noise: 30 },
  { depth: 6, noise: 18 },
  { depth: 8, noise: 10 },
  { depth: 8, noise: 10, solverNodes: 10_000 },
  { depth: 10, noise: 6, solverNodes: Infinity, usesBook: true },
];
