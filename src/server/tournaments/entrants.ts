// How a tournament's entrants come, go and sit out. Each function gives the tournament afterwards, or throws an ApiError.
import { PRESENT } from "../../competition/contest.ts";
import { gameCount } from "../../competition/schedule.ts";
import { ApiError, fieldError } from "../platform/api-error.ts";
import { MAX_ENTRANTS, MAX_GAMES } from "./limits.ts";
import type { Absences } from "./schemas/requests.ts";
import {
  checkStatus,
  type Entrant,
  participantsOf,
  plannedRounds,
  planOf,
  type Tournament,
  type TournamentSettings,
} from "./tournament.ts";

/** Removed players are remembered, so that they cannot join again. */
const MAX_ENTRANTS_EVER = 4 * MAX_ENTRANTS;

/** In code points. A name that is taken is cut to this, so that with a number added it is still a valid label. */
const MAX_REPEATED_NAME_LENGTH = 45;

const NO_SUCH_ENTRANT = new ApiError(
  "not_found",
  "The tournament has no entrant with that number.",
);
const FULL = new ApiError(
  "not_allowed",
  `The tournament is full: the limit is ${MAX_ENTRANTS} entrants.`,
);
const TOO_MANY_REMOVED = new ApiError(
  "not_allowed",
  "Too many entrants have been removed. Create a new tournament.",
);
const NAME_TAKEN = new ApiError(
  "name_taken",
  "Another entrant has that name. Add something that tells the two apart.",
);
const TOO_LATE = new ApiError(
  "game_in_progress",
  "The tournament has started. Only a Swiss takes late entrants, and only until its last round is paired.",
);

/** How an entrant leaves. */
export interface Departure {
  readonly leftBy: NonNullable<Entrant["leftBy"]>;
  readonly isRemoved?: boolean;
  readonly isDisqualified?: boolean;
}

/** @throws ApiError if the tournament has no entrant with that number. */
export function entrantNumbered({ entrants }: Tournament, number: number): Entrant {
  const entrant = entrants.find((each) => each.number === number);
  if (!entrant) throw NO_SUCH_ENTRANT;
  return entrant;
}

/** @throws ApiError if a tournament with these settings cannot have so many entrants. */
export function checkSize(settings: TournamentSettings, entrants: number): void {
  if (entrants > MAX_ENTRANTS) throw FULL;
  const games = gameCount(planOf(settings, entrants));
  if (games <= MAX_GAMES) return;
  throw new ApiError(
    "not_allowed",
    `With ${entrants} entrants, the tournament would have ${games} games, and the limit is ${MAX_GAMES}.`,
  );
}

/** @throws ApiError unless somebody who enters now, or returns, has a round left to play. */
export function checkEntryIsOpen(tournament: Tournament): void {
  checkStatus(tournament, ["open", "running"]);
  const { status, settings, rounds } = tournament;
  const takesLate = settings.format === "swiss" && rounds.length < plannedRounds(tournament);
  if (status === "running" && !takesLate) throw TOO_LATE;
}

/** @throws ApiError if an entrant, other than that one, has the name in any case. */
export function checkNameIsFree({ entrants }: Tournament, name: string, own?: Entrant): void {
  if (entrants.some((each) => each !== own && each.name.toLowerCase() === name.toLowerCase()))
    throw NAME_TAKEN;
}

/** @param wanted - A name that is taken gets a number added. */
export function withEntrant(
  tournament: Tournament,
  who: Pick<Entrant, "playerId" | "level">,
  wanted: string | undefined,
  absences: Absences = {},
): Tournament {
  const { entrants, settings, version, start } = tournament;
  checkSize(settings, participantsOf(tournament).length + 1);
  if (entrants.length >= MAX_ENTRANTS_EVER) throw TOO_MANY_REMOVED;
  // Each change makes one version, so a number is never given twice, even after its entrant has left.
  const number = version;
  const taken = new Set(entrants.map(({ name }) => name.toLowerCase()));
  const stem = [...(wanted ?? "Entrant")].slice(0, MAX_REPEATED_NAME_LENGTH).join("");
  let name = wanted ?? `Entrant ${number}`;
  for (let suffix = number; taken.has(name.toLowerCase()); suffix++) name = `${stem} (${suffix})`;
  const entrant = { ...PRESENT, number, ...who, name, leftBy: null, isRemoved: false };
  return {
    ...tournament,
    entrants: [...entrants, withAbsences(tournament, entrant, absences)],
    start: start && { ...start, seeds: [...start.seeds, number] },
  };
}

/** @param changed - An entrant whom the tournament has, as they are to be. */
export function withChangedEntrant(tournament: Tournament, changed: Entrant): Tournament {
  const entrants = tournament.entrants.map((each) =>
    each.number === changed.number ? changed : each,
  );
  return { ...tournament, entrants };
}

/** Before the start, only a removed player stays on record. */
export function withoutEntrant(
  tournament: Tournament,
  leaving: Entrant,
  at: number,
  departure: Departure,
): Tournament {
  if (tournament.status === "open" && !(departure.isRemoved && leaving.playerId !== null))
    return { ...tournament, entrants: tournament.entrants.filter((each) => each !== leaving) };
  // One who has left by themselves comes back only by themselves, whatever the organiser does.
  const leftBy = leaving.leftBy === "self" ? "self" : departure.leftBy;
  const leftAt = leaving.leftAt ?? at;
  return withChangedEntrant(tournament, { ...leaving, ...departure, leftBy, leftAt });
}

/** @returns The entrant, taking part again. */
export function returned(entrant: Entrant): Entrant {
  return { ...entrant, leftAt: null, leftBy: null, isRemoved: false, isDisqualified: false };
}

/**
 * A new `absent` replaces only the rounds that are still to be paired, so that no half point is lost by it.
 * @returns The entrant with those absences.
 */
export function withAbsences(tournament: Tournament, entrant: Entrant, wanted: Absences): Entrant {
  for (const field of ["absent", "halfPoints"] as const)
    for (const round of wanted[field] ?? [])
      if (!entrant.absent.includes(round)) checkMayMiss(tournament, entrant, field, round);
  const { absent = entrant.absent } = wanted;
  const stays = (round: number): boolean =>
    round <= tournament.rounds.length || absent.includes(round);
  const { halfPoints = entrant.halfPoints.filter(stays) } = wanted;
  return {
    ...entrant,
    absent: inOrder([...absent, ...halfPoints]),
    halfPoints: inOrder(halfPoints),
  };
}

function checkMayMiss(
  tournament: Tournament,
  { number }: Entrant,
  field: string,
  round: number,
): void {
  const { settings, start, rounds } = tournament;
  if (settings.format !== "swiss")
    throw fieldError(field, "Only in a Swiss can an entrant sit out a round.");
  if (settings.rounds !== undefined && round > settings.rounds)
    throw fieldError(field, `There is no round ${round}: the last is ${settings.rounds}.`);
  const seed = start?.seeds.indexOf(number) ?? -1;
  if (!rounds[round - 1]?.some(({ entrants }) => entrants.includes(seed))) return;
  throw new ApiError(
    "not_allowed",
    `That entrant is paired in round ${round}. Take the round back first, or enter a forfeit.`,
  );
}

function inOrder(rounds: readonly number[]): number[] {
  return [...new Set(rounds)].sort((a, b) => a - b);
}
