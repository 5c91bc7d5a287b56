// One game, opening or position on one line. Imports, `flipdrop solve` and lists of openings all
// read their lines here.
import type { Seat } from "../../engine/board.ts";
import { type MoveRun, type PositionText, readMoveRun } from "../../engine/opening.ts";
import { leaderBy } from "../../engine/recorded-result.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { rulesSuggestedBy } from "../files/dialects.ts";
import { isCellsLine, splitCellsLine } from "./cells-line.ts";
import { readNamedOpening } from "./named-opening.ts";

/** Remarks, and the quotes that spreadsheets put around a cell. */
export const NOISE = /[#%].*|"/g;
/** A game's number in a list. */
export const GAME_NUMBER = /^\d+(?:[.):]\s(?=[^.):]*$)|[,;\s]+(?=[a-z]\d))/i;
/** As Logistello writes a game: + before Black's moves and - before White's, then Black's lead and a flag. */
const SIGNED_GAME = /^((?:[+-][a-j]\d{1,2} ?){1,200})(?::\s*([+-]?\d{1,3})(?:\s+\d+)?)?$/i;

/** What a line says. Its moves have not been played. */
export interface GameLine extends MoveRun {
  readonly rules: Rules;
  readonly position?: PositionText | undefined;
  /** The seat of each move, where the line has it. */
  readonly movers?: readonly Seat[];
  readonly name?: string | undefined;
}

/** @returns The line without any remark, quotes, or separators at its end. */
export function withoutNoise(line: string): string {
  return line.replace(NOISE, "").replace(/(?<![\s,;])[\s,;]+$/, "");
}

/** @returns Whether the line is a game with a sign before each move. */
export function isSignedGame(line: string): boolean {
  return SIGNED_GAME.test(line.trim());
}

/**
 * @param given - The rules, if they are known. Otherwise the moves suggest them, and the line cannot be a board.
 * @returns The line's parts, or why it has none.
 */
export function readGameLine(line: string, given?: Rules): OrRefusal<GameLine> {
  const text = withoutNoise(line).trimStart();
  if (given && isCellsLine(text)) {
    const parts = splitCellsLine(given, text);
    return parts instanceof Refusal
      ? parts
      : withMoves(parts.moves, given, { position: parts.position });
  }
  const plain = text.replace(GAME_NUMBER, "");
  const [, signed, lead] = SIGNED_GAME.exec(plain) ?? [];
  if (signed !== undefined) return readSignedGame(signed, lead, given);
  const { moves, name } = readNamedOpening(plain) ?? { moves: plain };
  return withMoves(moves, given, { name });
}

function readSignedGame(
  moves: string,
  lead: string | undefined,
  given?: Rules,
): OrRefusal<GameLine> {
  return withMoves(moves.replace(/[+-]/g, " "), given, {
    movers: Array.from(moves.matchAll(/[+-]/g), ([sign]) => (sign === "+" ? 0 : 1)),
    recordedResult:
      lead === undefined
        ? undefined
        : { text: lead, winner: leaderBy(Number(lead)), margin: Math.abs(Number(lead)) },
  });
}

function withMoves(
  moves: string,
  given: Rules | undefined,
  rest: Partial<GameLine>,
): OrRefusal<GameLine> {
  const rules = given ?? rulesSuggestedBy(moves);
  const run = readMoveRun(rules, moves);
  return run instanceof Refusal ? run : { rules, ...run, ...rest };
}
