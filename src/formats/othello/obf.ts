// One position on each line, as in the Othello Board Format: cells, the side to move, and `;`.
import { readMoveRun } from "../../engine/opening.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import {
  type ReadableFormat,
  type ReadContext,
  unreadable,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { importSheet } from "../files/scoresheet.ts";
import { othelloRules } from "./variants.ts";

const NAME = "obf";
/** GGS puts the size first, and a space after each row. */
const POSITION =
  /^"?(?:\d{1,2}\s+)?((?:[-.*XOBW]{4,100}[\s/,]{1,9}){1,10})([*XOBW])(?![^\s;,"])(.*)$/i;
const SMALLEST_BOARD = 16;
/** After `;` come single moves with their scores, which are not played. A run of moves is. */
const RUN_OF_MOVES = /^\s*(?:[a-j]\d{1,2} ?){2,};?\s*$/i;

export const obf: ReadableFormat = {
  name: NAME,
  recognises: (head: string): boolean =>
    (head.match(/\S.*/g) ?? []).some(
      (line) => cellsOf(POSITION.exec(line)?.[1]).length >= SMALLEST_BOARD,
    ),
  open: withoutHeader({
    filler: /^(?:[\s,;]|[%#].*)*/,
    measure: (text) => /^.*/.exec(text)?.[0].length || 1,
    read,
  }),
};

function cellsOf(rows = ""): string {
  return rows.replace(/[\s/,]/g, "");
}

function read(line: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const [, rows, mover = "", rest = ""] = POSITION.exec(line) ?? [];
  if (rows === undefined) {
    return unreadable(
      `${quote(line)} is not a position. Give its cells, a space, and X or O to move.`,
    );
  }
  const cells = cellsOf(rows);
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size)) {
    return new Refusal(
      "invalid_position",
      `The position has ${cells.length} cells, which fill no square board.`,
    );
  }
  const rules = othelloRules({ size: String(size) });
  if (rules instanceof Refusal) return rules;
  const [before = "", ...notes] = rest.replace(/[%#].*|"/g, "").split(";");
  const after = notes.join(";");
  const run = readMoveRun(rules, before.trim() === "" && RUN_OF_MOVES.test(after) ? after : before);
  if (run instanceof Refusal) return run;
  const position = { rows: cells, turn: /[OW]/i.test(mover) ? 1 : 0 } as const;
  const { entries: moves, recordedResult } = run;
  return importSheet({ format: NAME, rules, position, moves, recordedResult }, context);
}
