import { ConnectFourRules } from "../../engine/connect-four/rules.ts";
import type { Random } from "../../engine/random.ts";
import type { Move, Position } from "../../engine/rules.ts";
import {
  type Analysis,
  type Budget,
  MIN_LEVEL,
  type Searcher,
  type SearcherFactory,
} from "../searcher.ts";
import { analyse } from "./analysis.ts";
import { fitsKernel, toBitboard } from "./bitboard.ts";
import { BOOK_HEIGHT, BOOK_WIDTH, Book } from "./book.ts";
import { chooseMove } from "./bot.ts";
import { ConnectFourKernel } from "./kernel.ts";
import { LEVELS } from "./levels.ts";

const KERNEL_LINE_LENGTH = 4;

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
  analyse(position: Position, budget: Budget, all: boolean): Analysis {
    return analyse(engineFor(position), bookFor(position), position, budget, all);
  },

  choose(position: Position, level: number, budget: Budget, random: Random): Move {
    const style = LEVELS[level - MIN_LEVEL];
    if (!style) throw new RangeError(`There is no level ${level}.`);
    const book = style.usesBook ? bookFor(position) : undefined;
    return chooseMove(engineFor(position), book, toBitboard(position), style, budget, random);
  },
};

/** Returns the tuned searcher for plain Connect Four on a board that fits the kernel; else null. */
export const connectFourSearcher: SearcherFactory = (rules) => {
  if (!(rules instanceof ConnectFourRules)) return null;
  const { width, height, win, events } = rules.settings;
  const [first] = win;
  const isFourInARow = first?.type === "line" && first.length === KERNEL_LINE_LENGTH;
  const isPlain = events.length === 0 && win.length === 1 && isFourInARow;
  return isPlain && fitsKernel(width, height) ? searcher : null;
};
