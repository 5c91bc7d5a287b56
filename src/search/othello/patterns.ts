const USUAL_SIZE = 8;

/** A group of squares whose contents have a learned weight, wherever the board is turned. */
export interface Pattern {
  /** The squares in each of the four rotations. The first square is the index's lowest digit. */
  readonly rotations: readonly (readonly number[])[];
  /** For each digit, the one that it becomes when the pattern is mirrored onto itself. */
  readonly mirror: readonly number[];
}

/** A square's column and row, from 0. */
type Point = readonly [x: number, y: number];
type Transform = (point: Point, last: number) => Point;

const transpose: Transform = ([x, y]) => [y, x];
const swapSides: Transform = ([x, y], last) => [last - x, y];
const rotate: Transform = (point, last) => swapSides(transpose(point, last), last);

function patternOf(points: readonly Point[], reflect: Transform, size: number): Pattern {
  const moved = (some: readonly Point[], transform: Transform): Point[] =>
    some.map((point) => transform(point, size - 1));
  const squaresOf = (some: readonly Point[]): number[] => some.map(([x, y]) => y * size + x);
  const quarter = moved(points, rotate);
  const half = moved(quarter, rotate);
  const squares = squaresOf(points);
  return {
    rotations: [points, quarter, half, moved(half, rotate)].map(squaresOf),
    mirror: squaresOf(moved(points, reflect)).map((square) => squares.indexOf(square)),
  };
}

function pattern(names: string, reflect: Transform, size = USUAL_SIZE): Pattern {
  const points = names
    .split(" ")
    .map((name): Point => ["abcdefgh".indexOf(name.charAt(0)), Number(name[1]) - 1]);
  return patternOf(
    points.filter((point) => Math.max(...point) < size),
    reflect,
    size,
  );
}

/** @returns The eight patterns of the variants' kernel, for a board of that size. A change needs new weights. */
export function variantPatterns(size: number): Pattern[] {
  const band = (rows: readonly number[], most: number): Pattern => {
    const length = Math.min(size, most);
    const points = rows.flatMap((y) =>
      Array.from({ length }, (_, step): Point => [(size - length) / 2 + step, y]),
    );
    return patternOf(points, swapSides, size);
  };
  return [
    pattern("a1 b1 c1 a2 b2 c2 a3 b3 c3", transpose, size),
    pattern("a1 b1 c1 d1 a2 b2 a3 a4", transpose, size),
    pattern("a1 b1 a2 b2 c3 d4 e5 f6", transpose, size),
    band([0], 8),
    band([1], 8),
    band([2], 8),
    band([0, 1], 4),
    band([size / 2 - 2, size / 2 - 1], 4),
  ];
}

/** For 8×8, played to win. Its kernel has room for exactly twelve, of up to ten squares. A change needs new weights. */
export const PATTERNS: readonly Pattern[] = [
  pattern("a1 b1 c1 a2 b2 c2 a3 b3 c3", transpose),
  pattern("a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", transpose),
  pattern("a1 b1 c1 d1 e1 a2 b2 a3 a4 a5", transpose),
  pattern("a1 b1 c1 d1 e1 f1 g1 h1 b2 g2", swapSides),
  pattern("a1 c1 d1 e1 f1 h1 c2 d2 e2 f2", swapSides),
  pattern("a2 b2 c2 d2 e2 f2 g2 h2", swapSides),
  pattern("a3 b3 c3 d3 e3 f3 g3 h3", swapSides),
  pattern("a4 b4 c4 d4 e4 f4 g4 h4", swapSides),
  pattern("e1 d2 c3 b4 a5 a1 b2", transpose),
  pattern("f1 e2 d3 c4 b5 a6 a1 b2", transpose),
  pattern("g1 f2 e3 d4 c5 b6 a7", transpose),
  pattern("h1 g2 f3 e4 d5 c6 b7 a8", transpose),
];
