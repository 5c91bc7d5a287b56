import type { Kind } from "flipdrop/client";
import { connectFour } from "./connect-four/view.tsx";
import type { GameView } from "./game-view.ts";
import { othello } from "./othello/view.tsx";

/** The registry: a new kind of game is a folder and a line here. */
export const GAMES: Record<Kind, GameView> = {
  othello,
  "connect-four": connectFour,
};
