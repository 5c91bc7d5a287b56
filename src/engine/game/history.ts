import { restoreBoard } from "../board-text.ts";
import { assertAccepted } from "../refusal.ts";
import type { Position, Rules, Step } from "../rules.ts";
import type { Moved } from "./events.ts";
import type { Game } from "./game.ts";

/**
 * @param position - Where the move was made.
 * @param moved - The stored move, with the outcome of any random event after it.
 * @param mayEnd - False if play went on after it, so that its board need not be judged again.
 * @returns What the move did, and the position after those events.
 */
export function replayMove(rules: Rules, position: Position, moved: Moved, mayEnd: boolean): Step {
  const rows = moved.happenings?.at(-1)?.rows;
  if (!rows) return mayEnd ? rules.play(position, moved.move) : rules.replay(position, moved.move);
  const step = rules.replay(position, moved.move);
  const { turn } = step.position;
  const board = restoreBoard(rows);
  const after = mayEnd ? assertAccepted(rules.setUp(board, turn)) : { board, turn, result: null };
  return { ...step, position: after };
}

/** @returns What each move that stands did, in order. */
export function stepsOf({ rules, start, line, position: end }: Game): Step[] {
  let position = start;
  return line.map((moved, index) => {
    const step = replayMove(rules, position, moved, false);
    position = step.position;
    return index === line.length - 1 ? { ...step, position: end } : step;
  });
}

/**
 * @param ply - From 0 to the number of moves and passes that stand.
 * @returns The game with its board, moves and result as they were after that many.
 */
export function rewindToPly(game: Game, ply: number): Game {
  if (ply === game.line.length) return game;
  const step = stepsOf(game)[ply - 1];
  return {
    ...game,
    line: game.line.slice(0, ply),
    position: step?.position ?? game.start,
    marks: step ? { placed: step.placed, flipped: step.flipped } : null,
    offer: null,
    result: null,
  };
}
