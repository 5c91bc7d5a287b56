import type { VNode } from "preact";
import { countTo } from "../../game-view.ts";
import { hasResult, SIDES } from "../facts.ts";
import type { ViewProps } from "../use-tournament.ts";
import { entrantName, formatPoints } from "../words.ts";
import { Legend, Points, type ShowRound } from "./points.tsx";
import { ScrollingCard } from "./scrolling.tsx";

type CrosstableProps = ViewProps & { readonly onShowRound: ShowRound };

/** Who has scored what against whom. A round robin has a column for each opponent, and a Swiss one for each round. */
export function Crosstable(props: CrosstableProps): VNode {
  const { format, standings, roundsPaired, you } = props.tournament;
  const isMatrix = format === "round-robin";
  const columns = countTo(isMatrix ? standings.length : roundsPaired);
  const cells = cellsOf(props, isMatrix);
  const notes = (
    <p class="muted note">
      {isMatrix
        ? "Each column has the points scored against the row with its number. "
        : "“1 v 3” is 1 point against row 3. "}
      <Legend pairings={props.results.crosstable} />
    </p>
  );
  return (
    <ScrollingCard title="Crosstable" look="crosstable" notes={notes}>
      <table class="ranking">
        <thead>
          <tr>
            <th>Row</th>
            <th class="entrant">Name</th>
            {columns.map((column) => (
              <th key={column}>{isMatrix ? column : `Round ${column}`}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row, index) => (
            <tr key={row.entrant} aria-current={row.entrant === you?.entrant}>
              <td>{index + 1}</td>
              <th scope="row" class="entrant">
                <bdi>{entrantName(row)}</bdi>
              </th>
              {columns.map((column) => (
                <td key={column} data-own={isMatrix && column === index + 1}>
                  {cells.get(`${row.entrant} ${column}`) ?? (!isMatrix && <small>–</small>)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollingCard>
  );
}

/** @returns The cells that have something in them, by an entrant's number and a column. */
function cellsOf(
  { tournament, results, onShowRound }: CrosstableProps,
  isMatrix: boolean,
): Map<string, VNode> {
  const rowOf = new Map<number | null | undefined, number>(
    tournament.standings.map(({ entrant }, index) => [entrant, index + 1]),
  );
  const cells = new Map<string, VNode>();
  const unpaired = (points: number, why: string): VNode => (
    <>
      {formatPoints(points)} <small>{why}</small>
    </>
  );
  for (const { entrant, round, points } of results.halfPoints)
    cells.set(`${entrant} ${round}`, unpaired(points, "absent"));
  for (const pairing of results.crosstable) {
    const { entrants, round, points } = pairing;
    if (entrants[1] === null) {
      if (!isMatrix) cells.set(`${entrants[0]} ${round}`, unpaired(points[0], "bye"));
      continue;
    }
    // A round robin has all its pairings from the start.
    if (isMatrix && pairing.games.length === 0 && !hasResult(pairing)) continue;
    for (const side of SIDES) {
      const opponent = rowOf.get(entrants[1 - side]);
      cells.set(
        `${entrants[side]} ${isMatrix ? opponent : round}`,
        <>
          <Points {...{ pairing, side, onShowRound }} />
          {!isMatrix && <small> v {opponent}</small>}
        </>,
      );
    }
  }
  return cells;
}
