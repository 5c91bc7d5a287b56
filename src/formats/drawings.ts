import type { Seat } from "../engine/board.ts";
import type { Game } from "../engine/game/game.ts";
import type { Result } from "../engine/rules.ts";
import { connectFourDrawing } from "./connect-four/drawing.ts";
import type { Drawing } from "./drawing.ts";
import { othelloDrawing } from "./othello/drawing.ts";

/** The registry of drawings, by kind. */
const DRAWINGS: Readonly<Record<string, Drawing>> = {
  othello: othelloDrawing,
  "connect-four": connectFourDrawing,
};

const PLAIN_DRAWING: Drawing = {
  letters: ["X", "O"],
  boardColor: "#8a8f98",
  cells: "grid",
  describeEnding: ({ winner }: Result, name: (seat: Seat) => string): string =>
    winner === null ? "A draw." : `${name(winner)} wins.`,
};

/** Returns a game's drawing, or a plain grid for a kind that has none. */
export function drawingOf(game: Game): Drawing {
  return DRAWINGS[game.setup.kind] ?? PLAIN_DRAWING;
}
