import type { OrRefusal } from "./refusal.ts";
import type { Move } from "./rules.ts";

/** How a game's moves are written and typed. */
export interface Notation {
  /** What a player names to make a move. */
  readonly unit: "square" | "column";
  /** Gives a move's standard spelling. */
  spell(move: Move): string;
  /** Reads one move as a person might type it. Whether it is legal is for the rules to say. */
  read(text: string): OrRefusal<Move>;
  /** Cuts a run of moves into entries for `read`. Unrecognised text is kept as an entry. */
  split(text: string): string[];
  /** Present where a score or an id looks like a move: finds one in a run of moves. */
  findStrayNumber?(text: string): string | undefined;
}

/** On a wider board, a column can have two digits, and so columns are written apart. */
export const WIDEST_IN_ONE_DIGIT = 9;

const FIRST_LETTER = "a".charCodeAt(0);

/**
 * @param column - Counted from 0.
 * @returns The letter that labels it.
 */
export function columnLetter(column: number): string {
  return String.fromCharCode(FIRST_LETTER + column);
}

/**
 * @param label - A lower-case letter, or digits.
 * @returns The column that it names, counted from 1.
 */
export function columnNumber(label: string): number {
  return label >= "a" ? label.charCodeAt(0) - FIRST_LETTER + 1 : Number(label);
}

/**
 * @param text - Moves as they were typed.
 * @returns The text in lower case, with full-width letters and digits converted to ASCII.
 */
export function normalizeInput(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

const TABLE_ROW = /^(\d+)[\s,;]+\w{1,3}([\s,;]+\w{1,3})?$/;

/**
 * @param text - Moves as they were typed.
 * @returns Whether its lines count up from 1 with no dots, each with a move of each side.
 */
export function isNumberedTable(text: string): boolean {
  const rows = text.trim().split(/[\r\n]+/);
  return (
    rows.length > 1 &&
    rows.every((row, index) => {
      const [, number, secondMove] = TABLE_ROW.exec(row.trim()) ?? [];
      return (
        Number(number) === index + 1 && (secondMove !== undefined || index === rows.length - 1)
      );
    })
  );
}
