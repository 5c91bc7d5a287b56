import { readPosition } from "../opening.ts";
import { accepted } from "../refusal.ts";
import type { Position, Rules, Step } from "../rules.ts";
import type { Moved } from "./events.ts";
import type { Game } from "./game.ts";

/**
 * @param rules - The game being played.
 * @param position - Where the move was made.
 * @param moved - The stored move, with the outcome of any random event after it.
 * @returns What the move did, and the position after those events.
 */
export function replayMove(rules: Rules, position: Position, moved: Moved): Step {
  const step = rules.play(position, moved.move);
  const rows = moved.happenings?.at(-1)?.rows;
  if (!rows) return step;
  return { ...step, position: accepted(readPosition(rules, { rows, turn: step.position.turn })) };
}

/**
 * @param game - Any game.
 * @returns The position before its first move.
 */
export function startOf(game: Game): Position {
  return accepted(readPosition(game.rules, game.setup.position));
}

/**
 * @param game - Any game.
 * @returns What each move that stands did, in order.
 */
export function stepsOf(game: Game): Step[] {
  let position = startOf(game);
  return game.line.map((moved) => {
    const step = replayMove(game.rules, position, moved);
    position = step.position;
    return step;
  });
}

/**
 * @param game - Any game.
 * @param ply - From 0 to the number of moves and passes that stand.
 * @returns The game with its board, moves and result as they were after that many.
 */
export function lookBack(game: Game, ply: number): Game {
  if (ply === game.line.length) return game;
  const line = game.line.slice(0, ply);
  const step = stepsOf({ ...game, line }).at(-1);
  return {
    ...game,
    line,
    position: step?.position ?? startOf(game),
    marks: step ? { placed: step.placed, flipped: step.flipped } : null,
    offer: null,
    result: null,
  };
}
