import { type Cell, cellAt } from "../engine/board.ts";
import type { Game } from "../engine/game/game.ts";
import { caption, columnLabels, playableCells } from "./caption.ts";
import { drawingOf } from "./drawings.ts";
import { strokeLabel } from "./glyphs.ts";

const CELL = 48;
const MARGIN = 24;
const PIECE_RADIUS = 19;
const DOT_RADIUS = 5;
const PAPER = "#f7f7f4";
const INK = "#1c1c1c";
const HIGHLIGHT = "#ff8a00";

/**
 * Draws a game's board as SVG, with the state of play as its title.
 * @param hasFonts - False draws the labels as strokes.
 */
export function drawSvg(game: Game, hasFonts = true): string {
  const write = hasFonts ? text : strokeLabel;
  const ink = hasFonts
    ? `fill="${INK}" font-family="sans-serif" font-size="14" text-anchor="middle"`
    : `fill="none" stroke="${INK}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"`;
  const { board } = game.position;
  const drawing = drawingOf(game);
  const width = board.width * CELL + 2 * MARGIN;
  const height = board.height * CELL + 2 * MARGIN;

  const cells = board.cells.flatMap((piece, index) => {
    const cell = cellAt(index, board.width);
    const shapes = drawing.cells === "grid" ? [square(cell)] : [];
    if (piece !== null)
      shapes.push(
        circle(cell, PIECE_RADIUS, `fill="${game.players[piece].color}" stroke="${INK}"`),
      );
    else if (drawing.cells === "holes") shapes.push(circle(cell, PIECE_RADIUS, `fill="${PAPER}"`));
    return shapes;
  });
  const placed = game.marks?.placed ?? null;
  const marks = [
    ...playableCells(game)
      .filter((index) => board.cells[index] === null)
      .map((index) => circle(cellAt(index, board.width), DOT_RADIUS, `fill="${INK}" opacity=".4"`)),
    ...(placed === null
      ? []
      : [circle(cellAt(placed, board.width), DOT_RADIUS, `fill="${HIGHLIGHT}" stroke="${INK}"`)]),
    ...(game.result?.cells ?? []).map((cell) =>
      circle(cell, PIECE_RADIUS, `fill="none" stroke="${PAPER}" stroke-width="4"`),
    ),
  ];
  const labels = [
    ...columnLabels(game).map((label, column) => write(middle(column + 1), MARGIN / 2, label)),
    ...Array.from({ length: board.height }, (_, row) =>
      write(MARGIN / 2, middle(row + 1), String(row + 1)),
    ),
  ];

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${escapeXml(caption(game).join(" "))}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    `<rect x="${MARGIN}" y="${MARGIN}" width="${board.width * CELL}" height="${board.height * CELL}" fill="${drawing.boardColor}"/>`,
    ...cells,
    ...marks,
    `<g ${ink}>${labels.join("")}</g>`,
    "</svg>\n",
  ].join("\n");
}

function middle(coordinate: number): number {
  return MARGIN + (coordinate - 0.5) * CELL;
}

function circle({ x, y }: Cell, radius: number, paint: string): string {
  return `<circle cx="${middle(x)}" cy="${middle(y)}" r="${radius}" ${paint}/>`;
}

function square({ x, y }: Cell): string {
  const corner = `x="${middle(x) - CELL / 2}" y="${middle(y) - CELL / 2}"`;
  return `<rect ${corner} width="${CELL}" height="${CELL}" fill="none" stroke="${INK}"/>`;
}

function text(x: number, y: number, content: string): string {
  return `<text x="${x}" y="${y}" dy=".35em">${content}</text>`;
}

function escapeXml(content: string): string {
  return content.replace(/[<>&"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
