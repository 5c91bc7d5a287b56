import {
  columnNumber,
  isNumberedTable,
  type Notation,
  normalizeInput,
  WIDEST_IN_ONE_DIGIT,
} from "../notation.ts";
import { type OrRefusal, quote, Refusal } from "../refusal.ts";
import type { Move } from "../rules.ts";

const COLUMN = /^(?:[a-z]|\d+)$/;
const MOVE_NUMBER = /(?<=^|\s)(\d{1,3})[.)](?=\s*\w+(?![\w.)]))/g;
// A cell such as d1 stays whole, to be refused: cut up, it would pass for two columns.
const NARROW_ENTRY = /pass|[a-z]\d+|\d[a-z]|[^\s,;-]/gu;
const WIDE_ENTRY = /pass|[a-z]\d+|\d+[a-z]?|[^\s,;-]/gu;
const NEGATIVE_NUMBER = /(?<=^|[\s,;])-\d{1,2}(?!\w)/;
const SHORT_NUMBER = /^\d{1,2}$/;
/** The most that a solver scores a position on the usual board. */
const HIGHEST_SCORE = 21;
/** Stands where a move number stood. It is no part of any move. */
const NUMBER_MARK = "|";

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
    return replaceMoveNumbers(normalizeInput(text), " ").match(entry) ?? [];
  }

  findStrayNumber(text: string): string | undefined {
    const marked = replaceMoveNumbers(normalizeInput(text), NUMBER_MARK);
    const negative = NEGATIVE_NUMBER.exec(marked)?.[0];
    if (negative) return negative;
    for (const part of marked.split(NUMBER_MARK)) {
      // Other signs are refused as they are read, with a better cause.
      if (/[^\w\s,;+-]/.test(part)) continue;
      const stray = this.#strayAmong(part.match(/\w+/g) ?? []);
      if (stray) return stray;
    }
    return undefined;
  }

  #strayAmong(groups: readonly string[]): string | undefined {
    const isWide = this.#width > WIDEST_IN_ONE_DIGIT;
    const run = isWide ? /^[a-l]{2,}$/ : /^(?:\d{2,}|[a-i]{2,})$/;
    if (groups.length < 2 || !groups.some((group) => run.test(group))) return undefined;
    const [first = "", second = ""] = groups;
    // Pairs throughout are a move of each side, unless they can be two moves and a score.
    if (groups.every((group) => /^\d\d$/.test(group))) {
      return groups.length === 2 && Number(second) <= HIGHEST_SCORE ? second : undefined;
    }
    const isId = groups.length === 2 && /^\d+$/.test(first) && first.length < second.length;
    return isId ? first : groups.findLast((group) => SHORT_NUMBER.test(group));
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
function replaceMoveNumbers(text: string, replacement: string): string {
  if (isNumberedTable(text)) return text.replace(/^[ \t]*\d+/gm, replacement);
  let expected = 1;
  return text.replace(MOVE_NUMBER, (whole, digits: string) => {
    if (Number(digits) !== expected) return whole;
    expected++;
    return replacement;
  });
}
