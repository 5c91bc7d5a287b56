// What the services that change tournaments share.
import { ApiError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { Platform } from "../../platform/platform.ts";
import type { TournamentRepository } from "../repository.ts";
import type { Tournament, TournamentEntry, TournamentStatus } from "../tournament.ts";
import type { Director } from "./director.ts";
import type { Decision, TournamentStore } from "./tournament-store.ts";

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

/** The parts of the feature that those services work with. */
export interface TournamentContext extends Pick<Platform, "settings"> {
  readonly store: TournamentStore;
  readonly repository: TournamentRepository;
  readonly director: Director;
  now(): number;
}

/** @returns Whether the caller has the organiser's powers, as the operator always has. */
export function isOrganiser({ organiser }: Tournament, { role, playerId }: Caller): boolean {
  return playerId === organiser || role === "operator";
}

/** @throws ApiError unless the caller has the organiser's powers. */
export function checkOrganiser(tournament: Tournament, caller: Caller): void {
  if (!isOrganiser(tournament, caller)) throw NOT_THE_ORGANISER;
}

/** @throws ApiError unless the tournament has one of those statuses. */
export function checkStatus({ status }: Tournament, allowed: readonly TournamentStatus[]): void {
  if (!allowed.includes(status)) throw WRONG_STATUS[status];
}

/** @returns The decision to store a change, and to have the director act on it. */
export function changed(tournament: Tournament): Decision {
  const entry: TournamentEntry = { type: "tournament-changed", subject: tournament.id };
  return { tournament, rows: [feedRow(entry)] };
}
