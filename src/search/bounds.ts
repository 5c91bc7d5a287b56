/** The least and the most that a position or a move is proven to be worth to the mover. */
export interface Bounds {
  lower: number;
  upper: number;
}

/** @returns The value, or the nearer bound if it lies outside them. */
export function clamp(value: number, { lower, upper }: Readonly<Bounds>): number {
  return Math.min(Math.max(value, lower), upper);
}
