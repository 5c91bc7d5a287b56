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

/** Each ruling overturns the one before, so that each makes a new version. */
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
  read("getTournament", "a Swiss of 512 in round 38", ({ swiss }) => swiss.path),
  {
    route: "getTournament",
    what: "500 that wait for the same change",
    senders: SPECTATORS,
    seconds: 5,
    request: (fixtures, index) => {
      const { path, version } = fixtures.swiss;
      return index === SPECTATORS
        ? ruling(fixtures, index)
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
