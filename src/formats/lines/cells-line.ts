// A board on one line, as in the Othello Board Format: its cells, the side to move, and any moves.
import { type Board, countPieces, SEATS, type Seat } from "../../engine/board.ts";
import { readBoard, splitOffMover } from "../../engine/board-text.ts";
import type { PositionText } from "../../engine/opening.ts";
import { type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";

/** More signs of cells in a row than any run of moves begins with. */
const FEWEST_CELLS = 16;
const CELLS = new RegExp(
  String.raw`^(?:\d{1,2}\s+)?(?:[-.+*XOBWRY][\s/,|]*){${FEWEST_CELLS}}`,
  "i",
);
/** The side to move as a word. Its first letter is that side's sign. */
const MOVER_WORD = /\b(?=(\w))(?:black|white|red|yellow|[xo](?= to ))(?: to (?:move|play))?\b/i;
/** Where the cells and the side to move end: at the scores, or at the first of any moves. */
const AFTER_POSITION = /;|[\s,](?=[a-z]?\d)|$/i;
/** After `;` come single moves with their scores, which are not played. A run of moves is. */
const RUN_OF_MOVES = /^\s*(?:[a-j]\d{1,2} ?){2,};?\s*$/i;

/** @returns Whether the text begins with a board. */
export function isCellsLine(text: string): boolean {
  return CELLS.test(text);
}

/** @returns The line with a side to move such as `White` written as its sign. */
export function withMoverSign(line: string): string {
  return line.replace(MOVER_WORD, "$1");
}

/** @returns The position and the text of the moves that follow it, or an `invalid_position` refusal. */
export function splitCellsLine(
  rules: Rules,
  line: string,
): OrRefusal<{ position: PositionText; moves: string }> {
  const text = withMoverSign(line);
  const end = FEWEST_CELLS + text.slice(FEWEST_CELLS).search(AFTER_POSITION);
  const { board: usual } = rules.start;
  const shape = { ...usual, pieceLetters: rules.pieceLetters };
  const position = text.slice(0, end).trimEnd();
  const { rows, mover } = splitOffMover(position.replace(/(?<![\s,])[\s,]*(?=\S$)/, " "), shape);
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
  const [before = "", ...notes] = text.slice(end).split(";");
  const after = notes.join(";");
  const moves = before.trim() === "" && RUN_OF_MOVES.test(after) ? after : before;
  return { position: { rows: signs, turn }, moves };
}

/** Where pieces are not counted, none changes sides, and so their number tells the turn. */
function turnByCount(rules: Rules, board: Board): Seat | undefined {
  const [first, second] = countPieces(board);
  return rules.score ? undefined : SEATS.find((seat) => seat === first - second);
}
