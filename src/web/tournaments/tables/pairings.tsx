// A round's pairings, by board and side.
import type { Pairing, PairingResult, Seat, Tournament } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { client } from "../../connection.ts";
import { GAMES } from "../../games.ts";
import { Disc } from "../../ui/board/disc.tsx";
import { hasResult, pairingsOf, SIDES } from "../facts.ts";
import type { ViewProps } from "../use-tournament.ts";
import { describePoints, describeVerdict, formatResult, namesIn } from "../words.ts";

const COLUMNS = 4;

interface PairingsProps {
  readonly tournament: Tournament;
  readonly pairings: readonly Pairing[];
  /** Gives what stands between the two names. */
  readonly result: (pairing: Pairing) => ComponentChildren;
  /** Gives what stands below them, if anything. */
  readonly details?: (pairing: Pairing) => ComponentChildren;
}

/** Some or all of a round's boards. The side is that of a pairing's first game. */
export function PairingsTable({ tournament, pairings, result, details }: PairingsProps): VNode {
  const { sides, colors } = GAMES[tournament.kind];
  const nameOf = namesIn(tournament);
  const own = tournament.you?.entrant ?? Number.NaN;
  const disc = (side: Seat): VNode => <Disc seat={side} color={colors[side]} />;
  const [first, second] = SIDES.map((side) => (
    <th key={side} class="name">
      {disc(side)} {sides[side]}
    </th>
  ));
  return (
    <table class="ranking pairings">
      <thead>
        <tr>
          <th>Board</th>
          {first}
          <th class="result">Result</th>
          {second}
        </tr>
      </thead>
      {pairings.map((pairing) => {
        const { round, board, entrants } = pairing;
        const below = details?.(pairing);
        return (
          <tbody key={`${round} ${board} ${entrants}`}>
            <tr aria-current={entrants.includes(own)}>
              <th scope="row">{board}</th>
              <td class="name">
                {disc(0)} <bdi>{nameOf(entrants[0])}</bdi>
              </td>
              <td class="result">{result(pairing)}</td>
              <td class="name">
                {disc(1)} <bdi>{nameOf(entrants[1])}</bdi>
              </td>
            </tr>
            {below && (
              <tr class="details">
                <td colSpan={COLUMNS}>{below}</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

/** @returns A round's pairings that have games. */
export function boardsOf({ results }: ViewProps, round: number): Pairing[] {
  return pairingsOf(results, round).filter(({ entrants }) => entrants[1] !== null);
}

/** @returns The result of a pairing's one game, or the points of several; nothing until one has a result. */
export function summaryOf(pairing: Pairing): string | undefined {
  const { results, points, score } = pairing;
  return hasResult(pairing)
    ? formatResult(results.length > 1 ? { points } : { points, score })
    : undefined;
}

/** One game's result, with what is unusual about it. It leads to the game, if there is one. */
export function GameResult({ result, label }: { result: PairingResult; label?: string }): VNode {
  const text = [label, formatResult(result) ?? (result.game ? "in play" : label && "to come")].join(
    " ",
  );
  return (
    <span>
      {result.game ? (
        <a class="link" href={client.gameLink(result.game)}>
          {text}
        </a>
      ) : (
        text
      )}
      <Remarks result={result} />
    </span>
  );
}

/** Says that a result is a forfeit, or a correction. */
export function Remarks({ result: { forfeit, corrected } }: { result: PairingResult }): VNode {
  return (
    <>
      {forfeit && <small> forfeit</small>}
      {corrected && <small> corrected</small>}
    </>
  );
}

/** @returns Such as "Game 2" or "Tie-break 1". */
export function gameTitle({ gamesPerPairing }: Tournament, index: number): string {
  return index < gamesPerPairing ? `Game ${index + 1}` : `Tie-break ${index + 1 - gamesPerPairing}`;
}

/** Each game of a pairing that has several, and why a knockout's match went as it did. */
export function GamesOf({
  tournament,
  pairing,
}: {
  tournament: Tournament;
  pairing: Pairing;
}): VNode {
  const verdict = describeVerdict(pairing);
  const isInTieBreak = !pairing.finished && pairing.results.some(({ tieBreak }) => tieBreak);
  return (
    <>
      <ul class="legs">
        {pairing.results.map((result, index) => (
          <li key={index}>
            <GameResult result={result} label={`${gameTitle(tournament, index)}:`} />
          </li>
        ))}
      </ul>
      {verdict && (
        <p class="decision">
          <bdi>{namesIn(tournament)(pairing.winner)}</bdi> wins {verdict}.
        </p>
      )}
      {isInTieBreak && <p class="decision">The match was level, so two tie-break games follow.</p>}
    </>
  );
}

/** Those who have no game in a round, and what they score for it. */
export function Unpaired({
  tournament,
  results,
  round,
}: ViewProps & { round: number }): VNode | null {
  const nameOf = namesIn(tournament);
  const pairings = pairingsOf(results, round);
  const scoring = (entrant: number, points = 0): string =>
    nameOf(entrant) + (points > 0 ? ` (${describePoints(points)})` : "");
  const byes = pairings.flatMap(({ entrants, points }) =>
    entrants[1] === null ? scoring(entrants[0], points[0]) : [],
  );
  const paired = new Set(pairings.flatMap(({ entrants }) => entrants));
  const mayMiss = tournament.format === "swiss" && pairings.length > 0 ? tournament.entrants : [];
  const absent = mayMiss.flatMap(({ entrant, withdrawn }) => {
    if (paired.has(entrant)) return [];
    const given = results.halfPoints.find(
      (each) => each.round === round && each.entrant === entrant,
    );
    return given || !withdrawn ? scoring(entrant, given?.points) : [];
  });
  if (byes.length + absent.length === 0) return null;
  return (
    <div class="unpaired">
      <Names title="Bye" names={byes} />
      <Names title="Not paired" names={absent} />
    </div>
  );
}

function Names({ title, names }: { title: string; names: readonly string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <p>
      <b>{title}:</b>{" "}
      {names.map((name, index) => (
        <span key={name}>
          {index > 0 && ", "}
          <bdi>{name}</bdi>
        </span>
      ))}
    </p>
  );
}
