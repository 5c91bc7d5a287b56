import type { Seat } from "./board.ts";
import { positionKey, readBoard, splitOffMover, writeBoard } from "./board-text.ts";
import {
  type Ending,
  endingFor,
  type RecordedResult,
  readPoints,
  splitOffResult,
} from "./recorded-result.ts";
import { type OrRefusal, quote, Refusal } from "./refusal.ts";
import { type Move, mustPass, PASS, type Position, type Rules } from "./rules.ts";

const MAX_SHOWN_DIGITS = 20;
const LIST = /^[[({]([^[\](){}]*)[\])}]$/;

/** A position as text: see `readBoard`. */
export interface PositionText {
  readonly rows: string | readonly string[];
  readonly turn: Seat;
}

/** Moves as one string, or one entry each. */
export type MovesText = string | readonly (string | number)[];

/** Where play begins when it is not the usual start: a position, moves played from it, or both. */
export interface OpeningText {
  readonly position?: PositionText | undefined;
  readonly moves?: MovesText | undefined;
}

/** An opening that the rules have checked. */
export interface Opening {
  readonly start: Position;
  /** With every forced pass that the moves needed written in. */
  readonly plies: readonly { readonly seat: Seat; readonly move: Move }[];
  readonly end: Position;
  /** Set if the moves close with a result that the board has not reached. */
  readonly ending: Ending | null;
}

/** A run of moves, cut up. */
export interface MoveRun {
  readonly entries: readonly (string | number)[];
  readonly recordedResult?: RecordedResult | undefined;
}

/**
 * Parses and checks a position, or returns an `invalid_position` refusal.
 * @param text - A position as it was typed, or nothing for the usual start.
 */
export function readPosition(rules: Rules, text?: PositionText): OrRefusal<Position> {
  if (!text) return rules.start;
  const { width, height } = rules.start.board;
  const shape = { width, height, pieceLetters: rules.pieceLetters };
  const typed = typeof text.rows === "string" ? text.rows : text.rows.join("\n");
  const { rows, mover = text.turn } = splitOffMover(typed, shape);
  const board = readBoard(rows, shape);
  if (board instanceof Refusal) return board;
  if (mover === text.turn) return rules.setUp(board, mover);
  return new Refusal(
    "invalid_position",
    `The symbol after the board gives the move to seat ${mover}, but the turn is given as ${text.turn}. Correct one.`,
  );
}

/** @returns Moves that a program has printed as a list, such as `['f5', 'd6']`, without its brackets and quotes. */
export function withoutListSigns(text: string): string {
  return LIST.exec(text.trim())?.[1]?.replace(/['"]/g, "") ?? text;
}

/**
 * Cuts typed moves into entries, and the result that may follow them.
 * @returns An `illegal_move` refusal if a number among them may be something else than a move.
 */
export function readMoveRun(rules: Rules, text: string): OrRefusal<MoveRun> {
  const { moves, result } = splitOffResult(withoutListSigns(text), rules);
  const stray = rules.notation.findStrayNumber?.(moves);
  if (stray !== undefined) {
    return new Refusal(
      "illegal_move",
      `The ${stray.slice(0, MAX_SHOWN_DIGITS)} beside the moves may be a score, an id or a move. Remove it, or join it to them.`,
    );
  }
  const recordedResult = readPoints(result);
  if (recordedResult instanceof Refusal) return recordedResult;
  return { entries: rules.notation.split(moves), recordedResult };
}

/**
 * Parses a move, or returns an `illegal_move` refusal with the cause and the legal moves.
 * @param position - An unfinished position.
 * @param text - One move as it was typed.
 */
export function readLegalMove(rules: Rules, position: Position, text: string): OrRefusal<Move> {
  const move = rules.notation.read(text);
  const fault = move instanceof Refusal ? move.detail : rules.whyIllegal(position, move);
  if (fault === null) return move;
  return new Refusal("illegal_move", fault, { legalMoves: spellLegalMoves(rules, position) });
}

/** Returns a position's legal moves in their standard spelling. */
export function spellLegalMoves(rules: Rules, position: Position): string[] {
  return rules.legalMoves(position).map((move) => rules.notation.spell(move));
}

/**
 * Plays through moves that were made elsewhere. Forced passes may be written or left out.
 * @param text - The start position and the moves, each optional.
 * @returns The opening, or a refusal that names the first bad entry and its place.
 */
export function readOpening(rules: Rules, text: OpeningText): OrRefusal<Opening> {
  return playOpening(rules, text, rules.roll === undefined);
}

/** Like `readOpening`, but under rules with random events it plays the moves as if none of those happened. */
export function playOpening(
  rules: Rules,
  text: OpeningText,
  takesMoves = true,
): OrRefusal<Opening> {
  const start = readPosition(rules, text.position);
  if (start instanceof Refusal) return start;
  const run: OrRefusal<MoveRun> =
    typeof text.moves === "string" ? readMoveRun(rules, text.moves) : { entries: text.moves ?? [] };
  if (run instanceof Refusal) return run;
  const { entries, recordedResult } = run;
  if (!takesMoves && entries.length > 0) {
    return new Refusal(
      "invalid_rules",
      "With random events, moves do not tell where the tokens lie. Give a position instead.",
    );
  }

  const plies: { seat: Seat; move: Move }[] = [];
  let end = start;
  const play = (move: Move): void => {
    plies.push({ seat: end.turn, move });
    end = rules.play(end, move).position;
  };

  for (const [index, entry] of entries.entries()) {
    if (end.result) {
      // Some programs close a record with the passes that showed that neither side could move.
      if (rules.notation.read(String(entry)) === PASS) continue;
      return withMoveNumber(
        index,
        new Refusal(
          "illegal_move",
          `The game is already over, but ${quote(String(entry))} follows.`,
          { legalMoves: [] },
        ),
      );
    }
    let move = readLegalMove(rules, end, String(entry));
    if (move instanceof Refusal && mustPass({ rules, position: end })) {
      play(PASS);
      move = readLegalMove(rules, end, String(entry));
    }
    if (move instanceof Refusal) return withMoveNumber(index, move);
    play(move);
  }
  const ending = recordedResult ? endingFor(rules, end, recordedResult) : null;
  if (ending instanceof Refusal) return new Refusal("illegal_move", ending.detail);
  return { start, plies, end, ending };
}

/**
 * @param end - Where the moves lead from `start`.
 * @returns The opening as a new game takes it. With random events that is its end, since moves do not tell where the pieces lie.
 */
export function openingText(
  rules: Rules,
  start: Position,
  moves: readonly Move[],
  end: Position,
): OpeningText {
  const textOf = ({ board, turn }: Position): PositionText => ({ rows: writeBoard(board), turn });
  if (rules.roll) return { position: textOf(end) };
  const spelled = { moves: moves.map((move) => rules.notation.spell(move)) };
  return positionKey(start) === positionKey(rules.start)
    ? spelled
    : { position: textOf(start), ...spelled };
}

function withMoveNumber(index: number, { code, detail, facts }: Refusal): Refusal {
  return new Refusal(code, `Move ${index + 1}: ${detail}`, facts);
}
