// A tournament as it is stored. A field's meaning may never change once released.

import type { Contest, Format } from "../../competition/contest.ts";
import type { WantedOpenings } from "../../competition/openings.ts";
import { type Plan, swissRounds } from "../../competition/schedule.ts";
import type { ClockSettings } from "../../engine/clock.ts";
import type { Setup } from "../../engine/game/events.ts";
import type { OpeningText } from "../../engine/opening.ts";

export const TOURNAMENT_STATUSES = ["open", "running", "finished", "cancelled"] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

/** What the organiser chose. */
export interface TournamentSettings {
  readonly name: string;
  readonly kind: string;
  readonly rules: object;
  readonly format: Format;
  readonly clock: ClockSettings;
  readonly gamesPerPairing: number;
  readonly rounds?: number | undefined;
  readonly openings: WantedOpenings;
  readonly concurrency: number;
  readonly entry: "invite" | "open";
  readonly visibility: Setup["visibility"];
  readonly rated: boolean;
}

/** A player, or one of the server's bots. */
export interface Entrant {
  /** From 1. It rises in the order of joining, with gaps, and is never given twice. */
  readonly number: number;
  readonly playerId: string | null;
  readonly level: number | null;
  readonly name: string;
  readonly leftAt: number | null;
  /** The organiser has removed them, so they cannot join again. */
  readonly isRemoved: boolean;
}

/** What is fixed when a tournament starts. */
export interface Start {
  readonly at: number;
  /** The entrants' numbers, best seed first. A contest numbers its entrants by their places here. */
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

/** Tells the feed's consumer to look at the tournament whose id is `subject`. */
export interface TournamentEntry {
  readonly type: "tournament-changed";
  readonly subject: string;
}

/** @returns Those who take part, in the order of their seeding or, before the start, of their joining. */
export function participantsOf({ entrants, start }: Tournament): Entrant[] {
  if (!start) return entrants.filter(({ leftAt }) => leftAt === null);
  const byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]));
  return start.seeds.map((number) => byNumber.get(number) as Entrant);
}

/** @returns What pairings and standings go by. */
export function contestOf(tournament: Tournament): Contest {
  const {
    settings: { format, gamesPerPairing },
    rounds,
  } = tournament;
  return {
    format,
    gamesPerPairing,
    leftAt: participantsOf(tournament).map(({ leftAt }) => leftAt),
    rounds,
  };
}

/** @returns Its size with so many entrants, and at least two. */
export function planOf(
  { format, gamesPerPairing, rounds }: TournamentSettings,
  count: number,
): Plan {
  const entrants = Math.max(2, count);
  return { format, gamesPerPairing, entrants, swissRounds: rounds ?? swissRounds(entrants) };
}

/** @returns The tournament without that entrant: gone if it has not started, and else withdrawn. */
export function withoutEntrant(
  tournament: Tournament,
  leaving: Entrant,
  at: number,
  isRemoved: boolean,
): Tournament {
  const isForgotten = tournament.status === "open" && !(isRemoved && leaving.playerId !== null);
  const left = isForgotten ? [] : [{ ...leaving, leftAt: leaving.leftAt ?? at, isRemoved }];
  return {
    ...tournament,
    entrants: tournament.entrants.flatMap((entrant) => (entrant === leaving ? left : entrant)),
  };
}
