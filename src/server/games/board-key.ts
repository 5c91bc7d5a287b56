// Names a board by a number that is the same however it is turned, and whichever side has which pieces.
// Keys are stored while their games are in play, so a change here lets each such position be analysed once.
import { type Board, countPieces, type Piece } from "../../engine/board.ts";
import { createRules } from "../../engine/games.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { cellMapsOf } from "../../engine/symmetry.ts";
import { hexDigest } from "../platform/crypto.ts";

/** Up to this many placed pieces are the opening, which books hold and many games share. */
const OPENING_PIECES = 8;

/** 44 bits, so that the sum over the largest board is exact. */
const WEIGHT_HEX_DIGITS = 11;

/** By kind and size of board, of which there are a few hundred: for each symmetry, a number for each cell. */
const weightsByShape = new Map<string, number[][]>();

/** @returns The board's key; null while it is in the opening. */
export function boardKeyOf({ kind, start }: Rules, board: Board): number | null {
  if (piecesOn(board) <= piecesOn(start.board) + OPENING_PIECES) return null;
  const sums = weightsFor(kind, board).map((weights) =>
    weights.reduce((sum, weight, cell) => sum + weight * signOf(board.cells[cell]), 0),
  );
  // To swap the sides only changes a sum's sign.
  return Math.min(...sums.map(Math.abs));
}

function piecesOn(board: Board): number {
  const [first, second] = countPieces(board);
  return first + second;
}

function signOf(piece: Piece | undefined): number {
  return piece === 0 ? 1 : piece === 1 ? -1 : 0;
}

function weightsFor(kind: string, board: Board): number[][] {
  const shape = `${kind} ${board.width} ${board.height}`;
  const weights =
    weightsByShape.get(shape) ??
    cellMapsOf(board, assertAccepted(createRules(kind)).symmetry).map((cells) =>
      cells.map((cell) => Number.parseInt(hexDigest(`${shape} ${cell}`, WEIGHT_HEX_DIGITS), 16)),
    );
  weightsByShape.set(shape, weights);
  return weights;
}
