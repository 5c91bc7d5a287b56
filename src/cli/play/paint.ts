import namedColors from "color-name";
import type { Game } from "../../client/index.ts";

type Rgb = readonly [number, number, number];

/** A cell of a drawn row: one character after a space. The row's label is not preceded by text. */
const CELL = /(?<=\S +)\S(?= |$)/g;
const HEX_COLOR = /^#(\w\w)(\w\w)(\w\w)$/;

// The codes of ECMA-48, and xterm's 256 colours: a cube of six steps a side, from number 16.
const STYLE = { reset: 0, bold: 1, faint: 2, underline: 4, ink: "38;5", paper: "48;5" } as const;
const CUBE = { start: 16, side: 6 } as const;
const BRIGHTEST = 255;
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [BRIGHTEST, BRIGHTEST, BRIGHTEST];

/**
 * Gives each piece its player's colour, and underlines the last move or the cells that won.
 * @param lines - The ASCII board: a line of labels, then its rows, then anything.
 * @returns The same text, with colours.
 */
export function paintBoard(lines: readonly string[], game: Game): string[] {
  const marked = game.result?.cells ?? [game.lastMove?.cell];
  return lines.map((line, y) => {
    const row = game.board.cells[y - 1];
    if (!row) return line;
    let x = 0;
    return line.replace(CELL, (letter) => {
      const seat = row[x++] ?? null;
      if (seat === null) return styled(letter, [letter === "." ? STYLE.faint : STYLE.bold]);
      const isMarked = marked.some((cell) => cell?.x === x && cell.y === y);
      const marks = isMarked ? [STYLE.bold, STYLE.underline] : [];
      return styled(letter, [...pieceStyle(game.players[seat].color), ...marks]);
    });
  });
}

/** The colour goes behind the letter, so that black and white show on any background. */
function pieceStyle(color: string): (string | number)[] {
  const paper = rgbOf(color);
  if (!paper) return [];
  const ink = lumaOf(paper) > BRIGHTEST / 2 ? BLACK : WHITE;
  return [STYLE.paper, nearestInCube(paper), STYLE.ink, nearestInCube(ink)];
}

function rgbOf(color: string): Rgb | undefined {
  if (Object.hasOwn(namedColors, color)) return namedColors[color as keyof typeof namedColors];
  const parts = HEX_COLOR.exec(color)?.slice(1);
  return parts?.map((part) => Number.parseInt(part, 16)) as Rgb | undefined;
}

/** How light a colour looks, by the weights of Rec. 601. */
function lumaOf([red, green, blue]: Rgb): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

function nearestInCube(color: Rgb): number {
  const steps = color.map((part) => Math.round((part / BRIGHTEST) * (CUBE.side - 1)));
  return CUBE.start + steps.reduce((index, step) => index * CUBE.side + step);
}

function styled(text: string, codes: readonly (string | number)[]): string {
  return `\x1b[${codes.join(";")}m${text}\x1b[${STYLE.reset}m`;
}
