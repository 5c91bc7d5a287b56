// The filters that the search index answers, for lists and exports.
import { z } from "zod";
import { label } from "../../../engine/label.ts";
import { readFirstDay } from "../../../formats/files/dates.ts";
import { longText } from "./common.ts";

const PERIOD = /^(\d{4})(?:[./-](\d\d?)(?:[./-](\d\d?))?)?$/;

/** A search counts its games up to this many. */
export const MAX_TOTAL = 1000;

const period = label
  .refine(
    isPeriod,
    "Give a year, month or day of the calendar, with no time: 2024, 2024-05 or 2024-05-17",
  )
  .optional();

function isPeriod(text: string): boolean {
  const [, year, month = "1", day = "1"] = PERIOD.exec(text) ?? [];
  const firstDay = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return readFirstDay(text) === firstDay && z.iso.date().safeParse(firstDay).success;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const searchFields = {
  name: label
    .optional()
    .describe(
      "Words or parts of words in one player's name, in any order, whatever their case, accents or punctuation.",
    ),
  event: label.optional().describe("The same, in the event that a file named or in the tag."),
  since: period.describe(
    "Played in or after this year, month or day: `2024`, `2024-05` or `2024-05-17`.",
  ),
  until: period.describe("Played in or before this year, month or day."),
  timeZone: label
    .refine(isTimeZone, "Give a time zone such as Europe/Paris")
    .optional()
    .describe(
      "Whose days `since` and `until` mean, such as `America/New_York`; UTC by default. An imported game keeps its file's date.",
    ),
  imported: z.boolean().optional().describe("`true`: games from files. `false`: games begun here."),
  rated: z
    .boolean()
    .optional()
    .describe("`true`: games that were created as rated. `false`: the others."),
  moves: longText
    .optional()
    .describe(
      "Finished or imported games that reached the position after these moves, in any order and under any symmetry.",
    ),
};

/** A game must pass all that are given. */
export type SearchFilters = Readonly<z.output<z.ZodObject<typeof searchFields>>>;

const FILTER_NAMES = Object.keys(searchFields) as (keyof SearchFilters)[];

/** @returns Whether any of the filters is given. */
export function hasSearchFilters(filters: SearchFilters): boolean {
  return FILTER_NAMES.some((name) => name !== "timeZone" && filters[name] !== undefined);
}
