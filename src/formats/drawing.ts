import type { BySeat, Seat } from "../engine/board.ts";
import type { Result } from "../engine/rules.ts";

/** How a game is drawn and captioned in ASCII and in SVG. */
export interface Drawing {
  /** Each seat's letter in ASCII. */
  readonly letters: BySeat<string>;
  readonly boardColor: string;
  /** Whether empty cells are round holes, or squares of a grid. */
  readonly cells: "holes" | "grid";
  /** Gives a sentence for one of the kind's own `endings`. */
  describeEnding(result: Result, name: (seat: Seat) => string): string;
}
