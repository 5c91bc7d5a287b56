// A match's standings, for a spreadsheet.
import { stringify } from "csv-stringify/sync";
import { SPREADSHEET_CSV } from "../../formats/csv.ts";
import { FAULT_CAUSES } from "../../protocols/driver.ts";
import type { MatchReport } from "./report.ts";

/** @returns A row for each engine of the standings. A number that is unknown or infinite is an empty cell. */
export function reportCsv({ standings, opponents }: MatchReport): string {
  const others =
    opponents.length > 0 ? opponents : standings.toSorted((a, b) => a.entrant - b.entrant);
  const heads = [
    ...["rank", "name", "points", "games", "wins", "draws", "losses"],
    ...others.map(({ name }) => `v ${name}`),
    ...["rating", "ratingLow", "ratingHigh", "faults"],
    ...FAULT_CAUSES,
  ];
  const rows = standings.map(({ against, rating, faultsByCause, ...row }) => [
    ...[row.rank, row.name, row.points, row.games, row.wins, row.draws, row.losses],
    ...others.map(({ entrant }) => against.find((each) => each.entrant === entrant)?.points),
    ...[rating?.value, rating?.low, rating?.high].map((value = Infinity) =>
      Number.isFinite(value) ? Math.round(value) : undefined,
    ),
    row.faults,
    ...FAULT_CAUSES.map((cause) => faultsByCause[cause]),
  ]);
  return stringify([heads, ...rows], { ...SPREADSHEET_CSV, bom: true });
}
