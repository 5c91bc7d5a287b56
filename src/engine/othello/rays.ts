import type { Piece, Seat } from "../board.ts";

/** The squares met going straight from one square to the edge, nearest first. */
export type Ray = readonly number[];

const DIRECTIONS = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx !== 0 || dy !== 0);

/** A bracket needs a disc to flip and a disc beyond it. */
const SHORTEST_USEFUL_RAY = 2;

/**
 * @param size - Squares along each side.
 * @returns For each square, its rays that are long enough to flip something.
 */
export function raysBySquare(size: number): Ray[][] {
  const isOnBoard = (coordinate: number): boolean => coordinate >= 0 && coordinate < size;
  return Array.from({ length: size * size }, (_, square) =>
    DIRECTIONS.map(({ dx, dy }) => {
      const ray: number[] = [];
      let x = (square % size) + dx;
      let y = Math.floor(square / size) + dy;
      for (; isOnBoard(x) && isOnBoard(y); x += dx, y += dy) ray.push(y * size + x);
      return ray;
    }).filter((ray) => ray.length >= SHORTEST_USEFUL_RAY),
  );
}

/**
 * Counts the opponent's discs that a move by `seat` would flip along one ray.
 * @param ray - Leads away from the square being played.
 */
export function bracketedAlong(cells: readonly Piece[], ray: Ray, seat: Seat): number {
  for (let distance = 0; distance < ray.length; distance++) {
    const piece = cells[ray[distance] as number];
    if (piece === null) return 0;
    if (piece === seat) return distance;
  }
  return 0;
}
