import type { Standing, Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { describeLeaving, describePoints, entrantName, formatPoints } from "../words.ts";
import { ScrollingCard } from "./scrolling.tsx";
import { TIEBREAKS } from "./tiebreaks.ts";

/** @returns What the table of entrants is called so far. */
export function standingsTitle({ roundsPaired }: Tournament): string {
  return roundsPaired > 0 ? "Standings" : "Entrants";
}

/** Who leads, and how that is counted. Before the first round: who has joined. */
export function StandingsCard({ tournament }: { tournament: Tournament }): VNode {
  const { status, standings, roundsPaired } = tournament;
  return (
    <ScrollingCard
      title={standingsTitle(tournament)}
      look="standings"
      notes={roundsPaired > 0 && <Counting tournament={tournament} />}
    >
      {standings.length === 0 ? (
        <p class="muted">{status === "open" ? "Nobody has joined yet." : "Nobody joined."}</p>
      ) : (
        <StandingsTable tournament={tournament} rows={standings} />
      )}
    </ScrollingCard>
  );
}

/** Some or all rows of the standings. */
export function StandingsTable({
  tournament,
  rows,
}: {
  tournament: Tournament;
  rows: readonly Standing[];
}): VNode {
  const { standings, roundsPaired, you } = tournament;
  const hasBegun = roundsPaired > 0;
  const tiebreaks = tournament.tiebreaks.map((tiebreak) => TIEBREAKS[tiebreak]);
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th>{hasBegun ? "Rank" : "No."}</th>
          <th class="name">Name</th>
          {hasBegun && (
            <>
              <th>Points</th>
              {tiebreaks.map(({ title, head = title }) => (
                <th key={title}>{head}</th>
              ))}
              <th class="record">W–D–L</th>
            </>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.entrant} aria-current={row.entrant === you?.entrant}>
            <td>{hasBegun ? row.rank : standings.indexOf(row) + 1}</td>
            <td class="name">
              <span class="noted">
                <bdi>{entrantName(row)}</bdi> <small>{describeLeaving(row)}</small>
              </span>
            </td>
            {hasBegun && (
              <>
                <td>
                  <b>{formatPoints(row.points)}</b>
                </td>
                {tiebreaks.map(({ field }) => (
                  <td key={field}>{row.tiebreaks[field]}</td>
                ))}
                <td class="record">
                  {row.wins}–{row.draws}–{row.losses}
                </td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Counting({
  tournament: { format, gamesPerPairing, tiebreaks },
}: {
  tournament: Tournament;
}): VNode {
  return (
    <details class="counting">
      <summary>How this is counted</summary>
      <p>
        A win scores 1 point, and a draw ½.{" "}
        {format === "swiss" &&
          `A bye scores ${describePoints(gamesPerPairing)}. A round that is missed scores nothing, unless the organiser gives it as a draw.`}
        {format === "knockout" &&
          "Those who come through more rounds rank higher. A level match gets two tie-break games, and then goes to the higher seed."}{" "}
        {tiebreaks.length > 0 && "Those with equal points are ranked by these, in this order:"}
      </p>
      {tiebreaks.map((tiebreak) => (
        <p key={tiebreak}>
          <b>{TIEBREAKS[tiebreak].title}.</b> {TIEBREAKS[tiebreak].meaning}
        </p>
      ))}
    </details>
  );
}
