import { createRules } from "../../src/engine/games.ts";
import { readOpening } from "../../src/engine/opening.ts";
import { pick } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";

export const LINE = { type: "line", length: 4 };
export const SQUARE = { type: "shape", rows: ["XX", "XX"] };
export const SHUFFLE = { type: "shuffle", chance: 0.5 };

export const rulesOf = (kind, settings = {}) => assertAccepted(createRules(kind, settings));

export const after = (rules, moves) => assertAccepted(readOpening(rules, { moves })).end;

/** A budget that ends after some polls, and so is the same on every machine. */
export function polls(count: number) {
  let left = count;
  return { timeMs: Infinity, interrupted: () => left-- <= 0 };
}

/** An unfinished position from random play, with so many cells left empty. */
export function randomPosition(rules, empties: number, random) {
  let position = rules.start;
  while (position.board.cells.filter((piece) => piece === null).length > empties) {
    position = rules.play(position, pick(rules.legalMoves(position), random)).position;
    if (position.result) position = rules.start;
  }
  return position;
}

/** The mover's exact score, as the API defines it, by trying everything. */
export function minimax(rules, position): number {
  const { board, turn, result } = position;
  if (!result) {
    const moves = rules.legalMoves(position);
    return Math.max(...moves.map((move) => scoreOfMove(rules, position, move)));
  }
  if (result.winner === null) return 0;
  const tokens = board.cells.filter((piece) => piece === result.winner).length;
  const margin = result.score
    ? Math.abs(result.score[0] - result.score[1])
    : Math.ceil(board.cells.length / 2) + 1 - tokens;
  return result.winner === turn ? margin : -margin;
}

export const scoreOfMove = (rules, position, move) =>
  0 - minimax(rules, rules.play(position, move).position);
