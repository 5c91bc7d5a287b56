import { rowsOf, SEATS } from "../engine/board.ts";
import type { Game } from "../engine/game/game.ts";
import { nameOf } from "../engine/players.ts";
import { signatureOf } from "../player-names.ts";
import { caption, columnLabels, playableCells } from "./caption.ts";
import { drawingOf } from "./drawings.ts";

const EMPTY = ".";
const PLAYABLE = "+";

/**
 * Draws a game as text. Names need no escaping: `label` refuses control characters.
 * @returns Its board, labelled on both axes, with the players and the state of play below.
 */
export function drawAscii(game: Game): string {
  const { board } = game.position;
  const { letters } = drawingOf(game);
  const playable = playableCells(game);
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(String(board.height).length) +
    cells.map((cell) => cell.padStart(String(board.width).length + 1)).join("");

  const rows = rowsOf(board).map((row, y) =>
    line(
      String(y + 1),
      row.map((piece, x) => {
        if (piece !== null) return letters[piece];
        return playable.includes(y * board.width + x) ? PLAYABLE : EMPTY;
      }),
    ),
  );
  const labels = columnLabels(game);
  // The numbers below are X, for those who type a square as X and Y.
  const numbers = labels.map((_, column) => String(column + 1));

  const score = game.rules.score?.(game.position);
  const legend = SEATS.map((seat) => {
    const player = game.players[seat];
    return `${letters[seat]}: ${signatureOf({ ...player, name: nameOf(player, seat) })} (${player.color})${score ? ` ${score[seat]}` : ""}`;
  });
  return [line("", labels), ...rows, line("", numbers), "", ...legend, ...caption(game), ""].join(
    "\n",
  );
}
