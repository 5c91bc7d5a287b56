import { SPREADSHEET_CSV } from "../../../formats/csv.ts";
// Writes a tournament and its standings in the forms that the API sends.

import { stringify } from "csv-stringify/sync";
import type { Format } from "../../../competition/contest.ts";
import { isOver, pointsOf } from "../../../competition/contest.ts";
import { winnerOf } from "../../../competition/knockout.ts";
import { currentRound, gamesInPlay, roundCount } from "../../../competition/schedule.ts";
import { standingsOf } from "../../../competition/standings.ts";
import { crosstableOf } from "../../../competition/standings-table.ts";
import { isoTime } from "../../../formats/files/dates.ts";
import { chunksOf } from "../../platform/paging.ts";
import {
  contestOf,
  type Entrant,
  planOf,
  seeded,
  type Tournament,
  type TournamentHead,
} from "../tournament.ts";
import type { HeadJson, StandingsJson, TournamentJson } from "./tournament.ts";

const SCORE_COLUMNS = ["points", "games", "wins", "draws", "losses", "forfeits", "byes"] as const;
const TIEBREAK_COLUMNS = ["buchholz", "sonnebornBerger"] as const;
const ROWS_PER_PART = 16;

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
    entrants: entrants.map((each) => ({ ...whoJson(each), level: each.level ?? undefined })),
    standings,
    playing: gamesInPlay(contestOf(tournament)).map(({ gameId }) => gameId),
  };
}

/** @returns The crosstable, a round at a time. */
export function* crosstableRounds(named: NamedTournament): Generator<StandingsJson["crosstable"]> {
  const contest = contestOf(named.tournament);
  const numberOf = (seed: number): number => seeded(named.entrants, seed).number;
  for (const [round, matches] of contest.rounds.entries()) {
    yield matches.map((match) => {
      const [first, second] = match.entrants;
      const finished = isOver(contest, match);
      const isScoringBye = second === null && contest.format === "swiss";
      return {
        round: round + 1,
        entrants: [numberOf(first), second === null ? null : numberOf(second)],
        points: isScoringBye ? [contest.gamesPerPairing, 0] : pointsOf(match),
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
export function standingRows(named: NamedTournament): StandingsJson["standings"] {
  return standingsOf(contestOf(named.tournament)).map(({ rank, entrant, ...score }) => ({
    rank,
    ...whoJson(seeded(named.entrants, entrant)),
    ...score,
  }));
}

/** @returns CSV that a spreadsheet opens as it is, in parts. No name in it can become a formula. */
export function* standingsCsv(
  json: StandingsJson,
  format: Format,
  isForApp: boolean,
): Generator<string> {
  const { heads, cellsOf } = crosstableOf(json, format);
  // An app's users have no usernames.
  const who = isForApp ? "user" : "username";
  const columns = ["rank", "name", who, ...SCORE_COLUMNS, ...TIEBREAK_COLUMNS, "withdrawn"];
  yield stringify([[...columns, ...heads]], { ...SPREADSHEET_CSV, bom: true });
  for (const part of chunksOf(json.standings, ROWS_PER_PART)) {
    const rows = part.map((row) => [
      row.rank,
      row.name,
      row[who] ?? "",
      ...SCORE_COLUMNS.map((column) => row[column]),
      ...TIEBREAK_COLUMNS.map((column) => row.tiebreaks[column]),
      row.withdrawn ? "yes" : "",
      ...cellsOf(row.entrant),
    ]);
    yield stringify(rows, SPREADSHEET_CSV);
  }
}

function whoJson(entrant: NamedEntrant): TournamentJson["entrants"][number] {
  const { number, name, playerId, username, user, leftAt } = entrant;
  return { entrant: number, name, player: playerId, username, user, withdrawn: leftAt !== null };
}
