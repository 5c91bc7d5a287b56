// Every route of the OpenAPI document, as each sort of caller. A route without a row fails.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { newApp } from "../support/apps.ts";
import { operations } from "../support/contract.ts";
import { OTHELLO } from "../support/engine.ts";
import { TERMS } from "../support/seeks.ts";
import { CONTEST } from "../support/tournaments.ts";

const OK = "2xx";

/**
 * The owner of a route's subject is an ordinary player, or else an app's user. The revoked token was the
 * owner's, and the banned player is the owner.
 */
const CALLERS = [
  "stranger",
  "another player",
  "revoked token",
  "banned player",
  "operator",
  "owner",
];
const APP_CALLERS = [
  "another app's key",
  "another app's user",
  "owner's session",
  "owner's expired session",
  "owner's app",
  "owner",
];

/** What each of `CALLERS` gets, and then each of `APP_CALLERS`. */
const OPEN = [
  [OK, OK, OK, 403, OK, OK],
  [OK, OK, OK, OK, OK, OK],
];
const OPEN_WRITE = [OPEN[0], [OK, OK, 403, OK, OK, OK]];
const MONITORING = [[OK, OK, OK, OK, OK, OK], OPEN[1]];
const NEW_OR_KNOWN_PLAYER = [
  [OK, OK, 403, 403, 403, OK],
  [403, OK, 403, 403, 403, OK],
];
const CREATOR = [NEW_OR_KNOWN_PLAYER[0], [OK, OK, 403, 403, OK, OK]];
const JOINER = [NEW_OR_KNOWN_PLAYER[0], [403, 403, 403, 403, 403, OK]];
const ANY_PLAYER = [[401, OK, 403, 403, 403, OK], NEW_OR_KNOWN_PLAYER[1]];
const NO_APP = [403, 403, 403, 403, 403, 403];
const ORDINARY_PLAYER = [ANY_PLAYER[0], NO_APP];
const OWNER = [[401, 403, 403, 403, 403, OK], JOINER[1]];
const SEATED = [OWNER[0], [403, 403, OK, 403, 403, OK]];
const ORGANISER = [
  [401, 403, 403, 403, OK, OK],
  [403, 403, 403, 403, OK, OK],
];
const OPERATOR = [[401, 403, 403, 403, OK, 403], NO_APP];
const ANY_APP = [[401, 403, 403, 403, 403, 403], CREATOR[1]];

let aheadMs = 0;
const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" }, { now: () => Date.now() + aheadMs });
const post = ({ token, headers }, path, body?) => api.post(path, token, body, headers);

const game =
  (more = {}) =>
  async (owner) => ({ id: (await post(owner, "/v1/games", { kind: "othello", ...more })).body.id });
const finished = game({ moves: OTHELLO.shortest });
const waiting = game({ players: [{}, { control: "open" }] });
const somebody = async () => ({ id: (await api.player()).playerId });
const someApp = async () => ({ id: (await newApp(api)).id });
let usernames = 0;

/** One that the owner organises and has joined, with a bot as its entrant 2. */
async function tournament(owner) {
  const { id } = (await post(owner, "/v1/tournaments", { ...CONTEST, entry: "open" })).body;
  await post(owner, `/v1/tournaments/${id}/join`);
  await post(owner, `/v1/tournaments/${id}/entrants`, { level: 1 });
  return { id, part: 2 };
}

async function tournamentGame(owner) {
  const { id } = await tournament(owner);
  return { id, part: (await post(owner, `/v1/tournaments/${id}/start`)).body.playing[0] };
}

/** A Swiss of two on real boards, whose first round is paired. */
async function clubEvening(owner) {
  const settings = { ...CONTEST, format: "swiss", venue: "board" };
  const { id } = (await post(owner, "/v1/tournaments", settings)).body;
  for (const name of ["A", "B"]) await post(owner, `/v1/tournaments/${id}/entrants`, { name });
  await post(owner, `/v1/tournaments/${id}/start`);
  return { id, part: 1 };
}

async function unpairedEvening(owner) {
  const { id } = await clubEvening(owner);
  await api.send("DELETE", `/v1/tournaments/${id}/rounds/1`, owner);
  return { id };
}

