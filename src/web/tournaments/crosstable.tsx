import type { Pairing, Standing, Standings, Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { countTo } from "../game-view.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { entrantName, formatPoints } from "./words.ts";

/** Who has scored what against whom: a table, or for a knockout the bracket. */
export function Crosstable({ tournament }: { tournament: Tournament }): VNode | null {
  const { id, version, format, round } = tournament;
  const { value } = useLoaded(
    `standings ${id}`,
    (signal) => client.tournaments.standings(id, { signal }),
    { revisions: [version] },
  );
  if (!value || round === 0) return null;
  const title = format === "knockout" ? "Bracket" : "Crosstable";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do
    <section class="card stack scrolling" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {format === "knockout" ? (
        <Bracket {...value} rounds={tournament.rounds} />
      ) : (
        <Table {...value} isMatrix={format === "round-robin"} />
      )}
    </section>
  );
}

/** A round robin has a column for each opponent, and a Swiss one for each round. */
function Table({ standings, crosstable, isMatrix }: Standings & { isMatrix: boolean }): VNode {
  const rowOf = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const columns = countTo(isMatrix ? standings.length : (crosstable.at(-1)?.round ?? 0));
  const cells = new Map<string, VNode>();
  for (const pairing of crosstable) {
    for (const side of [0, 1] as const) {
      const opponent = rowOf.get(pairing.entrants[1 - side] as number);
      cells.set(
        `${pairing.entrants[side]} ${isMatrix ? opponent : pairing.round}`,
        <>
          <Points pairing={pairing} side={side} />
          {!isMatrix && <small> {opponent ? `v ${opponent}` : "bye"}</small>}
        </>,
      );
    }
  }
  return (
    <table class="ranking crosstable">
      <thead>
        <tr>
          <th class="who">Name</th>
          {columns.map((column) => (
            <th key={column}>{isMatrix ? column : `Round ${column}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((row, index) => (
          <tr key={row.entrant}>
            <th scope="row" class="who">
              <small>{index + 1}</small> <bdi>{entrantName(row)}</bdi>
            </th>
            {columns.map((column) => (
              <td key={column} data-own={isMatrix && column === index + 1}>
                {cells.get(`${row.entrant} ${column}`)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bracket({ standings, crosstable, rounds }: Standings & { rounds: number }): VNode {
  const byNumber = new Map<number | null, Standing>(standings.map((row) => [row.entrant, row]));
  return (
    <div class="bracket">
      {countTo(rounds).map((round) => {
        const pairings = crosstable.filter((pairing) => pairing.round === round);
        return (
          <ol key={round} aria-label={round === rounds ? "Final" : `Round ${round}`}>
            {countTo(2 ** (rounds - round)).map((board) => {
              const pairing = pairings[board - 1];
              return (
                <li key={board}>
                  {([0, 1] as const).map((side) => {
                    const entrant = byNumber.get(pairing?.entrants[side] ?? null);
                    return (
                      <p
                        key={side}
                        class="spread"
                        data-winner={entrant !== undefined && entrant.entrant === pairing?.winner}
                      >
                        <bdi>
                          {entrant ? entrantName(entrant) : <small>{pairing ? "bye" : "…"}</small>}
                        </bdi>
                        {pairing && <Points pairing={pairing} side={side} />}
                      </p>
                    );
                  })}
                </li>
              );
            })}
          </ol>
        );
      })}
    </div>
  );
}

/** The points of one side, which lead to the pairing's latest game. */
function Points({ pairing: { points, games }, side }: { pairing: Pairing; side: 0 | 1 }): VNode {
  const last = games.at(-1);
  const text = points[0] + points[1] > 0 ? formatPoints(points[side]) : last ? "…" : "";
  return last ? <a href={client.gameLink(last)}>{text}</a> : <span>{text}</span>;
}
