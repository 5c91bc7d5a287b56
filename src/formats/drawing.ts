import type { BySeat } from "../engine/board.ts";

/** How a game looks in ASCII and in SVG. */
export interface Drawing {
  /** Each seat's letter in ASCII. */
  readonly letters: BySeat<string>;
  readonly boardColor: string;
  /** Whether empty cells are round holes, or squares of a grid. */
  readonly cells: "holes" | "grid";
}
