import { countEmpties } from "../engine/board.ts";
import { type ClockSettings, MS_PER_SECOND } from "../engine/clock.ts";
import { deadlineAt, type Game } from "../engine/game/game.ts";
import type { Position } from "../engine/rules.ts";
import { BOT_TIME_MS } from "./limits.ts";

/** Time that is kept back on the clock. */
export interface Reserve {
  /** Once, for delays such as starting a thread. */
  readonly onceMs: number;
  /** For each move still to come, which costs time even without thought. */
  readonly perMoveMs: number;
}

/** A server's bot may wait for a thread, and its move for the database. */
const SERVER_RESERVE: Reserve = { onceMs: 500, perMoveMs: 40 };
/** An engine with a thread of its own loses time only in pipes. */
export const LOCAL_RESERVE: Reserve = { onceMs: 20, perMoveMs: 3 };

/** The mover's clock. */
export interface OwnClock {
  readonly leftMs: number;
  /** Null if every move gets fresh time, so that none is worth saving. */
  readonly incrementMs: number | null;
}

/** @returns A clock with those settings that reads `leftMs`. */
export function ownClock(settings: ClockSettings, leftMs: number): OwnClock {
  return { leftMs, incrementMs: "perMove" in settings ? null : settings.increment * MS_PER_SECOND };
}

/** @returns How long to think, so that the clock lasts for all the moves that the game can still have. */
export function shareOfClockMs(
  { board }: Position,
  { leftMs, incrementMs }: OwnClock,
  { onceMs, perMoveMs }: Reserve,
): number {
  const spareMs = leftMs - onceMs;
  if (incrementMs === null) return Math.max(spareMs, 0);
  const movesLeft = countEmpties(board) / 2 + 1;
  const evenShareMs = spareMs / movesLeft + incrementMs;
  return Math.max(Math.min(evenShareMs - perMoveMs, spareMs / 2), 0);
}

/**
 * @param game - A game in which one of the server's bots is on turn.
 * @param clockAt - The time, on the scale of game clocks.
 * @returns How long the bot may take, any wait for a thread included unless its clock stands still for that.
 */
export function thinkingTimeMs(game: Game, clockAt: number): number {
  const { clock, position } = game;
  if (!clock) return BOT_TIME_MS;
  const deadline = deadlineAt(game) ?? clockAt + clock.remainingMs[position.turn];
  return Math.min(
    shareOfClockMs(position, ownClock(clock.settings, deadline - clockAt), SERVER_RESERVE),
    BOT_TIME_MS,
  );
}
