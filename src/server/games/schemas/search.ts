// The filters that the search index answers, for lists and exports.
import { z } from "zod";
import { label } from "../../../engine/label.ts";
import { readFirstDay } from "../../../formats/files/dates.ts";
import { longText } from "./common.ts";

const period = label
  .refine(
    (text) => readFirstDay(text) !== undefined,
    "Give a date such as 2024, 2024-05 or 2024-05-17",
  )
  .optional();

export const searchFields = {
  name: label.optional().describe("Part of a player's name, whatever its case or accents."),
  event: label.optional().describe("Part of the event that a file named, or else of the tag."),
  since: period.describe(
    "Played in or after this year, month or day: `2024`, `2024-05` or `2024-05-17`.",
  ),
  until: period.describe("Played in or before this year, month or day."),
  imported: z.boolean().optional().describe("`true`: games from files. `false`: games begun here."),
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
  return FILTER_NAMES.some((name) => filters[name] !== undefined);
}