/** By `operationId`: the outcomes, and what makes the request's subject for its owner. */
const ROWS = {
  createToken: [OPEN_WRITE],
  createGame: [
    CREATOR,
    async () => ({
      body: { kind: "othello", players: [{ control: "open" }, { control: "open" }] },
    }),
  ],
  joinGame: [JOINER, game({ players: [{ control: "open" }, { control: "open" }] })],
  importFile: [NEW_OR_KNOWN_PLAYER, async () => ({ body: "f5" })],
  listGames: [OPEN],
  listKinds: [OPEN],
  seek: [ANY_PLAYER, async () => ({ query: "wait=0", body: TERMS })],
  listSeeks: [OPEN],
  getGame: [OPEN, game()],
  getBoard: [OPEN, game()],
  listMoves: [OPEN, game()],
  listEvents: [OPEN, game()],
  exportGame: [OPEN, game()],
  watchGames: [OPEN, async (owner) => ({ query: `games=${(await game()(owner)).id}` })],
  move: [SEATED, game(), { move: "d3" }],
  pass: [SEATED, game({ moves: OTHELLO.blackMustPass })],
  resign: [SEATED, game()],
  draw: [SEATED, game(), { action: "offer" }],
  takeback: [SEATED, game({ moves: "d3" }), { action: "offer" }],
  listInvites: [OWNER, game({ players: [{}, { control: "invite" }] })],
  abort: [OWNER, waiting],
  rematch: [OWNER, finished],
  deleteGame: [[OWNER[0], ORGANISER[1]], game()],
  analyse: [OPEN_WRITE, async () => ({ body: { kind: "othello", timeMs: 1 } })],
  analyseGame: [OPEN, async (owner) => ({ ...(await game()(owner)), query: "timeMs=1" })],
  review: [OPEN, async (owner) => ({ ...(await finished(owner)), query: "timeMs=1" })],
  listImports: [ANY_PLAYER],
  listOwnImports: [ANY_PLAYER],
  undoImport: [
    [
      [401, 404, 403, 403, 403, OK],
      [403, 404, 403, 403, 403, OK],
    ],
    async (owner) => ({ part: (await post(owner, "/v1/imports", "f5")).body.importId }),
  ],
  explore: [OPEN, async () => ({ query: "kind=othello" })],
  exportGames: [[ANY_PLAYER[0], CREATOR[1]]],
  getMe: [ANY_PLAYER],
  setUsername: [ORDINARY_PLAYER, async () => ({ body: { username: `name${++usernames}` } })],
  deleteMe: [ANY_PLAYER],
  listTokens: [ANY_PLAYER],
  addToken: [ORDINARY_PLAYER],
  revokeToken: [
    [[401, 404, 403, 403, 403, OK], NO_APP],
    async (owner) => ({ id: (await post(owner, "/v1/me/tokens")).body.id }),
  ],
  createSignInCode: [ORDINARY_PLAYER],
  signIn: [
    // The owner's code dies with the token that asked for it. An app's user can get none.
    [[OK, OK, 403, 403, OK, OK], NO_APP],
    async (owner) => ({
      body: { code: (await post(owner, "/v1/me/sign-in-codes")).body.code ?? "none" },
    }),
  ],
  exchangeCookie: [OPEN_WRITE],
  listMyEvents: [ANY_PLAYER],
  getPlayer: [
    [
      [OK, OK, OK, 403, OK, OK],
      [404, 404, 404, 404, OK, OK],
    ],
    async (owner) => (owner.app ? { id: owner.playerId } : somebody()),
  ],
  getLeaderboard: [OPEN, async () => ({ query: "kind=othello" })],
  createTournament: [CREATOR, async () => ({ body: CONTEST })],
  joinTournament: [JOINER, tournament],
  withdraw: [OWNER, tournament],
  addBot: [ORGANISER, tournament, { level: 1 }],
  removeEntrant: [ORGANISER, tournament],
  startTournament: [ORGANISER, tournament],
  cancelTournament: [ORGANISER, tournament],
  deleteTournament: [ORGANISER, tournament],
  ruleOnGame: [ORGANISER, tournamentGame, { winner: 0 }],
  changeTournament: [ORGANISER, clubEvening, { rounds: 2 }],
  changeEntrant: [ORGANISER, clubEvening, { name: "C" }],
  pairRound: [ORGANISER, unpairedEvening],
  takeBackRound: [ORGANISER, clubEvening],
  swapEntrants: [ORGANISER, clubEvening, { entrants: [1, 2] }],
  enterResult: [ORGANISER, clubEvening, { winner: 0 }],
  clearResult: [ORGANISER, clubEvening],
  getRound: [OPEN, clubEvening],
  listTournaments: [OPEN],
  getTournament: [OPEN, tournament],
  followTournament: [OPEN, tournament],
  getStandings: [OPEN, tournament],
  listTournamentGames: [OPEN, tournament],
  exportTournament: [OPEN, tournament],
  getStats: [OPERATOR],
  listPlayers: [OPERATOR],
  getPlayerDetails: [OPERATOR, somebody],
  resetPlayer: [OPERATOR, somebody, { ratings: true }],
  prune: [OPERATOR, async () => ({ body: { idleDays: 1 } })],
  removeGame: [OPERATOR, game()],
  endGame: [OPERATOR, game(), { winner: 0 }],
  ban: [OPERATOR, somebody],
  unban: [OPERATOR, somebody],
  deletePlayer: [OPERATOR, somebody],
  addPlayerToken: [OPERATOR, somebody],
  rebuildSearchIndex: [OPERATOR],
  createApp: [OPERATOR, async () => ({ body: { name: "Chat" } })],
  listApps: [OPERATOR],
  getApp: [OPERATOR, someApp],
  updateApp: [OPERATOR, someApp, { name: "Site" }],
  replaceAppKey: [OPERATOR, someApp],
  removeApp: [OPERATOR, someApp],
  getOwnApp: [ANY_APP],
  listAppEvents: [ANY_APP],
  createSession: [ANY_APP, async () => ({ body: { user: "ann" } })],
  getHealth: [MONITORING],
  getMetrics: [MONITORING],
};

