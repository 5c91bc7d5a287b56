// The costliest requests about tournaments.
import { MAX_LEVEL } from "../../src/search/searcher.ts";
import { MAX_ENTRANTS } from "../../src/server/tournaments/limits.ts";
import {
  type CostlyCase,
  type CostlySuite,
  longLabel,
  OPERATOR_TOKEN,
  page,
  post,
  type Request,
  roundAbout,
} from "./costly-case.ts";
import { FULL_PAGE } from "./costly-player-fixtures.ts";
import {
  costlySettings,
  createTournamentFixtures,
  REGULAR,
  type TournamentFixtures,
} from "./costly-tournament-fixtures.ts";

type Case = CostlyCase<TournamentFixtures>;

/** For a request after which the server goes on to begin or end many games. */
const WITH_AFTERMATH = { seconds: 5, aftermathMs: 3000 };
const SPECTATORS = 500;
const TRANSCRIPT = { moves: "f5d6c3d3c4f4f6f3e6e7", score: [40, 24] };

const read = (
  route: string,
  what: string,
  path: (fixtures: TournamentFixtures) => string,
  more: Partial<Case> = {},
): Case => ({
  route,
  what,
  request: (fixtures) => ({ method: "GET", path: path(fixtures) }),
  ...more,
});

const neverRead = (
  route: string,
  what: string,
  senders: number,
  path: (fixtures: TournamentFixtures) => string,
): Case => ({
  route,
  what,
  senders,
  seconds: 5,
  request: (fixtures) => ({ method: "GET", path: path(fixtures), manner: "never reads" }),
});

const sent = (method: string, path: string, body?: object): Request => ({
  ...post(path, body),
  method,
});

const boardOf = (tournament: string, index: number): string =>
  `${tournament}/rounds/1/boards/${(index % (MAX_ENTRANTS / 2)) + 1}`;

const pairOrTakeBack = (tournament: string, index: number): Request =>
  index % 2 === 0
    ? { method: "DELETE", path: `${tournament}/rounds/1` }
    : post(`${tournament}/rounds`);

/** Each ruling overturns the one before, until the game has had all the corrections that it may. */
const ruling = ({ swiss }: TournamentFixtures, index: number): Request =>
  post(`${swiss.path}/games/${swiss.lastGame}/end`, { winner: index % 2 });

