// Standings with their crosstable, for a spreadsheet and for a terminal.
import { stringify } from "csv-stringify/sync";
import type { Format } from "../../../competition/contest.ts";
import { SEATS } from "../../../engine/board.ts";
import { signatureOf } from "../../../formats/signature.ts";
import type { StandingsJson } from "./tournament.ts";

type Cell = string | number;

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

/** @returns A table in columns. Names come last, since characters differ in width. */
export function standingsText(json: StandingsJson, format: Format): string {
  const { heads, cellsOf } = crosstableOf(json, format);
  const hasBuchholz = format === "swiss";
  const rows = json.standings.map((row): Cell[] => [
    row.rank,
    row.points,
    `${row.wins}-${row.draws}-${row.losses}`,
    row.forfeits,
    ...(hasBuchholz ? [row.tiebreaks.buchholz] : []),
    row.tiebreaks.sonnebornBerger,
    ...cellsOf(row.entrant),
    signatureOf(row) + (row.withdrawn ? " (withdrawn)" : ""),
  ]);
  const table = [
    [
      "Rank",
      "Points",
      "W-D-L",
      "Forfeits",
      ...(hasBuchholz ? ["Buchholz"] : []),
      "S-B",
      ...heads,
      "Name",
    ],
    ...rows,
  ];
  const widths = (table[0] as Cell[]).map((_, column) =>
    Math.max(...table.map((row) => String(row[column]).length)),
  );
  const lineOf = (row: readonly Cell[]): string =>
    row
      .map((cell, column) =>
        column === row.length - 1 ? cell : String(cell).padStart(widths[column] as number),
      )
      .join("  ");
  return table.map((row) => `${lineOf(row)}\n`).join("");
}

/** A round robin has a column for each row of the standings. The others have one for each round, which names the opponent's row. */
function crosstableOf(
  { standings, crosstable }: StandingsJson,
  format: Format,
): { heads: string[]; cellsOf(entrant: number): Cell[] } {
  const rowOf = new Map(standings.map(({ entrant }, index) => [entrant, index]));
  const isMatrix = format === "round-robin";
  const columns = isMatrix ? standings.length : (crosstable.at(-1)?.round ?? 0);
  const cells = standings.map(() => Array<Cell>(columns).fill(""));
  for (const { round, entrants, points } of crosstable) {
    for (const side of SEATS) {
      const own = cells[rowOf.get(entrants[side] as number) as number];
      const opponent = rowOf.get(entrants[1 - side] as number);
      if (!own) continue;
      if (!isMatrix)
        own[round - 1] = opponent === undefined ? "bye" : `${points[side]} v ${opponent + 1}`;
      else if (points[0] + points[1] > 0) own[opponent as number] = points[side];
    }
  }
  return {
    heads: Array.from({ length: columns }, (_, index) => `${isMatrix ? "v" : "R"}${index + 1}`),
    cellsOf: (entrant) => cells[rowOf.get(entrant) as number] as Cell[],
  };
}
