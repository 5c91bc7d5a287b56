// Apps are sealed from each other, and from ordinary players.
import { beforeAll, expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { operations } from "../../support/contract.ts";
import { CONTEST } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const [ANN, BOB, POOL, METADATA] = ["secret-ann", "secret-bob", "secret-pool", "secret-metadata"];

let [app, rival, player, game, cup] = [];

beforeAll(async () => {
  [app, rival, player] = [await newApp(api), await newApp(api), await api.player("outsider")];
  game = await app.finish(ANN, BOB, { rated: true, pool: POOL, metadata: METADATA });
  cup = (
    await app.post(null, "/v1/tournaments", { ...CONTEST, entry: "open", rated: true, pool: POOL })
  ).body;
  for (const user of [ANN, BOB]) await app.post(user, `/v1/tournaments/${cup.id}/join`);
  await app.post(null, `/v1/tournaments/${cup.id}/start`);
});

/** The queries to try on a route, besides each of its formats. */
const QUERIES = {
  listGames: ["", "scope=mine", "scope=app", `scope=app&user=${ANN}`, "rated=true"],
  listTournaments: ["", "scope=mine"],
  getLeaderboard: ["kind=connect-four", `kind=connect-four&pool=${POOL}`],
  explore: ["kind=connect-four", "kind=connect-four&scope=mine"],
  analyseGame: ["timeMs=1"],
  review: ["timeMs=1"],
};

/** Every reply to a GET of the API about the app's game, tournament and user. A stream gives its first event. */
async function everythingFor(headers) {
  const texts = [];
  for (const { method, path, operationId, parameters = [] } of operations) {
    if (method.toUpperCase() !== "GET" || !path.startsWith("/v1")) continue;
    const ids = { tournaments: cup.id, players: game.players[0].player, admin: app.id };
    const url = api.url + path.replace("{id}", ids[path.split("/")[2]] ?? game.id);
    const formats = parameters.find(({ name }) => name === "format")?.schema.enum ?? [];
    const queries = QUERIES[operationId] ?? [
      operationId === "watchGames" ? `games=${game.id}` : "",
    ];
    for (const query of queries) {
      for (const format of ["", ...formats.map((name) => `&format=${name}`)]) {
        const reply = await fetch(`${url}?${query}${format}`, { headers });
        let text = "";
        for await (const part of reply.body?.pipeThrough(new TextDecoderStream()) ?? []) {
          text += part;
          if (/^data: .*\n\n/m.test(text)) break;
        }
        texts.push(text);
      }
    }
  }
  return texts.join("\n");
}

const bearer = (token) => ({ authorization: `Bearer ${token}` });

it("shows its user ids, metadata and pools to its own key, and never the key itself", async () => {
  const seen = await everythingFor(bearer(app.key));
  for (const secret of [ANN, BOB, POOL, METADATA]) expect(seen).toContain(secret);
  const made = [
    await app.post(ANN, "/v1/games", { kind: "othello" }),
    await app.post(ANN, "/v1/imports", "f5d6"),
    await app.post(ANN, "/v1/tournaments", CONTEST),
    await app.post(ANN, `/v1/tournaments/${cup.id}/join`),
    await app.post(ANN, `/v1/games/${(await app.start(BOB, { control: "open" })).id}/join`),
  ];
  expect(made.map(({ body }) => body.token)).toEqual(Array(5).fill(""));
  expect(seen).not.toContain(app.key);
});

it.each([
  ["a stranger", async () => ({})],
  ["a player", async () => bearer(player.token)],
  ["another app", async () => bearer(rival.key)],
  [
    "another app's user of the same id",
    async () => ({ ...bearer(rival.key), "flipdrop-user": ANN }),
  ],
  ["another app's session", async () => bearer(await rival.session(ANN))],
  ["a session of its own that is not in the game", async () => bearer(await app.session("cat"))],
])("shows none of them to %s", async (_who, headersOf) => {
  const seen = await everythingFor(await headersOf());
  expect(seen).toContain(game.id);
  expect(seen).not.toContain("secret-");
});

it("shows a session in the game its pool alone", async () => {
  const seen = await everythingFor(bearer(await app.session(ANN)));
  expect(new Set(seen.match(/secret-\w+/g))).toEqual(new Set([POOL]));
});

it("does not give a reply that was made for the key to the next reader", async () => {
  const path = `/v1/games/${game.id}`;
  const { etag } = (await app.get(ANN, path)).headers;
  const reply = await api.get(path, await app.session(ANN), { "if-none-match": etag });
  expect(reply.status).toBe(200);
  expect(reply.text).not.toContain(METADATA);
});

it("has users who play only each other", async () => {
  const open = { kind: "othello", players: [{}, { control: "open" }] };
  const [ours, theirs] = [
    (await app.post(ANN, "/v1/games", open)).body,
    await api.create(open, player.token),
  ];
  const [ownCup, theirCup] = [
    (await app.post(ANN, "/v1/tournaments", { ...CONTEST, entry: "open" })).body,
    (await api.post("/v1/tournaments", player.token, { ...CONTEST, entry: "open" })).body,
  ];
  for (const reply of [
    await api.post(`/v1/games/${ours.id}/join`),
    await api.post(`/v1/games/${ours.id}/join`, player.token),
    await rival.post(ANN, `/v1/games/${ours.id}/join`),
    await app.post(BOB, `/v1/games/${theirs.id}/join`),
    await api.post(`/v1/tournaments/${ownCup.id}/join`, player.token),
    await rival.post(ANN, `/v1/tournaments/${ownCup.id}/join`),
    await app.post(BOB, `/v1/tournaments/${theirCup.id}/join`),
  ])
    expectProblem(reply, 403, "forbidden", /only each other/);

  const against = (id) => ({ kind: "othello", players: [{}, { control: "open", player: id }] });
  for (const reply of [
    await api.post("/v1/games", player.token, against(ours.playerId)),
    await rival.post(ANN, "/v1/games", against(ours.playerId)),
    await app.post(ANN, "/v1/games", against("outsider")),
    await app.post(ANN, "/v1/games", against(app.id)),
  ])
    expectProblem(reply, 400, "invalid_request", /No player has that id/);
  expect((await app.post(BOB, "/v1/games", against(ours.playerId))).status).toBe(201);
  expectProblem(await api.get(`/v1/players/${ours.playerId}`), 404, "not_found");
  expect((await app.get(null, `/v1/players/${ours.playerId}`)).status).toBe(200);
  expect((await app.post(null, `/v1/tournaments/${ownCup.id}/cancel`)).status).toBe(200);
});

it("makes nothing public", async () => {
  for (const reply of [
    await app.post(ANN, "/v1/games", { kind: "othello", visibility: "public" }),
    await app.post(ANN, "/v1/imports?visibility=public", "f5d6"),
    await app.post(null, "/v1/tournaments", { ...CONTEST, visibility: "public" }),
  ])
    expectProblem(reply, 400, "invalid_request", /no public list/);
});

it.each([{ pool: "class" }, { metadata: 1 }, { players: [{}, { user: ANN }] }])(
  "keeps %j from an ordinary player's game",
  async (fields) => {
    const reply = await api.post("/v1/games", player.token, { kind: "othello", ...fields });
    expectProblem(reply, 400, "invalid_request", /Only an app's key/);
  },
);
