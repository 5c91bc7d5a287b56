// Describes a tournament in sentences.
import {
  displayName,
  type Entrant,
  type Pairing,
  type PairingResult,
  type Standing,
  type Tournament,
  type TournamentSummary,
} from "flipdrop/client";
import { GAMES } from "../games.ts";
import { describeClock, plural } from "../words.ts";

export const FORMATS = {
  "round-robin": { title: "Round robin", note: "All play all" },
  swiss: { title: "Swiss", note: "Few rounds" },
  knockout: { title: "Knockout", note: "Losers leave" },
};

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

const VERDICTS: Partial<Record<NonNullable<Pairing["decidedBy"]>, string>> = {
  withdrawal: "since the opponent withdrew",
  "tie-break": "by the tie-break games, which follow a level match",
  seed: "as the higher seed, since the tie-break games were level too",
};

/** Describes the game, the format and the clock. */
export function describePlan({
  kind,
  rules,
  format,
  gamesPerPairing,
  clock,
  rated,
  venue,
}: TournamentSummary): string {
  const view = GAMES[kind];
  const games = `${plural(gamesPerPairing, "game")} a pairing`;
  return [
    view.title,
    ...view.describeRules(rules),
    FORMATS[format].title,
    games,
    venue === "board" && "on real boards",
    Object.keys(clock).length > 0 && describeClock(clock),
    rated && "rated",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Says how far a tournament has come. */
export function describeProgress(tournament: Tournament): string {
  const { status, entrantCount, round, rounds, roundsPaired, gamesPlayed, standings } = tournament;
  if (status === "open") return `Open, with ${plural(entrantCount, "entrant")}`;
  if (status === "cancelled") return "Cancelled";
  if (tournament.awaitsPairing) return `Round ${roundsPaired + 1} of ${rounds} is yet to be paired`;
  if (status === "running")
    return `Round ${Math.max(round, 1)} of ${rounds}, ${plural(gamesPlayed, "game")} played`;
  const [first, ...level] = standings.filter(
    ({ rank, left }) => rank === 1 && left !== "disqualified",
  );
  if (!first) return "Finished, with no winner";
  return level.length === 0
    ? `Won by ${entrantName(first)}`
    : `Finished, with ${level.length + 1} sharing first place`;
}

/** @returns The name to show: the username if there is one, and any other name after it. */
export function entrantName(entrant: Pick<Entrant, "name" | "username">): string {
  const shown = displayName(entrant);
  return entrant.username && entrant.name !== entrant.username
    ? `${shown} (${entrant.name})`
    : shown;
}

/** @returns Such as "2½". */
export function formatPoints(points: number): string {
  if (points % 1 !== 0.5) return String(points);
  return `${Math.floor(points) || ""}½`;
}

/** @returns Such as "½ point" or "2 points". */
export function describePoints(points: number): string {
  return `${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;
}

/** @returns A function from an entrant's number to their name. */
export function namesIn({ entrants }: Tournament): (entrant: number | null | undefined) => string {
  const names = new Map<number | null | undefined, string>(
    entrants.map((each) => [each.entrant, entrantName(each)]),
  );
  return (entrant) => names.get(entrant) ?? "";
}

/** @returns The entrants as the options of a list, by name. */
export function entrantOptions(entrants: readonly Entrant[]): [string, string][] {
  return entrants
    .map((each): [string, string] => [String(each.entrant), entrantName(each)])
    .sort(([, one], [, other]) => one.localeCompare(other, undefined, { numeric: true }));
}

/** @returns Why somebody no longer plays, in a word; nothing if they do. */
export function describeLeaving({
  left,
  eliminated,
}: Pick<Standing, "left" | "eliminated">): string | undefined {
  if (left === "removed" || left === "disqualified") return left;
  return left ? "withdrawn" : eliminated && "out";
}

/** @returns Such as "Round 2", or in a knockout "Final". */
export function roundTitle({ format, rounds }: Tournament, round: number): string {
  return (format === "knockout" && LAST_ROUNDS[rounds - round]) || `Round ${round}`;
}

/** @returns A game's discs, or else its points, such as "40–24" or "½–½"; nothing until it has a result. */
export function formatResult({
  points,
  score,
}: Pick<PairingResult, "points" | "score">): string | undefined {
  return points ? (score ?? points).map(formatPoints).join("–") : undefined;
}

/** @returns Why the winner of a knockout's match goes on, unless its points say so. */
export function describeVerdict({ decidedBy }: Pairing): string | undefined {
  return decidedBy && VERDICTS[decidedBy];
}
