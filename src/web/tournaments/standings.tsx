import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { entrantName, formatPoints } from "./words.ts";

/** Who leads or, before the start, who has joined. */
export function StandingsTable({ tournament }: { tournament: Tournament }): VNode {
  const { status, format, standings, you } = tournament;
  const hasBegun = tournament.round > 0;
  const title = hasBegun ? "Standings" : "Entrants";
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {standings.length === 0 ? (
        <p class="muted">{status === "open" ? "Nobody has joined yet." : "Nobody joined."}</p>
      ) : (
        <table class="ranking">
          <thead>
            <tr>
              <th>{hasBegun ? "Rank" : "No."}</th>
              <th class="name">Name</th>
              {hasBegun && (
                <>
                  <th>Points</th>
                  <th>W–D–L</th>
                  {format !== "knockout" && (
                    <th class="tiebreak">{format === "swiss" ? "Buchholz" : "S-B"}</th>
                  )}
                </>
              )}
            </tr>
          </thead>
          <tbody>
            {standings.map((row, index) => (
              <tr key={row.entrant} aria-current={row.entrant === you?.entrant}>
                <td>{hasBegun ? row.rank : index + 1}</td>
                <td class="name">
                  <bdi>{entrantName(row)}</bdi> {row.withdrawn && <small>withdrawn</small>}
                </td>
                {hasBegun && (
                  <>
                    <td>
                      <b>{formatPoints(row.points)}</b>
                    </td>
                    <td>
                      {row.wins}–{row.draws}–{row.losses}
                    </td>
                    {format !== "knockout" && (
                      <td class="tiebreak">
                        {format === "swiss"
                          ? row.tiebreaks.buchholz
                          : row.tiebreaks.sonnebornBerger}
                      </td>
                    )}
                  </>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
