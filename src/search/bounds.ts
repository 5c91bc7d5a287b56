/** The least and the most that a position or a move is proven to be worth to the mover. */
export interface Bounds {
  lower: number;
  upper: number;
}

/** @returns The value, or the nearer bound if it lies outside them. */
export function clamp(value: number, { lower, upper }: Readonly<Bounds>): number {
  return Math.min(Math.max(value, lower), upper);
}

/** @returns Whether the bounds leave only one score, when scores are told apart only inside `precision`. */
export function isSettled({ lower, upper }: Bounds, precision: Readonly<Bounds>): boolean {
  return clamp(lower, precision) === clamp(upper, precision);
}

/** Scores are told apart only inside these bounds: as loss, draw or win. */
export const OUTCOME: Readonly<Bounds> = { lower: -1, upper: 1 };
export const EXACT: Readonly<Bounds> = { lower: -Infinity, upper: Infinity };
