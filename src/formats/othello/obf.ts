// One position on each line, as in the Othello Board Format: cells, the side to move, and `;`.

import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import {
  type ReadableFormat,
  type ReadContext,
  unreadable,
  type VerifiedGame,
  withoutHeader,
} from "../files/format.ts";
import { importSheet } from "../files/scoresheet.ts";
import { withMoverSign } from "../lines/cells-line.ts";
import { readGameLine } from "../lines/game-line.ts";
import { othelloRules } from "./variants.ts";

const NAME = "obf";
/** GGS puts the size first, and a space after each row. */
const POSITION = /^"?(?:\d{1,2}\s+)?((?:[-.*XOBW]{4,100}[\s/,]{1,9}){1,10})[*XOBW](?![^\s;,"])/i;
const SMALLEST_BOARD = 16;

export const obf: ReadableFormat = {
  name: NAME,
  recognises: (head: string): boolean =>
    (head.match(/\S.*/g) ?? []).some((line) => countCells(line) >= SMALLEST_BOARD),
  open: withoutHeader({
    filler: /^(?:[\s,;]|[%#].*)*/,
    measure: (text) => /^.*/.exec(text)?.[0].length || 1,
    read,
  }),
};

function countCells(line: string): number {
  return POSITION.exec(withMoverSign(line))?.[1]?.replace(/[\s/,]/g, "").length ?? 0;
}

function read(text: string, context: ReadContext): OrRefusal<VerifiedGame> {
  const cells = countCells(text);
  if (cells === 0) {
    return unreadable(
      `${quote(text)} is not a position. Give its cells, a space, and X or O to move.`,
    );
  }
  const size = Math.sqrt(cells);
  if (!Number.isInteger(size)) {
    return new Refusal(
      "invalid_position",
      `The position has ${cells} cells, which fill no square board.`,
    );
  }
  const rules = othelloRules({ size: String(size) });
  const line = rules instanceof Refusal ? rules : readGameLine(text, rules);
  if (line instanceof Refusal) return line;
  return importSheet({ ...line, format: NAME, moves: line.entries }, context);
}
