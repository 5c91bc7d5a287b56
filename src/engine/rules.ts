import type { Board, BySeat, Cell, Seat } from "./board.ts";
import type { ResultReason } from "./games.ts";
import type { Notation } from "./notation.ts";
import type { Random } from "./random.ts";
import type { OrRefusal } from "./refusal.ts";
import type { Symmetry } from "./symmetry.ts";

/** A move as its rules number it: a place in `Board.cells`, or a column from 0. */
export type Move = number;

/** The move that places nothing. */
export const PASS: Move = -1;

/** How a game ended. */
export interface Result {
  readonly winner: Seat | null;
  readonly reason: ResultReason;
  /** The cells that won, where a pattern wins. */
  readonly cells?: readonly Cell[];
  /** The tournament score, where pieces are counted. */
  readonly score?: BySeat<number>;
}

/** Everything that decides what can happen next. */
export interface Position {
  readonly board: Board;
  readonly turn: Seat;
  /** Set once play on the board is over. */
  readonly result: Result | null;
}

/** What one move did. */
export interface Step {
  readonly position: Position;
  /** Where the piece went, as a place in `Board.cells`; null for a pass. */
  readonly placed: number | null;
  /** The pieces that changed sides, in games where they can. */
  readonly flipped?: readonly number[];
}

/** A random event that took place, and the position that it left. */
export interface RandomEventResult {
  readonly type: string;
  readonly announcement: string;
  readonly position: Position;
}

/** A random event's outcome as a file records it, not yet verified. */
export interface RecordedRandomEvent {
  readonly type: string;
  readonly board: Board;
}

/** One game under one set of options. Everything else in Flipdrop plays through this. */
export interface Rules<Settings extends object = object> {
  /** The game's name in the registry, such as `othello`. */
  readonly kind: string;
  /** The options with every default filled in, as they are shown and stored. */
  readonly settings: Settings;
  readonly notation: Notation;
  readonly start: Position;
  /** Each seat's letter in a typed position, if the game has some besides the common ones. */
  readonly pieceLetters?: string;
  /** How a board can be turned without changing the game, if it can. */
  readonly symmetry?: Symmetry | undefined;

  /** Validates a supplied board of the right size, and works out any result. */
  setUp(board: Board, turn: Seat): OrRefusal<Position>;
  /** Empty once the game is over, and `[PASS]` when the mover must pass. */
  legalMoves(position: Position): Move[];
  /** Explains an illegal move in an unfinished game; null for a legal one. */
  whyIllegal(position: Position, move: Move): string | null;
  /** Plays a legal move, without random events. */
  play(position: Position, move: Move): Step;
  /** Plays a move that is known not to end the game, and so skips the search for a result. */
  replay(position: Position, move: Move): Step;

  /** Present in games with random events: rolls them for the position after a move. */
  readonly roll?: (position: Position, random: Random) => RandomEventResult[];
  /** Present with `roll`: the roll that has these outcomes, or null if none can. */
  verifyRoll?(
    position: Position,
    outcomes: readonly RecordedRandomEvent[],
  ): RandomEventResult[] | null;
  /** Present when some moves are made for the player: the one due now, or null. */
  automaticMove?(position: Position): Move | null;
  /** Present when the game keeps a running score. */
  score?(position: Position): BySeat<number>;
}

/** @returns Whether the mover has no move but to pass. False once the game is over. */
export function mustPass({ rules, position }: { rules: Rules; position: Position }): boolean {
  return rules.legalMoves(position)[0] === PASS;
}
