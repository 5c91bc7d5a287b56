import { ConnectFourRules } from "../../engine/connect-four/rules.ts";
import type { Random } from "../../engine/random.ts";
import type { Move, Position } from "../../engine/rules.ts";
import { levelIn } from "../limits.ts";
import type { Analysis, Budget, Searcher, SearcherFactory } from "../searcher.ts";
import { variantSearcher } from "../variants/searcher.ts";
import { analyse } from "./analysis.ts";
import { fitsKernel, toBitboard } from "./bitboard.ts";
import { Book } from "./book.ts";
import { chooseMove } from "./bot.ts";
import { ConnectFourKernel } from "./kernel.ts";
import { LEVELS } from "./levels.ts";
import { BOOK_HEIGHT, BOOK_WIDTH } from "./opening-scores.ts";
import { connectFourVariant } from "./variant.ts";

const KERNEL_LINE_LENGTH = 4;
const NODES_PER_MS = 6000;

let sharedEngine: ConnectFourKernel | undefined;
let sharedBook: Book | undefined;

function engineFor({ board }: Position): ConnectFourKernel {
  sharedEngine ??= new ConnectFourKernel();
  sharedEngine.useBoard(board.width, board.height);
  return sharedEngine;
}

function bookFor({ board }: Position): Book | undefined {
  if (board.width !== BOOK_WIDTH || board.height !== BOOK_HEIGHT) return undefined;
  sharedBook ??= Book.load();
  return sharedBook;
}

const searcher: Searcher = {
  nodesPerMs: NODES_PER_MS,

  analyse(position: Position, budget: Budget, all: boolean, distinct?: Move[]): Analysis {
    return analyse(engineFor(position), bookFor(position), position, budget, all, distinct);
  },

  choose(position: Position, level: number, budget: Budget, random: Random): Move {
    const style = levelIn(LEVELS, level);
    const book = style.usesBook ? bookFor(position) : undefined;
    return chooseMove(engineFor(position), book, toBitboard(position), style, budget, random);
  },
};

/** Serves Connect Four with any random events that it knows. The plain game on a small board has a kernel of its own. */
export const connectFourSearcher: SearcherFactory = (rules) => {
  if (!(rules instanceof ConnectFourRules)) return null;
  const { width, height, win, events } = rules.settings;
  const [first] = win;
  const isFourInARow = first?.type === "line" && first.length === KERNEL_LINE_LENGTH;
  const isPlain = events.length === 0 && win.length === 1 && isFourInARow;
  if (isPlain && fitsKernel(width, height)) return searcher;
  const variant = connectFourVariant(rules);
  return variant && variantSearcher(rules, variant);
};
