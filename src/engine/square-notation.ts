import { columnLetter, columnNumber, type Notation, normalizeInput } from "./notation.ts";
import { type OrRefusal, quote, Refusal } from "./refusal.ts";
import { type Move, PASS } from "./rules.ts";

const PASS_SPELLINGS = ["pass", "pa", "ps", "--"];
const SQUARE = /^([a-z]|\d+(?=[\s,]))[\s,]*(\d+)$/;
/** Matches an entry in its first group, or else a move number, which is dropped. */
const ENTRY_OR_MOVE_NUMBER = new RegExp(
  `(${PASS_SPELLINGS.join("|")}|[a-z]\\d+|\\d{1,2},\\d{1,2})|\\d{1,3}(?:[.):]+|\\s+(?=[a-z]))|([^\\s,;-]+)`,
  "g",
);

/** Moves named by their square: `d3`, or X then Y as `4,3`. The top left is `a1`. */
export class SquareNotation implements Notation {
  readonly unit = "square";
  readonly #width: number;
  readonly #height: number;
  readonly #spellings: readonly string[];
  readonly #bySpelling: ReadonlyMap<string, Move>;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#spellings = Array.from(
      { length: width * height },
      (_, index) => `${columnLetter(index % width)}${Math.floor(index / width) + 1}`,
    );
    this.#bySpelling = new Map([
      ...this.#spellings.map((spelling, move) => [spelling, move] as const),
      ...PASS_SPELLINGS.map((spelling) => [spelling, PASS] as const),
    ]);
  }

  spell(move: Move): string {
    return this.#spellings[move] ?? "pass";
  }

  read(text: string): OrRefusal<Move> {
    return this.#bySpelling.get(text) ?? this.#readTyped(text);
  }

  split(text: string): string[] {
    const entries: string[] = [];
    for (const [, move, unknown] of normalizeInput(text).matchAll(ENTRY_OR_MOVE_NUMBER)) {
      const entry = move ?? unknown;
      if (entry !== undefined) entries.push(entry);
    }
    return entries;
  }

  #readTyped(text: string): OrRefusal<Move> {
    const folded = normalizeInput(text);
    if (PASS_SPELLINGS.includes(folded)) return PASS;
    const [, column, row] = SQUARE.exec(folded) ?? [];
    if (column === undefined) {
      return new Refusal(
        "illegal_move",
        `${quote(text)} is not a square. Write one like d3, or X then Y like 4,3.`,
      );
    }
    const x = columnNumber(column);
    const y = Number(row);
    if (x < 1 || x > this.#width || y < 1 || y > this.#height) {
      return new Refusal(
        "illegal_move",
        `${quote(text)} is off the board, which runs from a1 to ${this.#spellings.at(-1)}. X and Y count from 1.`,
      );
    }
    return (y - 1) * this.#width + (x - 1);
  }
}
