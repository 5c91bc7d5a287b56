import { stringify } from "csv-stringify/sync";
import type { Format } from "../../../competition/contest.ts";
import { crosstableOf } from "../../../competition/standings-table.ts";
import type { StandingsJson } from "./tournament.ts";

const SCORE_COLUMNS = ["points", "games", "wins", "draws", "losses", "forfeits", "byes"] as const;
const TIEBREAK_COLUMNS = ["buchholz", "sonnebornBerger"] as const;
const ROWS_PER_PART = 16;
// Where a spreadsheet splits at semicolons, quotes keep one in a name from beginning a new cell.
const CSV = { escape_formulas: true, quoted_match: /[;\t]/, record_delimiter: "windows" } as const;

/** @returns CSV that a spreadsheet opens as it is, in parts. No name in it can become a formula. */
export function* standingsCsv(json: StandingsJson, format: Format): Generator<string> {
  const { heads, cellsOf } = crosstableOf(json, format);
  const columns = ["rank", "name", "username", ...SCORE_COLUMNS, ...TIEBREAK_COLUMNS, "withdrawn"];
  yield stringify([[...columns, ...heads]], { ...CSV, bom: true });
  for (let start = 0; start < json.standings.length; start += ROWS_PER_PART) {
    const rows = json.standings
      .slice(start, start + ROWS_PER_PART)
      .map((row) => [
        row.rank,
        row.name,
        row.username ?? "",
        ...SCORE_COLUMNS.map((column) => row[column]),
        ...TIEBREAK_COLUMNS.map((column) => row.tiebreaks[column]),
        row.withdrawn ? "yes" : "",
        ...cellsOf(row.entrant),
      ]);
    yield stringify(rows, CSV);
  }
}
