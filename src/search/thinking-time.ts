import { MS_PER_SECOND } from "../engine/clock.ts";
import { deadlineAt, type Game } from "../engine/game/game.ts";

/** Leaves room, within the 2 s that a bot may take, to store its move under load. */
const MAX_THINKING_MS = 1500;
/** Kept back on the clock for each move still to come, which costs time even without thought. */
const RESERVE_PER_MOVE_MS = 40;
/** Kept back on the clock for starting a thread. */
const RESERVE_MS = 500;

/**
 * @param game - A game in which a bot is on turn.
 * @param clockAt - The time, on the scale of game clocks.
 * @returns How long the bot may take, any wait for a thread included unless its clock stands still for that.
 */
export function thinkingTimeMs(game: Game, clockAt: number): number {
  if (!game.clock) return MAX_THINKING_MS;
  const deadline = deadlineAt(game) ?? clockAt + game.clock.remainingMs[game.position.turn];
  const { settings } = game.clock;
  const spareMs = deadline - clockAt - RESERVE_MS;
  let timeMs = spareMs;
  if ("increment" in settings) {
    const movesLeft = game.position.board.cells.filter((piece) => piece === null).length / 2 + 1;
    const evenShareMs = spareMs / movesLeft + settings.increment * MS_PER_SECOND;
    timeMs = Math.min(evenShareMs - RESERVE_PER_MOVE_MS, spareMs / 2);
  }
  return Math.min(Math.max(timeMs, 0), MAX_THINKING_MS);
}