const CASES: readonly Case[] = [
  {
    route: "createTournament",
    what: "ever new shapes, 500 long openings",
    seconds: 5,
    request: (_, index) => post("/v1/tournaments", costlySettings(index), null),
  },
  page("listTournaments", `/v1/tournaments?limit=${FULL_PAGE}`, "100 with 500 openings each"),
  {
    route: "joinTournament",
    what: "the last 32 of 512, and again",
    request: ({ nearlyFull, latecomers }, index) =>
      post(`${nearlyFull}/join`, { name: longLabel(index) }, roundAbout(latecomers, index)),
  },
  {
    route: "addBot",
    what: "the last 32 of 512",
    request: ({ nearlyFull }, index) =>
      post(`${nearlyFull}/entrants`, { level: MAX_LEVEL, name: longLabel(index) }),
  },
  {
    route: "startTournament",
    what: "512 entrants, 4,096 games at once",
    ...WITH_AFTERMATH,
    request: ({ ready }, index) => post(`${roundAbout(ready, index)}/start`),
  },
  {
    route: "cancelTournament",
    what: "4,096 games in play",
    ...WITH_AFTERMATH,
    request: ({ crowded }, index) => post(`${roundAbout(crowded, index)}/cancel`),
  },
  {
    route: "deleteTournament",
    what: "full ones, and again once they are gone",
    request: ({ ready }, index) => ({ method: "DELETE", path: roundAbout(ready, index) }),
  },
  {
    route: "removeEntrant",
    what: "one of 512, with 4,096 games in play",
    request: ({ crowded }, index) => ({
      method: "DELETE",
      path: `${crowded[0]}/entrants/${(index % MAX_ENTRANTS) + 1}`,
    }),
  },
  {
    route: "withdraw",
    what: "forfeiting 1,800 games",
    ...WITH_AFTERMATH,
    request: ({ leagues, members }, index) =>
      post(
        `${roundAbout(leagues, index)}/withdraw`,
        {},
        roundAbout(members, Math.floor(index / leagues.length)),
      ),
  },
  {
    route: "ban",
    what: "forfeiting 1,800 games in each of 20 tournaments",
    ...WITH_AFTERMATH,
    request: () => post(`/v1/admin/players/${REGULAR}/ban`, {}, OPERATOR_TOKEN),
  },
  {
    route: "ruleOnGame",
    what: "the last of round 38 of a Swiss of 512",
    ...WITH_AFTERMATH,
    request: ruling,
  },
  {
    route: "changeTournament",
    what: "a Swiss of 512 in round 38",
    request: ({ swiss }, index) => sent("PATCH", swiss.path, { rounds: 38 + (index % 2) }),
  },
  {
    route: "changeEntrant",
    what: "one of a Swiss of 512 in round 38",
    request: ({ swiss }, index) =>
      sent("PATCH", `${swiss.path}/entrants/${(index % MAX_ENTRANTS) + 1}`, { absent: [39] }),
  },
  {
    route: "pairRound",
    what: "149 entrants with 49 rounds ahead, and back",
    seconds: 5,
    request: ({ longEvening }, index) => pairOrTakeBack(longEvening, index),
  },
  {
    route: "takeBackRound",
    what: "4,096 games, and paired again",
    ...WITH_AFTERMATH,
    request: ({ manual }, index) => pairOrTakeBack(manual, index),
  },
  {
    route: "swapEntrants",
    what: "two of 512",
    request: ({ evening }) => post(`${evening}/rounds/1/swap`, { entrants: [1, 2] }),
  },
  {
    route: "enterResult",
    what: "a transcript, in a Swiss of 512",
    request: ({ evening }, index) => sent("PUT", boardOf(evening, index), TRANSCRIPT),
  },
  {
    route: "clearResult",
    what: "a transcript, and entered again",
    request: ({ evening }, index) =>
      index % 2 === 0
        ? sent("PUT", boardOf(evening, index / 2), TRANSCRIPT)
        : { method: "DELETE", path: boardOf(evening, (index - 1) / 2) },
  },
  read("getRound", "256 boards as text", ({ swiss }) => `${swiss.path}/rounds/1?format=text`),
  read("getTournament", "a Swiss of 512 in round 38", ({ swiss }) => swiss.path),
  {
    route: "getTournament",
    what: "500 that wait for the same change",
    senders: SPECTATORS,
    seconds: 5,
    request: (fixtures, index) => {
      const { path, version } = fixtures.swiss;
      return index === SPECTATORS
        ? sent("PATCH", `${path}/entrants/1`, { absent: [] })
        : { method: "GET", path: `${path}?after=${version}&wait=2` };
    },
  },
  neverRead(
    "followTournament",
    "2,000 streams that are never read",
    2000,
    ({ swiss }) => `${swiss.path}/events`,
  ),
  read("getStandings", "a Swiss of 512 in round 38", ({ swiss }) => `${swiss.path}/standings`),
  read("getStandings", "the same as CSV", ({ swiss }) => `${swiss.path}/standings?format=csv`),
  read(
    "getStandings",
    "a round robin of 141 as CSV",
    ({ roundRobin }) => `${roundRobin}/standings?format=csv`,
  ),
  read(
    "getStandings",
    "the same as text",
    ({ roundRobin }) => `${roundRobin}/standings?format=text`,
  ),
  neverRead(
    "getStandings",
    "200 that are never read",
    200,
    ({ swiss }) => `${swiss.path}/standings`,
  ),
  read(
    "listTournamentGames",
    "1,000 of 9,870, with moves",
    ({ roundRobin }) => `${roundRobin}/games?include=moves`,
  ),
  read("exportTournament", "9,870 games", ({ roundRobin }) => `${roundRobin}/export`, {
    seconds: 5,
  }),
  neverRead(
    "exportTournament",
    "200 exports that are never read",
    200,
    ({ swiss }) => `${swiss.path}/export`,
  ),
];

/** The cases that need large tournaments. */
export const TOURNAMENT_SUITE: CostlySuite<TournamentFixtures> = {
  createFixtures: createTournamentFixtures,
  cases: CASES,
};
