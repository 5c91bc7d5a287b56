import {
  type Board,
  type BySeat,
  countPieces,
  emptyBoard,
  opponentOf,
  type Seat,
  withPieces,
  withSeat,
} from "../board.ts";
import { type Move, PASS, type Position, type Result, type Rules, type Step } from "../rules.ts";
import { SquareNotation } from "../square-notation.ts";
import { bracketedAlong, type Ray, raysBySquare } from "./rays.ts";
import type { OthelloSettings } from "./settings.ts";

const BLACK: Seat = 0;
const WHITE: Seat = 1;

/** Othello on a square board of any even size. A move is the square's place in `Board.cells`. */
export class OthelloRules implements Rules<OthelloSettings> {
  readonly kind = "othello";
  readonly symmetry = "square";
  readonly settings: OthelloSettings;
  readonly notation: SquareNotation;
  readonly start: Position;
  readonly automaticMove?: (position: Position) => Move | null;
  readonly #rays: readonly (readonly Ray[])[];

  /** @param settings - Checked, with defaults filled in. */
  constructor(settings: OthelloSettings) {
    this.settings = settings;
    this.notation = new SquareNotation(settings.size, settings.size);
    this.#rays = raysBySquare(settings.size);
    this.start = this.setUp(startingBoard(settings.size), BLACK);
    if (settings.autoPass) {
      this.automaticMove = ({ board, turn, result }) =>
        result || this.#canMove(board, turn) ? null : PASS;
    }
  }

  setUp(board: Board, turn: Seat): Position {
    const goesOn = this.#canMove(board, turn) || this.#canMove(board, opponentOf(turn));
    return { board, turn, result: goesOn ? null : this.#finalResult(board) };
  }

  legalMoves({ board, turn, result }: Position): Move[] {
    if (result) return [];
    const moves: Move[] = [];
    for (let square = 0; square < board.cells.length; square++) {
      if (this.#canPlay(board, square, turn)) moves.push(square);
    }
    return moves.length > 0 ? moves : [PASS];
  }

  whyIllegal({ board, turn }: Position, move: Move): string | null {
    if (move === PASS) {
      return this.#canMove(board, turn) ? "You may pass only when you have no move." : null;
    }
    if (this.#canPlay(board, move, turn)) return null;
    const square = this.notation.spell(move);
    return board.cells[move] === null
      ? `${square} flips nothing: a move must bracket at least one of the opponent's discs.`
      : `${square} is occupied.`;
  }

  play(before: Position, move: Move): Step {
    const step = this.replay(before, move);
    const { position, placed, flipped } = step;
    if (placed === null) return step;
    return { position: this.setUp(position.board, position.turn), placed, flipped };
  }

  replay({ board, turn }: Position, move: Move): Step {
    const next = opponentOf(turn);
    if (move === PASS) {
      return { position: { board, turn: next, result: null }, placed: null, flipped: [] };
    }
    const flipped: number[] = [];
    for (const ray of this.#raysFrom(move)) {
      const count = bracketedAlong(board.cells, ray, turn);
      for (let distance = 0; distance < count; distance++) flipped.push(ray[distance] as number);
    }
    const after = withPieces(board, [move, ...flipped], turn);
    return { position: { board: after, turn: next, result: null }, placed: move, flipped };
  }

  score({ board }: Position): BySeat<number> {
    return countPieces(board);
  }

  #raysFrom(square: number): readonly Ray[] {
    return this.#rays[square] as readonly Ray[];
  }

  #canPlay({ cells }: Board, square: number, seat: Seat): boolean {
    if (cells[square] !== null) return false;
    for (const ray of this.#raysFrom(square)) {
      if (bracketedAlong(cells, ray, seat) > 0) return true;
    }
    return false;
  }

  #canMove(board: Board, seat: Seat): boolean {
    for (let square = 0; square < board.cells.length; square++) {
      if (this.#canPlay(board, square, seat)) return true;
    }
    return false;
  }

  #finalResult(board: Board): Result {
    const discs = countPieces(board);
    const squares = board.cells.length;
    if (discs[BLACK] === discs[WHITE]) {
      return { winner: null, reason: "discs", score: [squares / 2, squares / 2] };
    }
    // The empty squares go to whoever has more discs: the winner, or in misère the loser.
    const ahead = discs[BLACK] > discs[WHITE] ? BLACK : WHITE;
    const behind = opponentOf(ahead);
    return {
      winner: this.settings.misere ? behind : ahead,
      reason: "discs",
      score: withSeat(discs, ahead, squares - discs[behind]),
    };
  }
}

function startingBoard(size: number): Board {
  const topLeft = (size / 2 - 1) * (size + 1);
  const whites = withPieces(emptyBoard(size, size), [topLeft, topLeft + size + 1], WHITE);
  return withPieces(whites, [topLeft + 1, topLeft + size], BLACK);
}
