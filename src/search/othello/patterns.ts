const SIZE = 8;
const LAST = SIZE - 1;

/** A group of squares whose contents have a learned weight, wherever the board is turned. */
export interface Pattern {
  /** The squares in each of the four rotations. The first square is the index's lowest digit. */
  readonly rotations: readonly (readonly number[])[];
  /** For each digit, the one that it becomes when the pattern is mirrored onto itself. */
  readonly mirror: readonly number[];
}

type Transform = (square: number) => number;

const transpose: Transform = (square) => (square % SIZE) * SIZE + Math.floor(square / SIZE);
const swapSides: Transform = (square) => square ^ LAST;
const rotate: Transform = (square) => swapSides(transpose(square));

function pattern(names: string, reflect: Transform): Pattern {
  const squares = names.split(" ").map((name) => {
    return (Number(name[1]) - 1) * SIZE + "abcdefgh".indexOf(name.charAt(0));
  });
  const quarter = squares.map(rotate);
  const half = quarter.map(rotate);
  return {
    rotations: [squares, quarter, half, half.map(rotate)],
    mirror: squares.map((square) => squares.indexOf(reflect(square))),
  };
}

/** The kernel has room for exactly twelve, of up to ten squares. A change needs new weights. */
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
