import type { ErrorCode } from "../../platform/api-error.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import type { Platform } from "../../platform/platform.ts";
import { tournamentSchema } from "../schemas/tournament.ts";
import type { Entries } from "../services/entries.ts";
import type { Organising } from "../services/organising.ts";
import type { TournamentViews } from "../services/views.ts";

/** The errors of a request that comes too early or too late. */
export const WRONG_STATUS: ErrorCode[] = [
  "game_not_started",
  "game_in_progress",
  "game_over",
  "not_allowed",
];
export const tournamentReply = { 200: jsonReply("The tournament.", tournamentSchema) };

/** What those routes work with. */
export interface Services extends Pick<Platform, "log"> {
  readonly organising: Organising;
  readonly entries: Entries;
  readonly views: TournamentViews;
}
