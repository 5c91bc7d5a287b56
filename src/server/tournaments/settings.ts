// A new tournament's settings: their defaults, and which go together.
import { usualOpenings } from "../../competition/openings.ts";
import { DISC_TIEBREAKS, type Ranking, USUAL_TIEBREAKS } from "../../competition/tiebreaks.ts";
import { refuseRatedRules } from "../../engine/game/rated.ts";
import { createRules } from "../../engine/games.ts";
import type { Rules } from "../../engine/rules.ts";
import { fieldError, orThrow } from "../platform/api-error.ts";
import { checkSize } from "./entrants.ts";
import type { NewTournament } from "./schemas/requests.ts";
import type { TournamentSettings } from "./tournament.ts";

export const USUAL_GAMES_PER_PAIRING = { online: 2, board: 1 };

export const ONLY_A_SWISS = fieldError("rounds", "Only a Swiss has a choice of rounds.");

/** @throws ApiError if the settings do not go together. */
export function settingsFor(request: NewTournament): TournamentSettings {
  const { format, venue = "online", rounds, rated } = request;
  const rules = rulesOf(request);
  const isOnBoards = venue === "board";
  if (isOnBoards) checkBoardSettings(request);
  else if (!request.clock) throw fieldError("clock", 'Give a clock, such as {"perMove": 10}.');
  if (rounds !== undefined && format !== "swiss") throw ONLY_A_SWISS;

  const countsDiscs = discsOf(rules) > 0;
  const {
    gamesPerPairing = USUAL_GAMES_PER_PAIRING[venue],
    pace = isOnBoards ? "manual" : "auto",
    tiebreaks = isOnBoards && countsDiscs ? DISC_TIEBREAKS : USUAL_TIEBREAKS[format],
    openings = isOnBoards ? [] : usualOpenings(gamesPerPairing),
  } = request;
  if (!countsDiscs && tiebreaks.some((tiebreak) => DISC_TIEBREAKS.includes(tiebreak)))
    throw fieldError("tiebreaks", "brightwell and discs need a game that the most discs win.");
  if (rated) orThrow(refuseRatedRules(rules, {}));
  if (rated && !("plies" in openings) && openings.length > 0)
    throw fieldError(
      "openings",
      'In a rated tournament the server draws the openings. Give {"plies": N}, or none.',
    );
  const filledIn = { venue, gamesPerPairing, pace, tiebreaks, openings };
  const settings = { ...request, rules: rules.settings, ...filledIn };
  checkSize(settings, 2);
  return settings;
}

/** @throws ApiError if there are no such rules. */
export function rulesOf({ kind, rules }: Pick<NewTournament, "kind" | "rules">): Rules {
  return orThrow(createRules(kind, rules));
}

/** @returns How the tournament ranks those with equal points. */
export function rankingOf(settings: TournamentSettings): Ranking {
  return { tiebreaks: settings.tiebreaks, discs: discsOf(rulesOf(settings)) };
}

/** @returns How many discs the two players share; 0 unless the one with more of them wins. */
export function discsOf({ score, settings, start }: Rules): number {
  return score && !("misere" in settings && settings.misere) ? start.board.cells.length : 0;
}

function checkBoardSettings({ pace, rated, openings }: NewTournament): void {
  if (pace === "auto") throw fieldError("pace", "On real boards the organiser starts each round.");
  if (rated) throw fieldError("rated", "Results that the organiser types in change no rating.");
  if (openings) throw fieldError("openings", "Games on real boards begin at the usual start.");
}
