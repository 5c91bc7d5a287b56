import { type BySeat, type Seat, withSeat } from "./board.ts";

export const MS_PER_SECOND = 1000;
/** Stands for no limit: a timer that is set much further ahead than these 20 days fires at once. */
export const LONGEST_TIMER_MS = 20 * 24 * 60 * 60 * MS_PER_SECOND;

/** The most that any of a clock's settings may be. */
export const MAX_CLOCK_SECONDS = 365 * 24 * 60 * 60;

/** The least time that a side gets for its first move, which is not charged to its clock. */
const MIN_FIRST_MOVE_ALLOWANCE_MS = 60_000;

/** In seconds: a Fischer clock, or a fresh allowance for every move. */
export type ClockSettings =
  { readonly initial: number; readonly increment: number } | { readonly perMove: number };

/** A game clock. It never reads the time: every function is handed it, in milliseconds. */
export interface Clock {
  readonly settings: ClockSettings;
  /** What each seat had as the turn began. */
  readonly remainingMs: BySeat<number>;
  /** A seat's clock runs only once it has made its first move. */
  readonly started: BySeat<boolean>;
  readonly turnStartedAt: number;
}

/**
 * Returns a clock with full time on both sides.
 * @param now - When the first turn begins.
 */
export function newClock(settings: ClockSettings, now: number): Clock {
  const fullMs = toMs("perMove" in settings ? settings.perMove : settings.initial);
  return { settings, remainingMs: [fullMs, fullMs], started: [false, false], turnStartedAt: now };
}

/**
 * @param clock - A running clock.
 * @param seat - The seat on turn.
 * @returns The moment from which that seat's move comes too late.
 */
export function deadlineOf(clock: Clock, seat: Seat): number {
  const leastMs = clock.started[seat] ? 0 : MIN_FIRST_MOVE_ALLOWANCE_MS;
  return clock.turnStartedAt + Math.max(clock.remainingMs[seat], leastMs);
}

/**
 * @param clock - A running clock.
 * @param seat - The seat that has just moved.
 * @param now - When its move arrived.
 * @returns What that seat has for its next turn.
 */
export function remainingAfterMove(clock: Clock, seat: Seat, now: number): number {
  const { settings, remainingMs, started } = clock;
  if ("perMove" in settings || !started[seat]) return remainingMs[seat];
  return remainingAt(clock, seat, now) + toMs(settings.increment);
}

/**
 * @param seat - The seat on turn, whose clock has started.
 * @returns What its clock reads at that moment.
 */
export function remainingAt(
  { remainingMs, turnStartedAt }: Clock,
  seat: Seat,
  now: number,
): number {
  return Math.max(0, remainingMs[seat] - Math.max(0, now - turnStartedAt));
}

/**
 * Returns the clock after the move.
 * @param seat - The seat that has just moved.
 * @param remainingMs - What it has for its next turn.
 * @param now - When the opponent's turn begins.
 */
export function clockAfterMove(clock: Clock, seat: Seat, remainingMs: number, now: number): Clock {
  return {
    settings: clock.settings,
    remainingMs: withSeat(clock.remainingMs, seat, remainingMs),
    started: withSeat(clock.started, seat, true),
    turnStartedAt: now,
  };
}

function toMs(seconds: number): number {
  return Math.round(seconds * MS_PER_SECOND);
}
