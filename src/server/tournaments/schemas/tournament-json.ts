import { isOver, pointsOf } from "../../../competition/contest.ts";
import { winnerOf } from "../../../competition/knockout.ts";
import { currentRound, gamesInPlay, roundCount } from "../../../competition/schedule.ts";
import { standingsOf } from "../../../competition/standings.ts";
import { isoTime } from "../../../formats/files/dates.ts";
import {
  contestOf,
  type Entrant,
  planOf,
  type Tournament,
  type TournamentHead,
} from "../tournament.ts";
import type { HeadJson, StandingsJson, TournamentJson } from "./tournament.ts";

/** A tournament, with the names that may be shown. */
export interface NamedTournament {
  readonly tournament: Tournament;
  readonly name: string;
  /** Rises when the names change. */
  readonly revision: number;
  /** Those who take part, numbered as its contest numbers them. */
  readonly entrants: readonly (Entrant & { readonly username: string | null })[];
}

/** @returns What a list shows of a tournament. */
export function headJson(head: TournamentHead, name: string): HeadJson {
  const { id, status, version, organiser, entrantCount, createdAt, finishedAt } = head;
  const { rounds: _, ...settings } = head.settings;
  return {
    id,
    ...settings,
    name,
    status,
    version,
    organiser,
    entrantCount,
    createdAt: isoTime(createdAt),
    finishedAt: finishedAt === null ? null : isoTime(finishedAt),
  };
}

/** @returns The tournament as anybody may see it. */
export function tournamentJson(named: NamedTournament): TournamentJson {
  const { tournament, name, entrants } = named;
  const { settings, rounds, status } = tournament;
  const standings = standingRows(named);
  return {
    ...headJson({ ...tournament, entrantCount: entrants.length }, name),
    openings: settings.openings,
    round: Math.min(currentRound(contestOf(tournament)) + 1, rounds.length),
    rounds: status === "finished" ? rounds.length : roundCount(planOf(settings, entrants.length)),
    gamesPlayed: standings.reduce((sum, { games }) => sum + games, 0) / 2,
    entrants: entrants.map((entrant) => ({
      ...whoJson(entrant),
      level: entrant.level ?? undefined,
    })),
    standings,
    playing: gamesInPlay(contestOf(tournament)).map(({ gameId }) => gameId),
  };
}

/** @returns The crosstable, a round at a time. */
export function* crosstableRounds(named: NamedTournament): Generator<StandingsJson["crosstable"]> {
  const contest = contestOf(named.tournament);
  const numberOf = (seed: number): number => named.entrants[seed]?.number as number;
  for (const [round, matches] of contest.rounds.entries()) {
    yield matches.map((match) => {
      const [first, second] = match.entrants;
      const finished = isOver(contest, match);
      const isScoringBye = second === null && contest.format === "swiss";
      return {
        round: round + 1,
        entrants: [numberOf(first), second === null ? null : numberOf(second)] as const,
        points: isScoringBye ? ([contest.gamesPerPairing, 0] as const) : pointsOf(match),
        games: match.legs.flatMap(({ gameId }) => gameId ?? []),
        finished,
        winner:
          finished && contest.format === "knockout"
            ? numberOf(winnerOf(match, contest.gamesPerPairing))
            : undefined,
      };
    });
  }
}

/** @returns The rows of the standings, best first. */
export function standingRows({
  tournament,
  entrants,
}: NamedTournament): StandingsJson["standings"] {
  return standingsOf(contestOf(tournament)).map(({ rank, entrant, ...score }) => ({
    rank,
    ...whoJson(entrants[entrant] as NamedTournament["entrants"][number]),
    ...score,
  }));
}

function whoJson({
  number,
  name,
  playerId,
  username,
  leftAt,
}: NamedTournament["entrants"][number]): TournamentJson["entrants"][number] {
  return { entrant: number, name, player: playerId, username, withdrawn: leftAt !== null };
}
