import { describe, expect, it } from "vitest";
import {
  EMPTY_BOARD,
  orderedRoot,
  standardEngine,
  successors,
} from "../../../scripts/connect-four-book/solving.ts";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { OUTCOME } from "../../../src/search/bounds.ts";
import { analyse } from "../../../src/search/connect-four/analysis.ts";
import { toBitboard } from "../../../src/search/connect-four/bitboard.ts";
import { Book } from "../../../src/search/connect-four/book.ts";
import { NO_LIMIT } from "../../../src/search/searcher.ts";
import { randomPosition } from "../support.ts";
import { playGame, positionAfter, setUpGame } from "./support.ts";

const { rules, searcher } = setUpGame();
const boardAfter = (moves) => toBitboard(positionAfter(rules, moves));

it("saves entries, and finds them from either side of the mirror", () => {
  const written = new Book();
  written.set(boardAfter("765"), { lower: -3, upper: -1, moves: [2] });
  const book = new Book(written.toBytes());
  expect(book.get(boardAfter("765"))).toEqual({ lower: -3, upper: -1, moves: [2] });
  expect(book.get(boardAfter("123"))).toEqual({ lower: -3, upper: -1, moves: [4] });
  expect(book.get(boardAfter("756"))).toBeUndefined();
});

describe("the book that ships", () => {
  const book = Book.load();
  const engine = standardEngine(24);
  const preparedDrops = (board) =>
    engine.drops(board).filter(({ move }) => book.get(board)?.moves.includes(move));

  /** The positions that the top level can meet at a ply while it follows the book. */
  function met(ply) {
    if (ply < 2) return ply === 0 ? [EMPTY_BOARD] : successors(engine, [EMPTY_BOARD]);
    const played = met(ply - 2)
      .flatMap(preparedDrops)
      .filter(({ wins }) => !wins);
    return successors(
      engine,
      played.map(({ after }) => after),
    );
  }

  it.each([0, 1, 2, 3, 4, 5, 6, 7])("has a move for all that can be met at ply %i", (ply) => {
    expect(met(ply).length).toBeGreaterThan(0);
    expect(met(ply).filter((board) => preparedDrops(board).length === 0)).toEqual([]);
  });

  it.each([8, 9])("keeps the outcome that the solver finds at ply %i", (ply) => {
    const random = seededRandom(ply);
    const boards = met(ply).filter((board) => preparedDrops(board).length > 0);
    for (let trial = 0; trial < 5; trial++) {
      const board = pick(boards, random);
      const root = orderedRoot(engine, board, Infinity);
      const played = root.candidates.find(({ move }) => move === book.get(board).moves[0]);
      root.solve(OUTCOME);
      root.solve(OUTCOME, [played]);
      expect(Math.sign(played.lower)).toBe(Math.sign(root.bounds.lower));
      expect(Math.sign(book.get(board).lower)).toBe(Math.sign(root.bounds.lower));
    }
  });

  it("scores the empty board without the solver", () => {
    const { moves } = searcher.analyse(rules.start, { timeMs: 0, interrupted: () => true }, true);
    expect(moves.toSorted((a, b) => a.move - b.move)).toEqual(
      [-2, -1, 0, 1, 0, -1, -2].map((score, move) => ({ move, score, exact: true })),
    );
  });

  it("scores every column up to ply 7 without the solver, as the solver does", () => {
    const random = seededRandom(7);
    for (let ply = 1; ply <= 7; ply++) {
      const position = randomPosition(rules, 42 - ply, random);
      const { moves } = searcher.analyse(position, { timeMs: 0, interrupted: () => true }, true);
      expect(moves.filter(({ exact }) => !exact)).toEqual([]);
      if (ply < 7) continue;
      expect(analyse(engine, undefined, position, NO_LIMIT, true).moves).toEqual(
        expect.arrayContaining(moves),
      );
    }
  });

  it.each([1, 2, 3])("lets level 10 beat level 7 by moving first, game %i", (seed) => {
    expect(playGame([10, 7], seededRandom(seed)).result.winner).toBe(0);
  });
});
