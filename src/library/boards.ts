import { writeBoard } from "../engine/board-text.ts";
import type { LocalGame } from "../engine/local-game.ts";
import { drawAscii } from "../formats/ascii.ts";
import { drawEmoji } from "../formats/emoji.ts";
import { drawSvg } from "../formats/svg.ts";

/** The API's ways to draw a board, and `rows`, which `position` reads back. */
export type BoardFormat = "ascii" | "emoji" | "svg" | "rows";

/**
 * @returns A game's board as text.
 * @throws RangeError if there is no such format.
 */
export function drawBoard(game: LocalGame, format: BoardFormat = "ascii"): string {
  const { state } = game;
  switch (format) {
    case "ascii":
      return drawAscii(state);
    case "emoji":
      return drawEmoji(state);
    case "svg":
      return drawSvg(state);
    case "rows":
      return writeBoard(state.position.board).join("/");
    default:
      throw new RangeError(`There is no format ${format}. Choose ascii, emoji, svg or rows.`);
  }
}
