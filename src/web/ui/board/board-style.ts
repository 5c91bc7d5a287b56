import type { Game } from "flipdrop/client";
import { GAMES } from "../../games.ts";

/** @returns The style of a screen with that game's board, by which the board is sized to fit the window. */
export function boardStyle({ kind, board }: Pick<Game, "kind" | "board">): { "--aspect": number } {
  return { "--aspect": board.width / (board.height + GAMES[kind].headroom) };
}
