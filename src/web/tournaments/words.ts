// Describes a tournament in sentences.
import {
  displayName,
  type Entrant,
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

/** Describes the game, the format and the clock. */
export function describePlan({
  kind,
  rules,
  format,
  gamesPerPairing,
  clock,
  rated,
}: TournamentSummary): string {
  const view = GAMES[kind];
  const games = `${plural(gamesPerPairing, "game")} a pairing`;
  return [
    view.title,
    ...view.describeRules(rules),
    FORMATS[format].title,
    games,
    describeClock(clock),
    rated && "rated",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Says how far a tournament has come. */
export function describeProgress({
  status,
  entrantCount,
  round,
  rounds,
  gamesPlayed,
  standings,
}: Tournament): string {
  if (status === "open") return `Open, with ${plural(entrantCount, "entrant")}`;
  if (status === "running")
    return `Round ${round} of ${rounds}, ${plural(gamesPlayed, "game")} played`;
  if (status === "cancelled") return "Cancelled";
  const [first, ...level] = standings.filter(({ rank }) => rank === 1);
  return first && level.length === 0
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
