// The address of an analysis board, which holds its whole study. This file has no rules, so that
// any screen can link there without loading them.
import type { Board, Game, Kind, Seat } from "flipdrop/client";
import { linkTo } from "./route.ts";

const SIGNS = "XO";
const EMPTY = "-";

export const STUDY_LINK = "#study";

/** A study, as its address has it. */
export interface StudyFields {
  readonly kind: Kind;
  readonly rules?: object | undefined;
  /** Where it begins, from `positionText`. */
  readonly position?: string | undefined;
  /** The tree, such as `f5.d6(f6.e6)c3`. A move that a random event followed has `_` and the cells that it left. */
  readonly moves?: string | undefined;
  /** The position that is shown: 0 for the start, or else which of `moves` it follows. */
  readonly at?: number | undefined;
}

/** @returns The whole address. */
export function studyLink({ kind, rules, position, moves, at }: StudyFields): string {
  const fields = {
    study: kind,
    rules: rules && JSON.stringify(rules),
    position,
    moves: moves || undefined,
    at: moves ? String(at ?? 0) : undefined,
  };
  return linkTo(fields).replaceAll("%28", "(").replaceAll("%29", ")");
}

/** @returns The board's cells, row by row. */
export function cellsText({ cells }: Pick<Board, "cells">): string {
  return cells.flatMap((row) => row.map((seat) => (seat === null ? EMPTY : SIGNS[seat]))).join("");
}

/** @returns The cells and the side to move, as other programs take a position. */
export function positionText(board: Pick<Board, "cells">, turn: Seat): string {
  return `${cellsText(board)} ${SIGNS[turn]}`;
}

/** @returns One of the `moves`: the last that the game has had. */
export function moveText({ lastMove, board }: Game): string {
  return lastMove?.announcements.length
    ? `${lastMove.move}_${cellsText(board)}`
    : (lastMove?.move ?? "");
}

/**
 * @param history - A game at each of its plies.
 * @returns The address of an analysis board with that game, at that ply.
 */
export function studyLinkOf(history: readonly Game[], ply: number): string | undefined {
  const [start, ...later] = history;
  if (!start) return undefined;
  const { kind, rules } = start;
  const moves = later.map(moveText).join(".");
  return studyLink({ kind, rules, position: startOf(history), moves, at: ply });
}

/** @returns The position in which a game began, as `positionText` writes it. */
export function startOf([start, next]: readonly Game[]): string | undefined {
  return start && positionText(start.board, next?.lastMove?.seat ?? start.turn ?? 0);
}
