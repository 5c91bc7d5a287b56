// The days that a search asks for, as the index can find them.
import { dayOf, readDate, readFirstDay } from "../../formats/files/dates.ts";
import { idBoundAt } from "../games/index.ts";
import { type Days, dayNumberOf } from "./indexed-game.ts";

const ALL_TIME = { since: "1000-01-01", until: "9999-12-31" };
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The days that a game which passes can have in the index. For a game begun here, that is its day in UTC. */
export interface Period extends Days {
  /** With a time zone, the days are one wider at each end, and these decide. */
  readonly exactly?: {
    /** For imported games, whose dates have no zone. */
    readonly days: Days;
    /** For games begun here, whose ids sort by age. */
    readonly ids: { readonly from: string; readonly before: string };
  };
}

/**
 * @param since - A year, a month or a day, as is `until`. Both are part of the period.
 * @returns Null if it ends before it begins.
 */
export function periodOf(
  since = ALL_TIME.since,
  until = ALL_TIME.until,
  timeZone?: string,
): Period | null {
  const start = Date.parse(readFirstDay(since) ?? ALL_TIME.since);
  const end = endOf(readDate(until) ?? ALL_TIME.until);
  if (end <= start) return null;
  const days = { first: dayNumberAt(start), last: dayNumberAt(end - DAY_MS) };
  if (timeZone === undefined) return days;
  const calendar = new Intl.DateTimeFormat("en", { timeZone, day: "numeric" });
  const boundAt = (midnight: number): string => idBoundAt(localMidnight(midnight, calendar));
  return {
    first: dayNumberAt(start - DAY_MS),
    last: dayNumberAt(Math.min(end, Date.parse(ALL_TIME.until))),
    exactly: { days, ids: { from: boundAt(start), before: boundAt(end) } },
  };
}

function dayNumberAt(time: number): number {
  return dayNumberOf(dayOf(time));
}

/** @returns The midnight in UTC that ends a year, a month or a day. */
function endOf(date: string): number {
  const [year = 0, month, day] = date.split("-").map(Number);
  if (month === undefined) return Date.UTC(year + 1, 0);
  return day === undefined ? Date.UTC(year, month) : Date.UTC(year, month - 1, day + 1);
}

/**
 * It searches, since the clocks may change around midnight, and so no one offset is right.
 * @param midnight - When a day begins in UTC.
 * @returns When it begins in the calendar's zone, which is less than a day away.
 */
function localMidnight(midnight: number, calendar: Intl.DateTimeFormat): number {
  const days = [midnight, midnight + DAY_MS].map((time) => new Date(time).getUTCDate());
  let [before, after] = [midnight - DAY_MS, midnight + DAY_MS];
  while (after - before > MINUTE_MS) {
    const middle = before + Math.floor((after - before) / MINUTE_MS / 2) * MINUTE_MS;
    if (days.includes(Number(calendar.format(middle)))) after = middle;
    else before = middle;
  }
  return after;
}
