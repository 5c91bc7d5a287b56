// The lines of a file of problems: a position with its side to move, or a run of moves. Any
// scores that follow, as in FFO's and Pons's test sets, are skipped.
import { type Board, countPieces, SEATS, type Seat } from "../engine/board.ts";
import { readBoard, splitOffMover } from "../engine/board-text.ts";
import { WIDEST_IN_ONE_DIGIT } from "../engine/notation.ts";
import { readOpening } from "../engine/opening.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import type { Position, Rules } from "../engine/rules.ts";
import { SCORED_MOVES } from "./scored-lines.ts";

const REMARK = /[%#].*/;
/** More signs of cells in a row than any run of moves begins with. */
const CELLS = /^(?:\d{1,2}\s+)?(?:[-.+*XOBWRY][\s/,|]*){16}/i;
/** Where the cells and the side to move end: at the scores, or at the first of any moves. */
const AFTER_POSITION = /(?<=^.{16,}?)(?:;|[\s,](?=[a-z]?\d))/i;

/**
 * @param isScoredFile - Whether the other lines have scores, which settles what `4 2` is.
 * @returns The unfinished position that the line gives, or why it gives none.
 */
export function readPositionLine(
  rules: Rules,
  line: string,
  isScoredFile: boolean,
): OrRefusal<Position> {
  const text = line
    .replace(REMARK, "")
    .replaceAll('"', "")
    .replace(/[\s,;]+$/, "");
  const position = CELLS.test(text.trim())
    ? readCells(rules, text.trim())
    : readMoves(rules, text, isScoredFile);
  if (position instanceof Refusal || !position.result) return position;
  return new Refusal("game_over", "The game is over in that position.");
}

function readMoves(rules: Rules, text: string, isScoredFile: boolean): OrRefusal<Position> {
  const moves = withoutScore(rules, text, isScoredFile);
  if (moves instanceof Refusal) return moves;
  const opening = readOpening(rules, { moves });
  return opening instanceof Refusal ? opening : opening.end;
}

function withoutScore(
  { notation, start }: Rules,
  text: string,
  isScoredFile: boolean,
): OrRefusal<string> {
  if (notation.unit !== "column") return text.replace(/(?<=[a-z]\d{1,2})[\s,;]+[+-]?\d{1,2}$/i, "");
  // The empty board's line is a space and its score.
  if (isScoredFile && /^[ \t,;]+[+-]?\d{1,2}$/.test(text)) return "";
  const [, moves, score = ""] = SCORED_MOVES.exec(text.trim()) ?? [];
  const { width, cells } = start.board;
  if (moves === undefined || width > WIDEST_IN_ONE_DIGIT) return text;
  if (Math.abs(Number(score)) > cells.length / 2) return text;
  const mayBeMoves =
    moves.length === score.length &&
    [...score].every((digit) => Number(digit) >= 1 && Number(digit) <= width);
  if (isScoredFile || !mayBeMoves) return moves;
  return new Refusal(
    "illegal_move",
    `The ${score} may be a score or a move. Remove it, or join it to the moves.`,
  );
}

function readCells(rules: Rules, text: string): OrRefusal<Position> {
  const end = AFTER_POSITION.exec(text)?.index ?? text.length;
  const { board: usual } = rules.start;
  const shape = { ...usual, pieceLetters: rules.pieceLetters };
  const { rows, mover } = splitOffMover(text.slice(0, end).replace(/[\s,]*(?=\S$)/, " "), shape);
  const signs = rows.replace(/[\s/,|]/g, "");
  if (signs.length !== usual.cells.length) {
    return new Refusal(
      "invalid_position",
      `Give the ${usual.cells.length} cells of the ${usual.width}×${usual.height} board, a space and the side to move. This has ${signs.length} signs.`,
    );
  }
  const board = readBoard(signs, shape);
  if (board instanceof Refusal) return board;
  const turn = mover ?? turnByCount(rules, board);
  if (turn === undefined)
    return new Refusal("invalid_position", "The side to move is missing. Add a space and X or O.");
  const [moves] = text.slice(end).split(";", 1);
  const opening = readOpening(rules, { position: { rows: signs, turn }, moves });
  return opening instanceof Refusal ? opening : opening.end;
}

/** Where pieces are not counted, none changes sides, and so their number tells the turn. */
function turnByCount(rules: Rules, board: Board): Seat | undefined {
  const [first, second] = countPieces(board);
  return rules.score ? undefined : SEATS.find((seat) => seat === first - second);
}
