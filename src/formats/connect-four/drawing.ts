import type { Seat } from "../../engine/board.ts";
import type { Result } from "../../engine/rules.ts";
import type { Drawing } from "../drawing.ts";

/** The letters are those of a `position`, so they mean the same seats whatever the colours. */
export const connectFourDrawing: Drawing = {
  letters: ["X", "O"],
  boardColor: "#1f56c4",
  cells: "holes",

  describeEnding({ winner, reason }: Result, name: (seat: Seat) => string): string {
    if (winner !== null) return `${name(winner)} wins.`;
    return reason === "connection" ? "A draw: both have connected." : "A draw: the board is full.";
  },
};
