import type { Bitboard } from "../../src/search/connect-four/bitboard.ts";
import { type Book, bookKey } from "../../src/search/connect-four/book.ts";
import { ConnectFourKernel } from "../../src/search/connect-four/kernel.ts";
import { BOOK_HEIGHT, BOOK_WIDTH } from "../../src/search/connect-four/opening-scores.ts";
import { RootMoves } from "../../src/search/connect-four/root.ts";
import { NO_LIMIT } from "../../src/search/searcher.ts";

export const EMPTY_BOARD: Bitboard = { mine: 0n, theirs: 0n, empties: BOOK_WIDTH * BOOK_HEIGHT };

const ORDERING_DEPTH = 8;

/**
 * @param tableSizeBits - The logarithm of its table's size in bytes.
 * @returns A new engine for the book's board.
 */
export function standardEngine(tableSizeBits: number): ConnectFourKernel {
  const engine = new ConnectFourKernel(tableSizeBits);
  engine.useBoard(BOOK_WIDTH, BOOK_HEIGHT);
  return engine;
}

/**
 * @param engine - Its limits are replaced.
 * @param board - An unfinished position.
 * @param maxNodes - The work allowed from now on.
 * @param book - Supplies bounds, if given.
 * @returns The position's moves, the most promising first, ready to be solved.
 */
export function orderedRoot(
  engine: ConnectFourKernel,
  board: Bitboard,
  maxNodes: number,
  book?: Book,
): RootMoves {
  const root = new RootMoves(engine, board, book);
  engine.allow(NO_LIMIT, maxNodes);
  root.deepen(ORDERING_DEPTH);
  return root;
}

/**
 * @param engine - For the book's board.
 * @param boards - Unfinished positions.
 * @returns The unfinished positions one move later, each once up to mirroring.
 */
export function successors(engine: ConnectFourKernel, boards: readonly Bitboard[]): Bitboard[] {
  const drops = boards.flatMap((board) => engine.drops(board)).filter(({ wins }) => !wins);
  return [...new Map(drops.map(({ after }) => [bookKey(after).key, after])).values()];
}
