import { countEmpties } from "../engine/board.ts";
import { type ClockSettings, deadlineOf, MS_PER_SECOND } from "../engine/clock.ts";
import type { Game } from "../engine/game/game.ts";
import type { Position } from "../engine/rules.ts";
import { BOT_TIME_MS } from "./limits.ts";

/** Time that is kept back on the clock. */
export interface Reserve {
  /** Once, for delays such as starting a thread. */
  readonly onceMs: number;
  /** For each move still to come, which costs time even without thought. */
  readonly perMoveMs: number;
}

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
 * @returns How long the bot may think. Its clock stands still while it waits for a thread or the database.
 */
export function thinkingTimeMs({ clock, position }: Game): number {
  if (!clock) return BOT_TIME_MS;
  const leftMs = deadlineOf(clock, position.turn) - clock.turnStartedAt;
  return Math.min(
    shareOfClockMs(position, ownClock(clock.settings, leftMs), LOCAL_RESERVE),
    BOT_TIME_MS,
  );
}
