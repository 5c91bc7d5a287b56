// Turns search filters into what the index can look up.
import { Refusal } from "../../engine/refusal.ts";
import { readDate, readFirstDay } from "../../formats/files/dates.ts";
import type { SearchFilters } from "../games/index.ts";
import { fieldError, orThrow } from "../platform/api-error.ts";
import { type IndexedGame, ORIGIN_TERMS } from "./indexed-game.ts";
import { OPENINGS, type OpeningPositions } from "./positions.ts";
import { fold, type KeyRange, keysBetween, yearOf } from "./terms.ts";

/** One filter. */
export interface Criterion {
  /** Every game that passes has one of these terms, or one that is found under one of these ranges of keys. */
  readonly terms: readonly (number | KeyRange)[];
  /** Every game that passes has this in one of its texts. */
  readonly text?: string;
  passes(game: IndexedGame): boolean;
}

/**
 * @param kind - The only kind of game that is wanted, if there is one.
 * @returns The filters, the quickest to check first.
 * @throws ApiError if a filter makes no sense.
 */
export function criteriaOf(filters: SearchFilters, kind: string | undefined): Criterion[] {
  const { name, event, since, until, imported, moves } = filters;
  const criteria: Criterion[] = [];
  if (imported !== undefined) {
    const wanted = imported ? "imported" : "played";
    criteria.push({ terms: [ORIGIN_TERMS[wanted]], passes: ({ origin }) => origin === wanted });
  }
  if ((since ?? until) !== undefined) criteria.push(playedBetween(since, until));
  if (name !== undefined) criteria.push(containing("name", fold(name)));
  if (event !== undefined) criteria.push(containing("event", fold(event)));
  if (moves !== undefined) criteria.push(reaching(moves, kind));
  return criteria;
}

function containing(field: "name" | "event", part: string): Criterion {
  return {
    terms: [keysBetween(field, part)],
    text: part,
    passes: (game) => game[field].some((text) => text.includes(part)),
  };
}

function playedBetween(since = "", until = ""): Criterion {
  const first = readFirstDay(since) ?? "";
  const last = readDate(until) ?? "";
  const isUpToLast = (day: string): boolean => day.slice(0, last.length) <= last;
  if (!isUpToLast(first)) throw fieldError("until", "It is earlier than since. Exchange the two.");
  return {
    terms: keysOfPeriod(first, last),
    passes: ({ date }) => date.some((day) => day >= first && isUpToLast(day)),
  };
}

/** Whole years go by their own terms, so that a period of any length has few. An empty text is an open end. */
function keysOfPeriod(first: string, last: string): KeyRange[] {
  const [firstYear, lastYear] = [yearOf(first), yearOf(last)];
  const beginsInYear = first !== "" && !first.endsWith("-01-01");
  const endsInYear = last !== lastYear;
  if (firstYear === lastYear && (beginsInYear || endsInYear))
    return [keysBetween("date", first, last)];
  const years = keysBetween("year", firstYear, lastYear);
  return [
    ...(beginsInYear ? [keysBetween("date", first, firstYear)] : []),
    ...(endsInYear ? [keysBetween("date", lastYear, last)] : []),
    {
      from: beginsInYear ? keysBetween("year", firstYear).to : years.from,
      to: endsInYear ? keysBetween("year", lastYear).from : years.to,
    },
  ];
}

/** Without a kind, the moves count for each game in which they can be played. */
function reaching(text: string, kind: string | undefined): Criterion {
  const readings = [...OPENINGS]
    .filter(([name]) => name === (kind ?? name))
    .map(([, openings]) => ({ openings, line: openings.read(text) }));
  const targets = new Map<string, { openings: OpeningPositions; ply: number; term: number }>();
  for (const { openings, line } of readings) {
    if (line instanceof Refusal) continue;
    const term = openings.visitsOf(line.moves).at(-1)?.term as number;
    targets.set(openings.kind.kind, { openings, ply: line.moves.length, term });
  }
  if (targets.size === 0) {
    // Moves that are legal and too many tell their kind.
    const tooDeep = readings.find(
      ({ line }) => line instanceof Refusal && line.code !== "illegal_move",
    );
    const only = tooDeep ?? (readings.length === 1 ? readings[0] : undefined);
    if (only) orThrow(only.line);
    throw fieldError("moves", "They are legal in no game that is indexed. Add kind to learn why.");
  }
  return {
    terms: [...targets.values()].map(({ term }) => term),
    passes(game: IndexedGame): boolean {
      const target = targets.get(game.kind);
      if (!target || !game.moves) return false;
      const { openings, ply, term } = target;
      return openings.visitsOf(game.moves.slice(0, ply))[ply]?.term === term;
    },
  };
}
