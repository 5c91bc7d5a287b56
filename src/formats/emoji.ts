import { type BySeat, rowsOf } from "../engine/board.ts";
import { colorDifference } from "../engine/color.ts";
import type { Game } from "../engine/game/game.ts";
import { columnLetter } from "../engine/notation.ts";
import { columnLabels, playableCells } from "./caption.ts";
import { drawingOf } from "./drawings.ts";

/** The round emoji, by the CSS colour that each stands for. */
const DISCS = {
  red: "🔴",
  darkorange: "🟠",
  gold: "🟡",
  forestgreen: "🟢",
  mediumblue: "🔵",
  darkorchid: "🟣",
  saddlebrown: "🟤",
  black: "⚫",
  white: "⚪",
};
const EMPTY = { grid: "🟩", holes: "⬜" };
const PLAYABLE = "❎";
const CORNER = "⏹️";
const KEYCAP = "\ufe0f\u20e3";
const REGIONAL_A = 0x1f1e6;
/** Two regional letters side by side would make a flag. */
const SEPARATOR = "\u200b";

/** Draws a game's board for a chat. It has no names, and so none of a user's text. */
export function drawEmoji(game: Game): string {
  const { board } = game.position;
  const discs = discsOf(game);
  const playable = playableCells(game);
  const empty = EMPTY[drawingOf(game).cells];
  const hasRowLabels = game.rules.notation.unit === "square";
  const rows = rowsOf(board).map((row, y) => [
    hasRowLabels ? emojiFor(String(y + 1), y) : "",
    ...row.map((piece, x) =>
      piece !== null ? discs[piece] : playable.includes(y * board.width + x) ? PLAYABLE : empty,
    ),
  ]);
  const labels = [hasRowLabels ? CORNER : "", ...columnLabels(game).map(emojiFor)];
  return [labels, ...rows].map((row) => `${row.join("")}\n`).join("");
}

/** There is no key for 11 or 12, so those columns go by their letters, which moves may use too. */
function emojiFor(label: string, index: number): string {
  if (/^\d$/.test(label)) return label + KEYCAP;
  if (label === "10") return "🔟";
  return (
    String.fromCodePoint(REGIONAL_A + columnLetter(index).charCodeAt(0) - "a".charCodeAt(0)) +
    SEPARATOR
  );
}

function discsOf({ players }: Game): BySeat<string> {
  const nearest = (color: string, taken?: string): string =>
    Object.entries(DISCS)
      .filter(([, disc]) => disc !== taken)
      .sort(([a], [b]) => colorDifference(a, color) - colorDifference(b, color))[0]?.[1] as string;
  const first = nearest(players[0].color);
  return [first, nearest(players[1].color, first)];
}
