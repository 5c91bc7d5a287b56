import type { Board } from "./board.ts";

/** The ways to turn a board that leave its game the same: all eight of a square, or the mirror alone. */
export type Symmetry = "square" | "mirror";

/** Gives the cell that is shown at a place, both counted from 0. `last` is the highest column. */
type Transform = (x: number, y: number, last: number) => readonly [x: number, y: number];

const IDENTITY: Transform = (x, y) => [x, y];
const MIRROR: readonly Transform[] = [IDENTITY, (x, y, last) => [last - x, y]];
const TRANSFORMS: Readonly<Record<Symmetry, readonly Transform[]>> = {
  mirror: MIRROR,
  square: [
    ...MIRROR,
    (x, y, last) => [x, last - y],
    (x, y, last) => [last - x, last - y],
    (x, y) => [y, x],
    (x, y, last) => [last - y, x],
    (x, y, last) => [y, last - x],
    (x, y, last) => [last - y, last - x],
  ],
};

/**
 * @param symmetry - Without one, a board has no image but itself.
 * @returns For each of the symmetry's transforms, the identity first: the cell that is shown at each place.
 */
export function cellMapsOf({ width, cells }: Board, symmetry?: Symmetry): number[][] {
  return (symmetry ? TRANSFORMS[symmetry] : [IDENTITY]).map((transform) =>
    cells.map((_, index) => {
      const [x, y] = transform(index % width, Math.floor(index / width), width - 1);
      return y * width + x;
    }),
  );
}

/** @returns The board under each of the symmetry's transforms, itself first. */
export function imagesOf(board: Board, symmetry?: Symmetry): Board[] {
  return cellMapsOf(board, symmetry).map((map) => ({
    ...board,
    cells: map.map((cell) => board.cells[cell] ?? null),
  }));
}
