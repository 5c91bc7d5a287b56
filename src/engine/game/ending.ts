import type { Seat } from "../board.ts";
import { remainingAt } from "../clock.ts";
import type { Ended, Moment } from "./events.ts";
import type { Game } from "./game.ts";

/**
 * @param seat - The seat that resigns, or agrees to the draw.
 * @returns The event that ends the game, with what the mover's clock read if it was running.
 */
export function endingBy(
  { clock, position: { turn } }: Game,
  type: Ended["type"],
  seat: Seat,
  now: Moment,
): Ended {
  const ended = { type, at: now.at, seat };
  return clock?.started[turn]
    ? { ...ended, remainingMs: remainingAt(clock, turn, now.clockAt) }
    : ended;
}