async function appUser() {
  const app = await newApp(api);
  const { playerId } = (await app.get("ann", "/v1/me")).body;
  return { app, playerId, token: app.key, headers: { "flipdrop-user": "ann" } };
}

/** The token that a caller shows, with any other headers. */
async function credentialsOf(caller, owner) {
  switch (caller) {
    case "another player":
      return api.player();
    case "revoked token": {
      const { body: successor } = await api.post("/v1/me/tokens", owner.token);
      await api.send("DELETE", `/v1/me/tokens/${owner.playerId}`, successor);
      return owner;
    }
    case "banned player":
      await api.post(`/v1/admin/players/${owner.playerId}/ban`, ADMIN_TOKEN);
      return owner;
    case "another app's key":
      return { token: (await newApp(api)).key };
    case "another app's user":
      return appUser();
    case "owner's session":
      return { token: await owner.app.session("ann") };
    case "owner's expired session": {
      const token = await owner.app.session("ann", { expiresIn: 1 });
      aheadMs += 1000;
      return { token };
    }
    case "owner's app":
      return { token: owner.token };
    default:
      return { operator: { token: ADMIN_TOKEN }, owner, stranger: {} }[caller];
  }
}

it("has a row for each route, and no other", () => {
  expect(Object.keys(ROWS).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

const cases = operations.flatMap((operation) => [
  { ...operation, callers: CALLERS, column: 0, whose: "a player", newOwner: () => api.player() },
  { ...operation, callers: APP_CALLERS, column: 1, whose: "an app's user", newOwner: appUser },
]);

it.each(cases)(
  "$method $path, for $whose",
  async ({ method, path, operationId, responses, ...sort }) => {
    const [expected, prepare = async () => ({}), usualBody] = ROWS[operationId];
    const outcomes = [];
    for (const caller of sort.callers) {
      const owner = await sort.newOwner();
      const { id, part, query = "", body = usualBody } = await prepare(owner);
      const { token, headers } = await credentialsOf(caller, owner);
      // By fetch, since a stream has no end to wait for.
      const reply = await fetch(
        `${api.url}${path.replace("{id}", id).replace(/\{\w+\}/g, part)}?${query}`,
        {
          method,
          headers: {
            ...headers,
            ...(body && { "content-type": "application/json" }),
            ...(token && { authorization: `Bearer ${token}` }),
          },
          body: typeof body === "object" ? JSON.stringify(body) : body,
        },
      );
      expect(Object.keys(responses)).toContain(String(reply.status));
      outcomes.push([caller, reply.ok ? OK : reply.status]);
      await reply.body?.cancel();
    }
    expect(outcomes).toEqual(
      sort.callers.map((caller, index) => [caller, expected[sort.column][index]]),
    );
  },
);
