// Every route of the OpenAPI document, as each sort of caller. A route without a row fails.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { operations } from "../support/contract.ts";
import { OTHELLO } from "../support/engine.ts";
import { CONTEST } from "../support/tournaments.ts";

const CALLERS = [
  "stranger",
  "another player",
  "revoked token",
  "banned player",
  "operator",
  "owner",
];
const OK = "2xx";

/** What each of `CALLERS` gets. The revoked token was the owner's, and the banned player is the owner. */
const OPEN = [OK, OK, OK, 403, OK, OK];
const MONITORING = [OK, OK, OK, OK, OK, OK];
const NEW_OR_KNOWN_PLAYER = [OK, OK, 403, 403, 403, OK];
const ANY_PLAYER = [401, OK, 403, 403, 403, OK];
const OWNER = [401, 403, 403, 403, 403, OK];
const ORGANISER = [401, 403, 403, 403, OK, OK];
const OPERATOR = [401, 403, 403, 403, OK, 403];

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });

const game =
  (more = {}) =>
  async ({ token }) => ({ id: (await api.create({ kind: "othello", ...more }, token)).id });
const finished = game({ moves: OTHELLO.shortest });
const waiting = game({ players: [{}, { control: "open" }] });
const somebody = async () => ({ id: (await api.player()).playerId });
let usernames = 0;

/** One that the owner organises and has joined, with a bot as its entrant 2. */
async function tournament({ token }) {
  const { id } = (await api.post("/v1/tournaments", token, { ...CONTEST, entry: "open" })).body;
  await api.post(`/v1/tournaments/${id}/join`, token);
  await api.post(`/v1/tournaments/${id}/entrants`, token, { level: 1 });
  return { id, part: 2 };
}

async function tournamentGame(owner) {
  const { id } = await tournament(owner);
  return { id, part: (await api.post(`/v1/tournaments/${id}/start`, owner.token)).body.playing[0] };
}

/** By `operationId`: the outcomes, and what makes the request's subject for its owner. */
const ROWS = {
  createToken: [OPEN],
  createGame: [NEW_OR_KNOWN_PLAYER, async () => ({ body: { kind: "othello" } })],
  joinGame: [NEW_OR_KNOWN_PLAYER, game({ players: [{ control: "open" }, { control: "open" }] })],
  importFile: [NEW_OR_KNOWN_PLAYER, async () => ({ body: "f5" })],
  listGames: [OPEN],
  listKinds: [OPEN],
  getGame: [OPEN, game()],
  getBoard: [OPEN, game()],
  listMoves: [OPEN, game()],
  listEvents: [OPEN, game()],
  exportGame: [OPEN, game()],
  watchGames: [OPEN, async (owner) => ({ query: `games=${(await game()(owner)).id}` })],
  move: [OWNER, game(), { move: "d3" }],
  pass: [OWNER, game({ moves: OTHELLO.blackMustPass })],
  resign: [OWNER, game()],
  draw: [OWNER, game(), { action: "offer" }],
  takeback: [OWNER, game({ moves: "d3" }), { action: "offer" }],
  abort: [OWNER, waiting],
  rematch: [OWNER, finished],
  deleteGame: [OWNER, game()],
  analyse: [OPEN, async () => ({ body: { kind: "othello", timeMs: 1 } })],
  analyseGame: [OPEN, async (owner) => ({ ...(await game()(owner)), query: "timeMs=1" })],
  review: [OPEN, async (owner) => ({ ...(await finished(owner)), query: "timeMs=1" })],
  listImports: [ANY_PLAYER],
  listOwnImports: [ANY_PLAYER],
  undoImport: [
    [401, 404, 403, 403, 403, OK],
    async ({ token }) => ({ part: (await api.post("/v1/imports", token, "f5")).body.importId }),
  ],
  explore: [OPEN, async () => ({ query: "kind=othello" })],
  exportGames: [ANY_PLAYER],
  getMe: [ANY_PLAYER],
  setUsername: [ANY_PLAYER, async () => ({ body: { username: `name${++usernames}` } })],
  listTokens: [ANY_PLAYER],
  addToken: [ANY_PLAYER],
  revokeToken: [
    [401, 404, 403, 403, 403, OK],
    async ({ token }) => ({ id: (await api.post("/v1/me/tokens", token)).body.id }),
  ],
  createSignInCode: [ANY_PLAYER],
  signIn: [
    // The owner's code dies with the token that asked for it.
    [OK, OK, 403, 403, OK, OK],
    async ({ token }) => ({
      body: { code: (await api.post("/v1/me/sign-in-codes", token)).body.code },
    }),
  ],
  listMyEvents: [ANY_PLAYER],
  getPlayer: [OPEN, somebody],
  getLeaderboard: [OPEN, async () => ({ query: "kind=othello" })],
  createTournament: [NEW_OR_KNOWN_PLAYER, async () => ({ body: CONTEST })],
  joinTournament: [NEW_OR_KNOWN_PLAYER, tournament],
  withdraw: [OWNER, tournament],
  addBot: [ORGANISER, tournament, { level: 1 }],
  removeEntrant: [ORGANISER, tournament],
  startTournament: [ORGANISER, tournament],
  cancelTournament: [ORGANISER, tournament],
  ruleOnGame: [ORGANISER, tournamentGame, { winner: 0 }],
  listTournaments: [OPEN],
  getTournament: [OPEN, tournament],
  followTournament: [OPEN, tournament],
  getStandings: [OPEN, tournament],
  listTournamentGames: [OPEN, tournament],
  exportTournament: [OPEN, tournament],
  removeGame: [OPERATOR, game()],
  endGame: [OPERATOR, game(), { winner: 0 }],
  ban: [OPERATOR, somebody],
  unban: [OPERATOR, somebody],
  addPlayerToken: [OPERATOR, somebody],
  rebuildSearchIndex: [OPERATOR],
  getHealth: [MONITORING],
  getMetrics: [MONITORING],
};

async function tokenOf(caller, owner) {
  switch (caller) {
    case "another player":
      return (await api.player()).token;
    case "revoked token": {
      const { body: successor } = await api.post("/v1/me/tokens", owner.token);
      await api.send("DELETE", `/v1/me/tokens/${owner.playerId}`, successor);
      return owner.token;
    }
    case "banned player":
      await api.post(`/v1/admin/players/${owner.playerId}/ban`, ADMIN_TOKEN);
      return owner.token;
    default:
      return { operator: ADMIN_TOKEN, owner: owner.token }[caller];
  }
}

it("has a row for each route, and no other", () => {
  expect(Object.keys(ROWS).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

it.each(operations)("$method $path", async ({ method, path, operationId, responses }) => {
  const [expected, prepare = async () => ({}), usualBody] = ROWS[operationId];
  const outcomes = [];
  for (const caller of CALLERS) {
    const owner = await api.player();
    const { id, part, query = "", body = usualBody } = await prepare(owner);
    const token = await tokenOf(caller, owner);
    // By fetch, since a stream has no end to wait for.
    const reply = await fetch(
      `${api.url}${path.replace("{id}", id).replace(/\{\w+\}/, part)}?${query}`,
      {
        method,
        headers: {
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
  expect(outcomes).toEqual(CALLERS.map((caller, index) => [caller, expected[index]]));
});
