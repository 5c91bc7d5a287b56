// Tells an entrant how they stand.
import type { Standing, Tournament } from "flipdrop/client";
import { GAMES } from "../../games.ts";
import { currentRound, pairingsOf } from "../facts.ts";
import type { ViewProps } from "../use-tournament.ts";
import { describePoints, entrantName, namesIn } from "../words.ts";

const DEPARTURES: Record<NonNullable<Standing["left"]>, string> = {
  self: "you have withdrawn",
  organiser: "the organiser has withdrawn you",
  forfeit: "you were withdrawn for missing a whole round",
  removed: "the organiser has removed you",
  disqualified: "the organiser has disqualified you",
};

/** @returns The row of this browser's player, if they have entered. */
export function ownRow({ standings, you }: Tournament): Standing | undefined {
  return standings.find(({ entrant }) => entrant === you?.entrant);
}

/** @returns Whether they may still get a game. */
export function isStillIn(
  { finishedAt }: Tournament,
  { withdrawn, eliminated }: Standing,
): boolean {
  return finishedAt === null && !withdrawn && !eliminated;
}

/** Says whether they are in, and if not, why. */
export function describeOwnState({ status, standings }: Tournament, own: Standing): string {
  const { left, eliminated, rank, points } = own;
  if (left) return `You are out: ${DEPARTURES[left]}.`;
  if (eliminated) return "You are out: you lost your match.";
  if (status === "cancelled") return "The tournament was cancelled, so you have no more games.";
  if (status !== "finished") return `You are in, as ${entrantName(own)}.`;
  const isShared = standings.some((row) => row !== own && row.rank === rank);
  if (rank === 1 && !isShared) return "You have won the tournament.";
  return `You ${isShared ? "share" : "have"} place ${rank} of ${standings.length}, with ${describePoints(points)}.`;
}

/** Says where somebody who is still in plays in the current round, or why they do not. */
export function describeOwnRound(view: ViewProps, { entrant }: Standing): string | undefined {
  const { tournament, results } = view;
  const { kind, format, awaitsPairing, entrants, roundsPaired } = tournament;
  const round = awaitsPairing ? roundsPaired + 1 : roundOf(view, entrant);
  if (entrants.find((each) => each.entrant === entrant)?.absent.includes(round))
    return `You sit out round ${round}.`;
  const pairings = pairingsOf(results, round);
  if (awaitsPairing || pairings.length === 0) return undefined;
  const pairing = pairings.find((each) => each.entrants.includes(entrant));
  if (!pairing) return `You are not paired in round ${round}.`;
  const { board, points, finished } = pairing;
  if (pairing.entrants[1] === null)
    return `You have a bye in round ${round}${format === "swiss" ? `, which scores ${describePoints(points[0])}` : ""}.`;
  if (finished) return `You have finished round ${round}.`;
  // Sides change with each game.
  const side = pairing.entrants.indexOf(entrant);
  const seat = (side + pairing.results.findIndex((result) => !result.points)) % 2;
  const opponent = namesIn(tournament)(pairing.entrants[1 - side]);
  return `Round ${round}: board ${board}, as ${GAMES[kind].sides[seat]}, against ${opponent}.`;
}

/** The rounds of a round robin overlap, so each entrant is in their own. */
function roundOf({ tournament, results }: ViewProps, entrant: number): number {
  if (tournament.format !== "round-robin" || tournament.pace === "manual")
    return currentRound(tournament);
  const next = results.crosstable.find(
    ({ entrants, finished }) => !finished && entrants.includes(entrant),
  );
  return next?.round ?? tournament.roundsPaired;
}
