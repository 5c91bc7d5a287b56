// Standings with their crosstable, as rows and columns.
import { type BySeat, SEATS } from "../engine/board.ts";
import { type Named, signatureOf } from "../player-names.ts";
import { tableLines } from "../text-table.ts";
import type { Format } from "./contest.ts";
import type { Standing } from "./standings.ts";

type Cell = string | number;

/** Standings as they are shown. */
export interface NamedStandings {
  readonly standings: readonly (Standing & Named & { readonly withdrawn: boolean })[];
  /** Every pairing so far, by round. */
  readonly crosstable: readonly {
    readonly round: number;
    readonly entrants: readonly [number, number | null];
    readonly points: BySeat<number>;
  }[];
}

/** @returns A table in columns. Names come last, since characters differ in width. */
export function standingsText(json: NamedStandings, format: Format): string {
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
  return `${tableLines(table, "right").join("\n")}\n`;
}

/** A round robin has a column for each row of the standings. The others have one for each round, which names the opponent's row. */
export function crosstableOf(
  { standings, crosstable }: NamedStandings,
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
