import { opponentOf, type Seat } from "../../engine/board.ts";
import type { Result } from "../../engine/rules.ts";
import type { Drawing } from "../drawing.ts";

export const othelloDrawing: Drawing = {
  letters: ["B", "W"],
  boardColor: "#1d7a4d",
  cells: "grid",

  describeEnding({ winner, score = [0, 0] }: Result, name: (seat: Seat) => string): string {
    if (winner === null) return `A draw, ${score.join("-")}.`;
    return `${name(winner)} wins ${score[winner]}-${score[opponentOf(winner)]}.`;
  },
};
