// A line as the position that it leads to: a problem to solve, or an opening. A score that follows
// its moves, as in FFO's and Pons's test sets, is skipped.
import { positionKey, writeBoard } from "../../engine/board-text.ts";
import { WIDEST_IN_ONE_DIGIT } from "../../engine/notation.ts";
import { type Opening, type OpeningText, openingText, playOpening } from "../../engine/opening.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { plainMoves } from "../files/columns.ts";
import { columnEvidenceOf } from "../files/first-column.ts";
import type { ColumnEvidence, FileOptions } from "../files/format.ts";
import { readGameLine, withoutNoise } from "./game-line.ts";
import { SCORED_MOVES } from "./scored-lines.ts";

/** What holds for every line of a list. */
export interface ListOptions extends Pick<FileOptions, "firstColumn"> {
  /** Whether the other lines have scores, which settles what `4 2` is. */
  readonly isScored?: boolean;
}

/** @returns The unfinished position that the line gives, or why it gives none. */
export function readPositionLine(
  rules: Rules,
  line: string,
  options: ListOptions = {},
): OrRefusal<Position> {
  const opening = playLine(rules, line, options, rules.roll === undefined);
  return opening instanceof Refusal ? opening : opening.end;
}

/** Like `readPositionLine`, with the moves. Under rules with random events, none of those happens in them. */
export function playOpeningLine(
  rules: Rules,
  line: string,
  options: ListOptions = {},
): OrRefusal<Opening> {
  return playLine(rules, line, options, true);
}

/** @returns Where a game with the line's opening begins, or why none can. */
export function readListedOpening(rules: Rules, line: string): OrRefusal<OpeningText> {
  const opening = playOpeningLine(rules, line);
  if (opening instanceof Refusal) return opening;
  const { start, plies, end } = opening;
  return openingText(
    rules,
    start,
    plies.map(({ move }) => move),
    end,
  );
}

/** @returns What the line shows of the number of its first column. */
export function columnEvidenceInLine(
  rules: Rules,
  line: string,
  options: ListOptions,
): ColumnEvidence | undefined {
  const moves = withoutScore(rules, withoutNoise(line), options);
  return moves instanceof Refusal ? undefined : columnEvidenceOf(rules, moves);
}

/** @returns The moves from that position as a line that the readers here take. It is never blank. */
export function writePositionLine(
  rules: Rules,
  start: Position,
  moves: readonly Move[],
  options: ListOptions = {},
): string {
  const isWide = rules.notation.unit === "column" && start.board.width > WIDEST_IN_ONE_DIGIT;
  const run = moves.map((move) => spellMove(rules, move, options)).join(isWide ? " " : "");
  const isUsualStart = start === rules.start || positionKey(start) === positionKey(rules.start);
  if (isUsualStart && run !== "") return run;
  return `${writeBoard(start.board).join("/")} ${"XO"[start.turn]} ${run}`.trimEnd();
}

/** @returns A move as that list would write it. */
export function spellMove({ notation }: Rules, move: Move, { firstColumn }: ListOptions): string {
  return notation.unit === "column" && firstColumn === 0 ? String(move) : notation.spell(move);
}

function playLine(
  rules: Rules,
  line: string,
  options: ListOptions,
  takesMoves: boolean,
): OrRefusal<Opening> {
  const text = withoutScore(rules, withoutNoise(line), options);
  const parts = text instanceof Refusal ? text : readGameLine(text, rules);
  if (parts instanceof Refusal) return parts;
  const { position, entries } = parts;
  const moves = plainMoves(entries, { rules, position }, options);
  if (moves instanceof Refusal) return moves;
  const opening = playOpening(rules, { position, moves }, takesMoves);
  if (opening instanceof Refusal || !opening.end.result) return opening;
  return new Refusal("game_over", "The game is over in that position.");
}

function withoutScore(
  { notation, start }: Rules,
  text: string,
  { isScored, firstColumn = 1 }: ListOptions,
): OrRefusal<string> {
  if (notation.unit !== "column") return text.replace(/(?<=[a-z]\d{1,2})[\s,;]+[+-]?\d{1,2}$/i, "");
  // The empty board's line is a space and its score.
  if (isScored && /^[ \t,;]+[+-]?\d{1,2}$/.test(text)) return "";
  const [, moves, score = ""] = SCORED_MOVES.exec(text.trim()) ?? [];
  const { width, cells } = start.board;
  if (moves === undefined || width > WIDEST_IN_ONE_DIGIT) return text;
  if (Math.abs(Number(score)) > cells.length / 2) return text;
  const mayBeMoves =
    moves.length === score.length &&
    [...score].every(
      (digit) => Number(digit) >= firstColumn && Number(digit) < firstColumn + width,
    );
  if (isScored || !mayBeMoves) return moves;
  return new Refusal(
    "illegal_move",
    `The ${score} may be a score or a move. Remove it, or join it to the moves.`,
  );
}
