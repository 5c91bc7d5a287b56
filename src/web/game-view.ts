import type { Board, Cell, ExportFormat, Game, NewGame, Result, Seat } from "flipdrop/client";
import type { VNode } from "preact";

/** A piece to draw where a move would put it. */
export interface Ghost {
  readonly move: string;
  readonly seat: Seat;
  /** A move on its way to the server; or in a review the move that was played, the best, and those that follow that; or only a move's score. */
  readonly role: "pending" | "played" | "best" | "line" | "proven" | "guess";
  /** With a score: whether none is higher. */
  readonly isBest?: boolean;
  readonly label?: string;
}

export interface BoardProps {
  readonly game: Game;
  /** The board one move earlier, if that move is to be animated. */
  readonly before: Board | undefined;
  /** The moves that may be made here and now; none while watching or waiting. */
  readonly playable: readonly string[];
  /** A move to point out. */
  readonly hint: string | undefined;
  /** Where two would share a cell, the first is drawn. */
  readonly ghosts: readonly Ghost[];
  readonly onMove: (move: string) => void;
}

/** All that the page knows about one kind of game: how it looks, never how it is played. */
export interface GameView {
  readonly title: string;
  readonly tagline: string;
  /** A board that stands for the game: rows of `0`, `1` and `.`. */
  readonly emblem: readonly string[];
  /** The seats' colours, or what their pickers start with. */
  readonly colors: readonly [string, string];
  /** What the seats are called where nobody picks a colour. */
  readonly sides: readonly [string, string];
  /** Whether a result has a score, which tie-breaks can count. */
  readonly hasScore: boolean;
  readonly playersPickColors: boolean;
  /** The length of a random opening. */
  readonly openingPlies: number;
  /** The formats that can hold it under its usual rules. */
  readonly formats: readonly ExportFormat[];
  /** Where a game with the usual rules begins, as `positionText` writes it. */
  readonly usualStart: string;
  /** How many rows' worth of space its `Board` needs above the cells. */
  readonly headroom: number;
  readonly Board: (props: BoardProps) => VNode;
  /** The new-game form's fields for its rules. */
  readonly RuleFields: () => VNode;
  /** Turns those fields into `rules`. */
  readRules(form: FormData): NewGame["rules"];
  /** Lists how a game's rules differ from the usual ones. */
  describeRules(rules: Game["rules"]): (string | false)[];
  /** Gives what follows "Draw" or "wins" for one of the kind's own endings, or else "". */
  describeEnding(result: Result): string;
  /** Gives a sentence where a result's score is not what the board shows. */
  explainScore?(game: Game): string | undefined;
  /** Says a move aloud, such as "column 4". */
  describeMove(move: string): string;
}

/** Lists a board's pieces, row by row. */
export function piecesOf({ cells }: Board): (Cell & { seat: Seat })[] {
  return cells.flatMap((row, top) =>
    row.flatMap((seat, left) => (seat === null ? [] : [{ x: left + 1, y: top + 1, seat }])),
  );
}

/** Returns a predicate that matches cells with the same coordinates. */
export function isAt({ x, y }: Cell): (other: Cell | null | undefined) => boolean {
  return (other) => other?.x === x && other.y === y;
}

/** Returns 1, 2, 3 and so on, as the API counts rows and columns. */
export function countTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index + 1);
}
