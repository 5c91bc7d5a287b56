import type { Book } from "../../src/search/connect-four/book.ts";
import type { ConnectFourKernel } from "../../src/search/connect-four/kernel.ts";
import { EXACT } from "../../src/search/connect-four/root.ts";
import { EMPTY_BOARD, orderedRoot, successors } from "./solving.ts";

/**
 * Gives the first few plies their exact scores, for analysis. The last ply goes first, and all
 * others follow from it without a search.
 * @returns A line of progress for each position.
 */
export function* scoreOpenings(
  engine: ConnectFourKernel,
  book: Book,
  lastPly: number,
): Generator<string> {
  const plies = [[EMPTY_BOARD]];
  while (plies.length <= lastPly) plies.unshift(successors(engine, plies[0] ?? []));
  const boards = plies.flat();
  for (const [index, board] of boards.entries()) {
    const entry = book.get(board);
    if (entry && entry.lower === entry.upper) continue;
    const root = orderedRoot(engine, board, Infinity, book);
    root.solve(EXACT);
    book.set(board, { ...root.bounds, moves: entry?.moves ?? [] });
    yield `scores: ${index + 1} of ${boards.length}`;
  }
}
