import type { PositionText } from "../../engine/opening.ts";
import type { Dialect } from "../files/dialect.ts";

const FEN = /^([pP1-8/]+) ([bw])\b/;
const FEN_WIDTH = 8;

export const othelloDialect: Dialect = {
  // XOT is the usual game, begun with eight moves that are drawn from a list.
  aliases: ["reversi", "xot", "othelloxot"],
  gtpNames: ["Reversi"],
  assistSettings: ["autoPass"],
  // Edax 4.6 inverts the result after an odd number of discs.
  misstatesResults: /^edax\b/i,

  /** As in chess, row 8 comes first, a digit counts empty squares, and small letters are black. */
  readFen(fen: string): PositionText | null {
    const [, board, mover] = FEN.exec(fen) ?? [];
    if (board === undefined) return null;
    const rows = board
      .replace(/\d/g, (count) => ".".repeat(Number(count)))
      .replaceAll("p", "X")
      .replaceAll("P", "O")
      .split("/")
      .map((row) => row.padEnd(FEN_WIDTH, "."));
    return { rows: rows.reverse(), turn: mover === "b" ? 0 : 1 };
  },
};
