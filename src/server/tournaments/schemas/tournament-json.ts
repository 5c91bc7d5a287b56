import { isOver, pointsOf } from "../../../competition/contest.ts";
import { winnerOf } from "../../../competition/knockout.ts";
import { currentRound, roundCount } from "../../../competition/schedule.ts";
import { type Standing, standingsOf } from "../../../competition/standings.ts";
import { timeJson } from "../../platform/http/schemas.ts";
import {
  contestOf,
  type Entrant,
  planOf,
  type Tournament,
  type TournamentHead,
} from "../tournament.ts";
import type { HeadJson, StandingsJson, TournamentJson } from "./tournament.ts";

/** A tournament, with the names that may be shown. */
export interface Named {
  readonly tournament: Tournament;
  readonly name: string;
  /** Those who take part, numbered as its contest numbers them. */
  readonly entrants: readonly (Entrant & { readonly username: string | null })[];
}

/** Many spectators read one version. */
const standingsCache = new WeakMap<Tournament, Standing[]>();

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
    createdAt: timeJson(createdAt),
    finishedAt: finishedAt === null ? null : timeJson(finishedAt),
  };
}

/**
 * @param playing - The ids of its games in play.
 * @returns The tournament as anybody may see it.
 */
export function tournamentJson(named: Named, playing: string[]): TournamentJson {
  const { tournament, name, entrants } = named;
  const { settings, rounds, status } = tournament;
  const standings = standingRows(named);
  return {
    ...headJson({ ...tournament, entrantCount: entrants.length }, name),
    round: Math.min(currentRound(contestOf(tournament)) + 1, rounds.length),
    rounds: status === "finished" ? rounds.length : roundCount(planOf(settings, entrants.length)),
    gamesPlayed: standings.reduce((sum, { games }) => sum + games, 0) / 2,
    entrants: entrants.map((entrant) => ({
      ...whoJson(entrant),
      level: entrant.level ?? undefined,
    })),
    standings,
    playing,
  };
}

/** @returns The standings, with the crosstable. */
export function standingsJson(named: Named): StandingsJson {
  const contest = contestOf(named.tournament);
  const numberOf = (seed: number): number => named.entrants[seed]?.number as number;
  const crosstable = contest.rounds.flatMap((matches, round) =>
    matches.map((match) => {
      const [first, second] = match.entrants;
      const finished = isOver(contest, match);
      const isScoringBye = second === null && contest.format === "swiss";
      return {
        round: round + 1,
        entrants: [numberOf(first), second === null ? null : numberOf(second)] as const,
        points: isScoringBye ? ([contest.gamesPerPairing, 0] as const) : pointsOf(match),
        games: match.legs.flatMap(({ gameId }) => gameId ?? []),
        finished,
        winner: finished && contest.format === "knockout" ? numberOf(winnerOf(match)) : undefined,
      };
    }),
  );
  return { standings: standingRows(named), crosstable };
}

function standingRows({ tournament, entrants }: Named): StandingsJson["standings"] {
  const rows = standingsCache.get(tournament) ?? standingsOf(contestOf(tournament));
  standingsCache.set(tournament, rows);
  return rows.map(({ rank, entrant, ...score }) => ({
    rank,
    ...whoJson(entrants[entrant] as Named["entrants"][number]),
    ...score,
  }));
}

function whoJson({
  number,
  name,
  playerId,
  username,
  leftAt,
}: Named["entrants"][number]): TournamentJson["entrants"][number] {
  return { entrant: number, name, player: playerId, username, withdrawn: leftAt !== null };
}
