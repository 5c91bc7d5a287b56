// Standings with their crosstable, as rows and columns.
import { type BySeat, opponentOf, SEATS, type Seat } from "../engine/board.ts";
import { type Named, signatureOf } from "../player-names.ts";
import { tableLines } from "../text-table.ts";
import { type Format, itemAt } from "./contest.ts";
import type { Standing } from "./standings.ts";
import { TIEBREAK_NAMES, type Tiebreak, USUAL_TIEBREAKS } from "./tiebreaks.ts";

type Cell = string | number;

/** What follows the points of a pairing that has games to come, or whose games were all forfeited. */
const UNFINISHED = "*";
const FORFEITED = "F";
const LEGEND = { [UNFINISHED]: "not finished", [FORFEITED]: "by forfeit" };

/** A pairing as it is shown. */
export interface ShownPairing {
  readonly round: number;
  readonly entrants: readonly [number, number | null];
  readonly points: BySeat<number>;
  readonly finished?: boolean;
  readonly forfeit?: boolean | undefined;
}

/** Standings as they are shown. */
export interface NamedStandings {
  readonly standings: readonly (Standing &
    Named & { readonly withdrawn: boolean; readonly left?: string | undefined })[];
  /** Every pairing so far, by round. */
  readonly crosstable: readonly ShownPairing[];
  /** The rounds in which an entrant was not paired, and still scored. */
  readonly halfPoints?: readonly { round: number; entrant: number; points: number }[];
}

/** @returns A table in columns. Names come last, since characters differ in width. */
export function standingsText(
  json: NamedStandings,
  format: Format,
  tiebreaks: readonly Tiebreak[] = USUAL_TIEBREAKS[format],
): string {
  const { heads, cellsOf } = crosstableOf(json, format);
  const columns = tiebreaks.map((tiebreak) => TIEBREAK_NAMES[tiebreak]);
  const rows = json.standings.map((row, index): Cell[] => [
    index + 1,
    row.rank,
    row.points,
    `${row.wins}-${row.draws}-${row.losses}`,
    row.forfeits,
    ...columns.map(({ field }) => row.tiebreaks[field] ?? ""),
    ...cellsOf(row.entrant),
    signatureOf(row) + noteOn(row),
  ]);
  const first = ["Row", "Rank", "Points", "W-D-L", "Forfeits", ...columns.map(({ head }) => head)];
  const marks = new Set(json.crosstable.map(markOf));
  const legend = Object.entries(LEGEND).flatMap(([mark, meaning]) =>
    marks.has(mark) ? `${mark} ${meaning}` : [],
  );
  return `${[...tableLines([[...first, ...heads, "Name"], ...rows], "right"), ...legend].join("\n")}\n`;
}

/** A round robin has a column for each row of the standings. The others have one for each round, which names the opponent's row. */
export function crosstableOf(
  { standings, crosstable, halfPoints = [] }: NamedStandings,
  format: Format,
): { heads: string[]; cellsOf(entrant: number): Cell[] } {
  const rowOf = new Map<number | null, number>(standings.map(({ entrant }, row) => [entrant, row]));
  const isMatrix = format === "round-robin";
  const lastRound = Math.max(crosstable.at(-1)?.round ?? 0, halfPoints.at(-1)?.round ?? 0);
  const columns = isMatrix ? standings.length : lastRound;
  const cells = standings.map(() => Array<Cell>(columns).fill(""));
  const cellsOf = (entrant: number | null): Cell[] => itemAt(cells, rowOf.get(entrant) ?? -1);
  for (const { round, entrant, points } of halfPoints)
    cellsOf(entrant)[round - 1] = `${points} absent`;
  for (const pairing of crosstable) {
    const { round, entrants, points } = pairing;
    for (const side of SEATS) {
      const opponent = rowOf.get(entrants[opponentOf(side)]);
      if (entrants[side] === null) continue;
      const own = cellsOf(entrants[side]);
      if (opponent === undefined) own[round - 1] = "bye";
      else if (!isMatrix) own[round - 1] = `${pointsCell(pairing, side)} v ${opponent + 1}`;
      else if (pairing.finished || points[0] + points[1] > 0)
        own[opponent] = pointsCell(pairing, side);
    }
  }
  const heads = Array.from(
    { length: columns },
    (_, index) => `${isMatrix ? "v" : "R"}${index + 1}`,
  );
  return { heads, cellsOf };
}

function pointsCell(pairing: ShownPairing, side: Seat): Cell {
  const [{ points }, mark] = [pairing, markOf(pairing)];
  if (!mark) return points[side];
  return mark === UNFINISHED && points[0] + points[1] === 0 ? mark : `${points[side]}${mark}`;
}

function markOf({ finished, forfeit }: ShownPairing): string {
  if (finished === false) return UNFINISHED;
  return forfeit ? FORFEITED : "";
}

function noteOn({ withdrawn, left }: NamedStandings["standings"][number]): string {
  if (!withdrawn) return "";
  return left === "disqualified" ? " (disqualified)" : " (withdrawn)";
}
