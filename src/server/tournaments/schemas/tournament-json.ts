// Writes a tournament and its standings as the API's JSON.
import { itemAt } from "../../../competition/contest.ts";
import { currentRound, gamesInPlay, isBetweenRounds } from "../../../competition/schedule.ts";
import { standingsInSteps } from "../../../competition/standings.ts";
import { outlookOf } from "../../../competition/swiss/outlook.ts";
import { isoTime } from "../../../formats/files/dates.ts";
import { rankingOf } from "../settings.ts";
import {
  contestOf,
  type Entrant,
  plannedRounds,
  type Tournament,
  type TournamentHead,
} from "../tournament.ts";
import type { HeadJson, StandingsJson, TournamentJson } from "./tournament.ts";

type NamedEntrant = Entrant & {
  readonly username: string | null;
  readonly user: string | undefined;
};

/** A tournament, with the names that may be shown. */
export interface NamedTournament {
  readonly tournament: Tournament;
  readonly name: string;
  readonly pool: string | undefined;
  /** Rises when the names change. */
  readonly revision: number;
  /** Whether it is for the key of its app, and so has the entrants' `user`. */
  readonly isForApp: boolean;
  /** Those who take part, in the order of `participantsOf`. */
  readonly entrants: readonly NamedEntrant[];
}

/** @returns What a list shows of a tournament. */
export function headJson(head: TournamentHead, name: string): HeadJson {
  const { id, status, version, organiser, entrantCount, createdAt, finishedAt } = head;
  const { rounds: _, app: _app, pool: _pool, ...settings } = head.settings;
  return {
    id,
    ...settings,
    clock: settings.clock ?? {},
    name,
    status,
    version,
    organiser,
    entrantCount,
    createdAt: isoTime(createdAt),
    finishedAt: finishedAt === null ? null : isoTime(finishedAt),
  };
}

/**
 * @param standings - From `standingRows`.
 * @returns The tournament as anybody may see it.
 */
export function tournamentJson(
  named: NamedTournament,
  standings: StandingsJson["standings"],
): TournamentJson {
  const { tournament, name, entrants } = named;
  const { settings, rounds, status } = tournament;
  const contest = contestOf(tournament);
  const isManual = status === "running" && settings.pace === "manual";
  return {
    ...headJson({ ...tournament, entrantCount: entrants.length }, name),
    openings: settings.openings,
    round: Math.min(currentRound(contest) + 1, rounds.length),
    ...lengthJson(tournament),
    roundsPaired: rounds.length,
    awaitsPairing:
      isManual && rounds.length < plannedRounds(tournament) && isBetweenRounds(contest),
    gamesPlayed: standings.reduce((sum, { games }) => sum + games, 0) / 2,
    entrants: entrants.map((each) => {
      const { level, absent, halfPoints } = each;
      return { ...whoJson(each), level: level ?? undefined, absent, halfPoints };
    }),
    standings,
    playing: gamesInPlay(contest).map(({ gameId }) => gameId),
  };
}

/** @returns The rows of the standings, best first, after several steps. */
export function* standingRows({
  tournament,
  entrants,
}: NamedTournament): Generator<void, StandingsJson["standings"]> {
  const rows = yield* standingsInSteps(contestOf(tournament), rankingOf(tournament.settings));
  return rows.map(({ rank, entrant, ...score }) => ({
    rank,
    ...whoJson(itemAt(entrants, entrant)),
    ...score,
  }));
}

function lengthJson(tournament: Tournament): Pick<TournamentJson, "rounds" | "notice"> {
  const { status, settings, finishedAt } = tournament;
  const rounds = status === "finished" ? tournament.rounds.length : plannedRounds(tournament);
  if (settings.format !== "swiss" || finishedAt !== null) return { rounds };
  const { entrants, lastRound, mustRepeat } = outlookOf(contestOf(tournament), rounds);
  if (entrants < 2) return { rounds };
  if (mustRepeat)
    return {
      rounds,
      notice: `${entrants} entrants cannot play ${rounds} rounds without meeting twice.`,
    };
  if (lastRound === rounds) return { rounds };
  return {
    // An organiser who sets the pace can still give a second bye, or enter somebody.
    rounds: settings.pace === "auto" ? lastRound : rounds,
    notice: `With ${entrants} entrants it ends after round ${lastRound} of ${rounds}, since nobody gets two byes.`,
  };
}

function whoJson(
  entrant: NamedEntrant,
): Omit<TournamentJson["entrants"][number], "absent" | "halfPoints"> {
  const { number, name, playerId, username, user, leftBy, isRemoved, isDisqualified } = entrant;
  const removal = isDisqualified ? "disqualified" : "removed";
  const left = isRemoved ? removal : (leftBy ?? undefined);
  return { entrant: number, name, player: playerId, username, user, withdrawn: !!left, left };
}
