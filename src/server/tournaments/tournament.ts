// A tournament as it is stored. A field's meaning may never change once released.

import { z } from "zod";
import type { Contest, Contestant, Match } from "../../competition/contest.ts";
import type { WantedOpenings } from "../../competition/openings.ts";
import { isBetweenRounds, type Plan, roundCount, swissRounds } from "../../competition/schedule.ts";
import type { Tiebreak } from "../../competition/tiebreaks.ts";
import type { OpeningText } from "../../engine/opening.ts";
import { ApiError } from "../platform/api-error.ts";
import type { Caller } from "../platform/caller.ts";
import type { NewTournament } from "./schemas/requests.ts";

export const statusSchema = z.enum(["open", "running", "finished", "cancelled"]);
type TournamentStatus = z.output<typeof statusSchema>;

export const PACES = ["auto", "manual"] as const;
export const VENUES = ["online", "board"] as const;

/** A ban and a deletion count as `self`. `forfeit` is for one who has forfeited a whole round of a Swiss. */
export const leftBySchema = z.enum(["self", "organiser", "forfeit"]);

/** Stands for the name that a hidden or deleted organiser chose. */
export const HIDDEN_NAME = "Tournament";

const NOT_THE_ORGANISER = new ApiError(
  "forbidden",
  "Only the tournament's organiser may do this. Use the token that created it.",
);

const WRONG_STATUS: Record<TournamentStatus, ApiError> = {
  open: new ApiError("game_not_started", "The tournament has not started."),
  running: new ApiError("game_in_progress", "The tournament has started."),
  finished: new ApiError("game_over", "The tournament is over."),
  cancelled: new ApiError("game_over", "The tournament has been cancelled."),
};

/** What the organiser chose, with the defaults filled in. */
export type TournamentSettings = Readonly<
  Omit<NewTournament, "openings" | "tiebreaks"> & {
    rules: object;
    gamesPerPairing: number;
    venue: (typeof VENUES)[number];
    pace: (typeof PACES)[number];
    tiebreaks: readonly Tiebreak[];
    openings: WantedOpenings;
    /** The id of the app whose users it is for. */
    app?: string | undefined;
  }
>;

/** A player, one of the server's bots, or a person whom the organiser has entered by name. */
export interface Entrant extends Contestant {
  /** From 1. It rises in the order of joining, with gaps, and is never given twice. */
  readonly number: number;
  readonly playerId: string | null;
  readonly level: number | null;
  readonly name: string;
  /** Who or what has taken them out; null while they take part. */
  readonly leftBy: z.output<typeof leftBySchema> | null;
  /** The organiser has removed them, so they cannot join again. */
  readonly isRemoved: boolean;
}

/** What is fixed when a tournament starts. */
export interface Start {
  readonly at: number;
  /** The entrants' numbers: best seed first, and late ones last. A `Contest` refers to an entrant by an index into this list. */
  readonly seeds: readonly number[];
  /** Empty if games begin at the usual start. */
  readonly openings: readonly OpeningText[];
}

/** The immutable state of a tournament at one version. */
export interface Tournament {
  readonly id: string;
  readonly version: number;
  readonly organiser: string;
  /** What entrants need, if entry is by invitation. */
  readonly code: string | null;
  readonly settings: TournamentSettings;
  readonly status: TournamentStatus;
  readonly createdAt: number;
  readonly finishedAt: number | null;
  readonly entrants: readonly Entrant[];
  readonly start: Start | null;
  readonly rounds: Contest["rounds"];
}

/** What a list shows of a tournament. */
export type TournamentHead = Omit<Tournament, "entrants" | "start" | "rounds" | "settings"> & {
  readonly settings: Omit<TournamentSettings, "openings">;
  readonly entrantCount: number;
};

/** @returns Whether the caller has the organiser's powers, as the operator and the tournament's app always have. */
export function isOrganiser(
  { organiser, settings }: Tournament,
  { role, playerId }: Caller,
): boolean {
  return playerId === organiser || playerId === settings.app || role === "operator";
}

/** @throws ApiError unless the caller has the organiser's powers. */
export function checkOrganiser(tournament: Tournament, caller: Caller): void {
  if (!isOrganiser(tournament, caller)) throw NOT_THE_ORGANISER;
}

/** @throws ApiError unless the tournament has one of those statuses. */
export function checkStatus({ status }: Tournament, allowed: readonly TournamentStatus[]): void {
  if (!allowed.includes(status)) throw WRONG_STATUS[status];
}

/** @returns What stands for an entrant's name, if whoever chose it is hidden or deleted. */
export function hiddenNameOf({ number }: Entrant): string {
  return `Entrant ${number}`;
}

/** @returns Those who take part, in the order of their seeding or, before the start, of their joining. */
export function participantsOf({ entrants, start }: Tournament): Entrant[] {
  if (!start) return entrants.filter(({ leftAt }) => leftAt === null);
  const byNumber = new Map<number, Entrant>();
  for (const entrant of entrants) byNumber.set(entrant.number, entrant);
  return start.seeds.map((number) => byNumber.get(number)).filter((each) => each !== undefined);
}

/** @returns What pairings and standings go by. */
export function contestOf(tournament: Tournament): Contest {
  const { format, gamesPerPairing } = tournament.settings;
  return {
    format,
    gamesPerPairing,
    entrants: participantsOf(tournament),
    rounds: tournament.rounds,
  };
}

/** @returns What decides the number of rounds and games, for so many entrants but at least two. */
export function planOf(settings: TournamentSettings, count: number): Plan {
  const { format, gamesPerPairing, rounds } = settings;
  const entrants = Math.max(2, count);
  return { format, gamesPerPairing, entrants, swissRounds: rounds ?? swissRounds(entrants) };
}

/**
 * @param round - From 1.
 * @throws ApiError if that round has not been paired.
 */
export function matchesOf({ rounds }: Tournament, round: number): readonly Match[] {
  const matches = rounds[round - 1];
  if (matches) return matches;
  const paired = rounds.length > 0 ? `The last so far is ${rounds.length}.` : "None has yet.";
  throw new ApiError("not_found", `That round has not been paired. ${paired}`);
}

/** @returns How many rounds the tournament is to have. */
export function plannedRounds(tournament: Tournament): number {
  return roundCount(planOf(tournament.settings, participantsOf(tournament).length));
}

/** @returns Whether all its rounds have been paired and played. */
export function isComplete(tournament: Tournament): boolean {
  return (
    tournament.rounds.length >= plannedRounds(tournament) && isBetweenRounds(contestOf(tournament))
  );
}

/** @returns The tournament, running again if it had finished. The director finishes it when it is complete. */
export function reopened(tournament: Tournament): Tournament {
  return tournament.status === "finished"
    ? { ...tournament, status: "running", finishedAt: null }
    : tournament;
}

/** What the feed is told when an app's tournament has been played to its end. The subject is the tournament's id. */
export interface TournamentEntry {
  readonly type: "tournament-finished";
  readonly subject: string;
  readonly app: string;
  readonly version: number;
}

/** @returns The entries that a change adds to the feed for the tournament's app. */
export function appEntriesOf(before: Tournament, after: Tournament): TournamentEntry[] {
  const { app } = after.settings;
  if (!app || after.status !== "finished" || before.status === "finished") return [];
  return [{ type: "tournament-finished", subject: after.id, app, version: before.version + 1 }];
}
