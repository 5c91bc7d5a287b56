// A date is kept as YYYY, YYYY-MM or YYYY-MM-DD. Any other spelling stays as it was written,
// since 01/02/2024 cannot be read without a guess.
import type { Game } from "../../engine/game/game.ts";

const YEAR_FIRST = /^([1-9]\d{3})(?:[./-](\d\d?|\?\?)(?:[./-](\d\d?|\?\?))?)?(?:$|[_T ]\d\d[:.])/;
const DAY_LENGTH = "YYYY-MM-DD".length;
const TIME_LENGTH = "HH:MM:SS.mmmZ".length;
const DAY_MS = 86_400_000;
const MONTHS = 12;
const MOST_DAYS = 31;
const UNKNOWN = /^[?0./\s-]*$/;
const STANDARD = /^\d{4}(-\d\d){0,2}$/;

/**
 * @param text - A date as a file gives it, perhaps with a time or with `??` for a part.
 * @returns As much of it as is known.
 */
export function readDate(text: string): string | undefined {
  return UNKNOWN.test(text) ? undefined : (yearFirstDate(text) ?? text);
}

function yearFirstDate(text: string): string | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(text.trim()) ?? [];
  if (year === undefined || Number(month) > MONTHS || Number(day) > MOST_DAYS) return undefined;
  const known = Number(month) ? [year, month, ...(Number(day) ? [day] : [])] : [year];
  return known.map((part) => part?.padStart(2, "0")).join("-");
}

/**
 * @param text - A year, month or day, spelled as `readDate` takes it.
 * @returns Its first day as YYYY-MM-DD; undefined if it cannot be read without a guess.
 */
export function readFirstDay(text: string): string | undefined {
  const date = yearFirstDate(text);
  return date && `${date}-01-01`.slice(0, DAY_LENGTH);
}

const padded = (number: number, digits = 2): string => String(number).padStart(digits, "0");
/** The parts of a time, ready made, since each join of two strings is dear. */
const MINUTES = Array.from(
  { length: 24 * 60 },
  (_, minutes) => `${padded(Math.floor(minutes / 60))}:${padded(minutes % 60)}:`,
);
const SECONDS = Array.from({ length: 60 }, (_, seconds) => padded(seconds));
const FRACTIONS = Array.from({ length: 1000 }, (_, ms) => `.${padded(ms, 3)}Z`);
let lastDay = { start: Number.NaN, text: "" };

/**
 * Formats a time as ISO 8601, in UTC. Every reply has several, and `toISOString` is slow, so it is
 * asked only when the day changes.
 * @param at - Milliseconds since 1970.
 */
export function isoTime(at: number): string {
  const whole = Math.trunc(at);
  const start = Math.floor(whole / DAY_MS) * DAY_MS;
  if (start !== lastDay.start)
    lastDay = { start, text: new Date(start).toISOString().slice(0, -TIME_LENGTH) };
  // `| 0` keeps the arithmetic in integers, which is several times as fast.
  const ms = (whole - start) | 0;
  const seconds = (ms / 1000) | 0;
  const time = `${MINUTES[(seconds / 60) | 0]}${SECONDS[seconds % 60]}`;
  return lastDay.text + time + FRACTIONS[ms % 1000];
}

/**
 * @param at - Milliseconds since 1970.
 * @returns That day, in UTC.
 */
export function dayOf(at: number): string {
  return isoTime(at).slice(0, DAY_LENGTH);
}

/** Returns the day on which a game was played; undefined if its file gave none. */
export function dateOf({ setup, createdAt }: Game): string | undefined {
  const { imported } = setup;
  return imported ? imported.date : dayOf(createdAt);
}

/**
 * @param date - From `dateOf`.
 * @returns The same as PGN and GGF write it: `2024.05.??`.
 */
export function dottedDate(date = "????"): string {
  if (date !== "????" && !STANDARD.test(date)) return date;
  const [year, month = "??", day = "??"] = date.split("-");
  return `${year}.${month}.${day}`;
}
