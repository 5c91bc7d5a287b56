import { columnNumber, isNumberedTable, type Notation, normalizeInput } from "../notation.ts";
import { type OrRefusal, quote, Refusal } from "../refusal.ts";
import type { Move } from "../rules.ts";

const WIDEST_IN_ONE_DIGIT = 9;
const COLUMN = /^(?:[a-z]|\d+)$/;
const MOVE_NUMBER = /(?<=^|\s)(\d{1,3})[.)](?=\s*\w+(?![\w.)]))/g;
// A cell such as d1 stays whole, to be refused: cut up, it would pass for two columns.
const NARROW_ENTRY = /pass|[a-z]\d+|\d[a-z]|[^\s,;-]/gu;
const WIDE_ENTRY = /pass|[a-z]\d+|\d+[a-z]?|[^\s,;-]/gu;

/** Moves named by their column: `4`, or `d`. The leftmost is `1`. */
export class ColumnNotation implements Notation {
  readonly unit = "column";
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  spell(move: Move): string {
    return String(move + 1);
  }

  read(text: string): OrRefusal<Move> {
    const folded = normalizeInput(text);
    const column = COLUMN.test(folded) ? columnNumber(folded) : Number.NaN;
    if (column >= 1 && column <= this.#width) return column - 1;
    const advice = `Name one column, from 1 to ${this.#width}.`;
    return new Refusal("illegal_move", `${this.#fault(folded, column)} ${advice}`);
  }

  split(text: string): string[] {
    const entry = this.#width > WIDEST_IN_ONE_DIGIT ? WIDE_ENTRY : NARROW_ENTRY;
    return withoutMoveNumbers(normalizeInput(text)).match(entry) ?? [];
  }

  #fault(typed: string, column: number): string {
    if (typed === "pass") return "There is no passing in this game.";
    if (/^([a-z]\d+|\d+[a-z])$/.test(typed))
      return `${quote(typed)} names a cell: leave out its row.`;
    if (Number.isNaN(column)) return `${quote(typed)} is not a column.`;
    if (column === 0) return "There is no column 0: columns count from 1.";
    const mayBeSeveral = this.#width > WIDEST_IN_ONE_DIGIT && typed.length > 1;
    const hint = mayBeSeveral
      ? " On a board this wide, a run of moves needs separators or letters."
      : "";
    return `Column ${quote(typed)} is off the board.${hint}`;
  }
}

/** Move numbers look like columns, so only those that count up from 1 are taken for them. */
function withoutMoveNumbers(text: string): string {
  if (isNumberedTable(text)) return text.replace(/^[ \t]*\d+/gm, "");
  let expected = 1;
  return text.replace(MOVE_NUMBER, (whole, digits: string) => {
    if (Number(digits) !== expected) return whole;
    expected++;
    return " ";
  });
}
