// Apps are sealed from each other, and from ordinary players.
import { beforeAll, expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { everyReply, isRead } from "../../support/every-reply.ts";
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

/** Every reply about the app's game, tournament and user, as one text. */
async function everythingFor(token?, user?) {
  const subjects = {
    games: [game.id],
    tournaments: [cup.id],
    rounds: [1],
    players: [game.players[0].player],
    apps: [app.id],
  };
  const values = { kind: [game.kind], games: [game.id], timeMs: [1], pool: [POOL], user: [ANN] };
  const replies = await everyReply(api.url, token, { subjects, values }, isRead, user);
  return replies.map(({ text }) => text).join("\n");
}

it("shows its user ids, metadata and pools to its own key, and never the key itself", async () => {
  const seen = await everythingFor(app.key);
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
  ["a stranger", async () => []],
  ["a player", async () => [player.token]],
  ["another app", async () => [rival.key]],
  ["another app's user of the same id", async () => [rival.key, ANN]],
  ["another app's session", async () => [await rival.session(ANN)]],
  ["a session of its own that is not in the game", async () => [await app.session("cat")]],
])("shows none of them to %s", async (_who, credentialsOf) => {
  const seen = await everythingFor(...(await credentialsOf()));
  expect(seen).toContain(game.id);
  expect(seen).not.toContain("secret-");
});

it("shows a session in the game its pool alone", async () => {
  const seen = await everythingFor(await app.session(ANN));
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
