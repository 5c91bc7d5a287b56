// The costliest requests about players: their profiles, tokens and events.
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
import {
  createPlayerFixtures,
  FULL_PAGE,
  type PlayerFixtures,
  VETERAN,
} from "./costly-player-fixtures.ts";

/** How long the server goes on erasing after a deletion has been answered. */
const ERASING_MS = 5000;

const longEvents = ({ beforeLongGames }: PlayerFixtures): Request => ({
  method: "GET",
  path: `/v1/me/events?include=moves&after=${beforeLongGames}`,
});

/** A player may give up only a few usernames, but may take those back without end. */
const rename = (_: PlayerFixtures, index: number): Request => ({
  ...post("/v1/me", { username: `name${index % 3}` }),
  method: "PATCH",
});

const ofOperator = (path: string) => (): Request => ({
  method: "GET",
  path,
  token: OPERATOR_TOKEN,
});

const CASES: readonly CostlyCase<PlayerFixtures>[] = [
  page("getMe", "/v1/me", "rated in each kind"),
  page("getPlayer", `/v1/players/${VETERAN}`, "a full history in each kind"),
  page("getLeaderboard", `/v1/leaderboard?kind=othello&limit=${FULL_PAGE}`, "a full page"),
  page("listTokens", "/v1/me/tokens", "100 with long labels"),
  { route: "setUsername", what: "three names in turn", request: rename },
  { route: "setUsername", what: "200 at once", senders: 200, request: rename },
  {
    route: "addToken",
    what: "from 50 tokens to the limit",
    request: ({ devices }, index) =>
      post("/v1/me/tokens", { label: longLabel(index) }, roundAbout(devices, index).owner),
  },
  {
    route: "revokeToken",
    what: "one of 50",
    request: ({ devices }, index) => {
      const { id, owner } = roundAbout(devices, index);
      return { method: "DELETE", path: `/v1/me/tokens/${id}`, token: owner };
    },
  },
  {
    route: "createSignInCode",
    what: "by the holder of 100 tokens",
    request: () => post("/v1/me/sign-in-codes"),
  },
  {
    route: "signIn",
    what: "from 50 tokens to the limit",
    request: ({ devices }, index) =>
      post("/v1/sign-in", { code: roundAbout(devices, index).code, label: longLabel(index) }, null),
  },
  {
    route: "exchangeCookie",
    what: "with a token, and no cookie yet",
    request: () => post("/v1/cookie/exchange"),
  },
  {
    route: "addPlayerToken",
    what: "ever more, past the limit",
    request: (_, index) =>
      post(`/v1/admin/players/${VETERAN}/tokens`, { label: longLabel(index) }, OPERATOR_TOKEN),
  },
  {
    route: "rebuildSearchIndex",
    what: "again and again",
    request: () => post("/v1/admin/search-index/rebuild", {}, OPERATOR_TOKEN),
  },
  {
    route: "unban",
    what: "in turn with bans, of a player of many games",
    request: (_, index) =>
      post(`/v1/admin/players/${VETERAN}/${index % 2 ? "unban" : "ban"}`, {}, OPERATOR_TOKEN),
  },
  { route: "getStats", what: "as it is", request: ofOperator("/v1/admin/stats") },
  {
    route: "listPlayers",
    what: "a full page, by a part of the name",
    request: ofOperator(`/v1/admin/players?name=iva&limit=${FULL_PAGE}`),
  },
  {
    route: "getPlayerDetails",
    what: "a player of many games",
    request: ofOperator(`/v1/admin/players/${VETERAN}`),
  },
  {
    route: "listGames",
    what: "100 long games, for the operator",
    request: ofOperator(`/v1/games?scope=all&limit=${FULL_PAGE}`),
  },
  {
    route: "resetPlayer",
    what: "the ratings of one player after another",
    request: (_, index) =>
      post(
        `/v1/admin/players/${index === 0 ? VETERAN : `rival${index % FULL_PAGE}`}/reset`,
        { ratings: true },
        OPERATOR_TOKEN,
      ),
  },
  {
    route: "prune",
    what: "a dry run over long games, again and again",
    request: () => post("/v1/admin/prune", { idleDays: 0, dryRun: true }, OPERATOR_TOKEN),
  },
  {
    route: "deleteMe",
    what: "a player of many long games, and again once they are gone",
    aftermathMs: ERASING_MS,
    request: () => ({ method: "DELETE", path: "/v1/me" }),
  },
  {
    route: "deletePlayer",
    what: "a player of many long games, and then their rivals",
    aftermathMs: ERASING_MS,
    request: (_, index) => ({
      method: "DELETE",
      path: `/v1/admin/players/${index === 0 ? VETERAN : `rival${index}`}`,
      token: OPERATOR_TOKEN,
    }),
  },
  { route: "listMyEvents", what: "100 events of games of 143 moves", request: longEvents },
  {
    route: "listMyEvents",
    what: "the same, 200 at once",
    senders: 200,
    seconds: 5,
    request: longEvents,
  },
  {
    route: "listMyEvents",
    what: "500 streams of 200 long games, never read",
    senders: 500,
    seconds: 5,
    request: (fixtures) => ({
      ...longEvents(fixtures),
      headers: { accept: "text/event-stream" },
      manner: "never reads",
    }),
  },
];

/** The cases that need rated players with many tokens. */
export const PLAYER_SUITE: CostlySuite<PlayerFixtures> = {
  createFixtures: createPlayerFixtures,
  cases: CASES,
};
