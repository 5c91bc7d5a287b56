import { seededRandom } from "../../src/engine/random.ts";
import { OUTCOME } from "../../src/search/bounds.ts";
import type { Bitboard } from "../../src/search/connect-four/bitboard.ts";
import { type Book, bookKey } from "../../src/search/connect-four/book.ts";
import type { ConnectFourKernel } from "../../src/search/connect-four/kernel.ts";
import type { Candidate, RootMoves } from "../../src/search/connect-four/root.ts";
import { EMPTY_BOARD, orderedRoot, standardEngine, successors } from "./solving.ts";

/** A position is left to the bot if it takes no more: about a fortieth of a move's time. */
const EASY_NODES = 300_000;
/** Before this ply, a slip by the opponent can turn an easy position into a very hard one. */
const FIRST_PLY_LEFT_TO_BOT = 8;
const TRIAL_TABLE_SIZE_BITS = 22;
/** In the evaluation's units. */
const NOISE = 4;
/** Up to this ply a second move is prepared, to vary the games, if it looks nearly as good. */
const LAST_PLY_WITH_A_CHOICE = 3;
const MAX_SHORTFALL_OF_SECOND_MOVE = 24;

/**
 * Prepares a move for each hard position that the top level can meet, moving first or second.
 * @param seed - Decides between moves that look alike.
 * @returns A line of progress for each position.
 */
export function* prepareRepertoire(
  engine: ConnectFourKernel,
  book: Book,
  seed: number,
): Generator<string> {
  const trialEngine = standardEngine(TRIAL_TABLE_SIZE_BITS);
  let boards = [EMPTY_BOARD];
  let nextBoards = successors(engine, boards);
  for (let ply = 0; boards.length + nextBoards.length > 0; ply++) {
    const reached: Bitboard[] = [];
    for (const [index, board] of boards.entries()) {
      if (!book.get(board)?.moves.length) {
        if (ply >= FIRST_PLY_LEFT_TO_BOT && isEasy(trialEngine, board)) continue;
        prepare(engine, book, board, ply <= LAST_PLY_WITH_A_CHOICE, seed);
      }
      const moves = book.get(board)?.moves ?? [];
      for (const { move, after, wins } of engine.drops(board)) {
        if (moves.includes(move) && !wins) reached.push(after);
      }
      yield `repertoire: ply ${ply}, ${index + 1} of ${boards.length}`;
    }
    [boards, nextBoards] = [nextBoards, successors(engine, reached)];
  }
}

/** Whether the bot would find the outcome quickly, even with nothing in its tables. */
function isEasy(trialEngine: ConnectFourKernel, board: Bitboard): boolean {
  trialEngine.forget();
  return orderedRoot(trialEngine, board, EASY_NODES).solve(OUTCOME);
}

function prepare(
  engine: ConnectFourKernel,
  book: Book,
  board: Bitboard,
  varied: boolean,
  seed: number,
): void {
  const root = orderedRoot(engine, board, Infinity, book);
  root.blur(NOISE, seededRandom(seed + (bookKey(board).key % 2 ** 31)));
  root.solve(OUTCOME);
  const chosen = [root.best, ...(varied ? secondChoice(root, root.best) : [])].map(keyAfter);
  // In a symmetrical position, a move's mirror image comes for free.
  const moves = root.candidates.filter((candidate) => chosen.includes(keyAfter(candidate)));
  book.set(board, { ...root.bounds, moves: moves.map(({ move }) => move) });
}

/** Another move with the same outcome as `first`, or none. */
function secondChoice(root: RootMoves, first: Candidate): Candidate[] {
  const second = root.candidates.find(
    (other) =>
      keyAfter(other) !== keyAfter(first) &&
      other.guess >= first.guess - MAX_SHORTFALL_OF_SECOND_MOVE &&
      Math.sign(other.upper) >= Math.sign(first.lower) &&
      root.solve(OUTCOME, [other]) &&
      Math.sign(other.lower) === Math.sign(first.lower),
  );
  return second ? [second] : [];
}

function keyAfter({ after }: Candidate): number {
  return bookKey(after).key;
}
