import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import {
  ADMIN_TOKEN,
  expectProblem,
  ownServer,
  serverWithTime,
  TestServer,
} from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { costlyRules, fillingMoves } from "../../support/costly-games.ts";
import { onPostgresql } from "../../support/databases.ts";
import { erased, everyRow, fileText, PATIENCE } from "../../support/erasure.ts";
import { everyReply, isRead } from "../../support/every-reply.ts";
import { MARKERS, markersIn, writeEverywhere } from "../../support/markers.ts";
import { CONTEST } from "../../support/tournaments.ts";

vi.setConfig({ testTimeout: 180_000 });

const ENVIRONMENT = { ADMIN_TOKEN, RATE_LIMIT: "0" };
const DAY_MS = 24 * 60 * 60_000;
/** On PostgreSQL a finished game is packed after this long, and only then erased. */
const UNTIL_PACKED_MS = 16_000;

const leave = async (api, { token }) =>
  expect((await api.send("DELETE", "/v1/me", { token })).status).toBe(204);
const rename = (api, { token }, username) =>
  api.send("PATCH", "/v1/me", { token, body: { username } });
const namesIn = ({ players }) => players.map(({ name }) => name);

/** Waits until no row has a marker. Time is put forward meanwhile, so that games are packed. */
async function expectNoMarkers(api, pass) {
  const marked = async () => {
    await pass(UNTIL_PACKED_MS / 4);
    return (await everyRow(api)).filter((row) => row.match(MARKERS));
  };
  await expect.poll(marked, PATIENCE).toEqual([]);
  if (onPostgresql) return;
  const log = () => readFileSync(`${api.database.path}-wal`, "latin1");
  await expect.poll(() => log().match(MARKERS), PATIENCE).toBeNull();
  expect((await fileText(api)).match(MARKERS)).toBeNull();
}

it("hides a player's words at once, and then takes them out of every row and of the file", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [author, other, third] = [
    await api.player("markerformer"),
    await api.player("other"),
    await api.player(),
  ];
  await rename(api, author, "markerusername");
  for (const { token } of [author, other]) await api.get("/v1/games?scope=mine&name=x", token);
  const world = await writeEverywhere(api, author, other, third);
  await api.get("/v1/games?name=x");
  const stored = (await everyRow(api)).join().match(MARKERS);
  expect(stored).toEqual(expect.arrayContaining(writeEverywhere.toString().match(MARKERS)));
  expect(stored).toContain("MARKERTAG");

  const held = vi.spyOn(api.server.features.games.eraser, "eraseSome");
  held.mockResolvedValue({ found: 1, erased: 0 });
  await leave(api, author);
  const early = await Promise.all(world.subjects.games.map((id) => api.read({ id })));
  held.mockRestore();
  expect(JSON.stringify(early)).not.toMatch(MARKERS);
  expectProblem(await api.get("/v1/me", author.token), 403, "token_invalid");
  expectProblem(await api.get(`/v1/players/${author.playerId}`), 404, "not_found");

  await expectNoMarkers(api, pass);
  const owned = async () =>
    (await everyRow(api))
      .filter((row) => row.includes(`"playerId":"${author.playerId}"`))
      .filter((row) => !/^(Entrant|Erasure|HeldUsername|PackedLog) /.test(row));
  await expect.poll(owned, PATIENCE).toEqual([]);
  const replies = await everyReply(api.url, other.token, world, isRead);
  expect(markersIn(replies)).toEqual([]);
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
  expect(await api.read(world.joined)).toMatchObject({
    tag: "kept tag",
    players: [{ name: "kept name", username: "other" }, { name: "Yellow" }],
  });
});

it("resigns, calls off and deletes games, and leaves opponents theirs", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [alice, bob, carol] = [
    await api.player("alice"),
    await api.player("bob"),
    await api.player("carol"),
  ];
  const reserved = ({ playerId }) => ({ control: "open", player: playerId });
  const create = ({ token }, players, more = {}) =>
    api.create({ kind: "connect-four", players, ...more }, token);
  const [rated] = await api.begin(
    await api.pair(bob, alice, { rated: true, visibility: "public" }),
  );
  const asked = await create(bob, [{}, reserved(alice)]);
  const arranged = await create(alice, [reserved(bob), reserved(carol)], { tag: "pairing" });
  for (const { token } of [bob, carol]) await api.act({ ...arranged, token }, "join");
  const alone = [
    await create(alice, [{}, {}]),
    await create(alice, [{}, { control: "bot" }], { rated: true }),
    await create(alice, [{}, reserved(bob)]),
    (await api.post("/v1/imports", alice.token, "f5")).body.games[0],
  ];

  await new Flipdrop(api.url, { token: alice.token }).me.delete();
  await erased(api, alice);

  for (const { id } of alone) expectProblem(await api.get(`/v1/games/${id}`), 404, "not_found");
  expect((await api.read(asked)).result.reason).toBe("aborted");
  const game = await api.read(rated);
  expect(game).toMatchObject({ ply: 2, result: { winner: 0, reason: "resignation" } });
  expect(namesIn(game)).toEqual(["bob", "Yellow"]);
  expect(game.players.map(({ rating }) => rating)).toEqual([1500, undefined]);
  const { events } = (await api.get(`/v1/games/${rated.id}/events`)).body;
  expect(events.map(({ type }) => type).slice(-2)).toEqual(["resigned", "erased"]);
  const profile = (await api.get("/v1/players/bob")).body;
  expect([profile.record.wins, profile.ratings["connect-four"].games]).toEqual([1, 1]);
  for (const query of ["", "player=bob", "name=bob", "scope=mine&rated=true"])
    expect((await api.get(`/v1/games?${query}`, bob.token)).body.games, query).toMatchObject([
      { id: rated.id },
    ]);
  const exported = await api.get(`/v1/games/${rated.id}/export?format=json`);
  expect((await api.post("/v1/imports", carol.token, exported.text)).body.rejected).toEqual([]);
  expectProblem(await api.act(rated, "rematch"), 409, "not_allowed", /has left/);
  expect((await api.play({ ...arranged, token: bob.token }, "4")).tag).toBeUndefined();

  // A game goes with the last of its players.
  await leave(api, bob);
  await erased(api, bob);
  expectProblem(await api.get(`/v1/games/${rated.id}`), 404, "not_found");
  expect((await api.read(arranged)).result).toMatchObject({ winner: 1, reason: "resignation" });
});

it("erases a name on a later page of a long log, and one that a rematch's joiner has replaced", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [author, bob, carol] = [await api.player(), await api.player(), await api.player()];
  const players = [{}, { control: "open" }];
  const request = { kind: "connect-four", rules: costlyRules(0), moves: fillingMoves(120) };
  const long = await api.create({ ...request, players }, bob.token);
  await api.act({ ...long, ...author }, "join", { name: "markerlate" });
  const { board } = (await api.act(long, "resign")).body;

  const seats = [{ control: "open" }, { control: "open", name: "markerquoted" }];
  const first = await api.create({ kind: "othello", players: seats }, author.token);
  for (const player of [bob, carol]) await api.act({ ...first, ...player }, "join");
  await api.act({ ...first, ...bob }, "resign");
  const rematch = (await api.act({ ...first, ...bob }, "rematch")).body;
  await api.act({ ...rematch, ...carol }, "join", { name: "Carol" });

  await leave(api, author);
  await expectNoMarkers(api, pass);
  await api.restart();
  expect(await api.read(long)).toMatchObject({ board, ply: 120, result: { winner: 1 } });
  expect(namesIn(await api.read(rematch))).toEqual(["Carol", "White"]);
});

it("withdraws the player, cancels their open tournaments, and lets a running one go on", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [alice, bob, carol] = [await api.player("alice"), await api.player(), await api.player()];
  const open = async (organiser, ...entrants) => {
    const settings = { ...CONTEST, entry: "open" };
    const { id } = (await api.post("/v1/tournaments", organiser.token, settings)).body;
    for (const { token } of entrants) await api.post(`/v1/tournaments/${id}/join`, token);
    return id;
  };
  const read = async (id) => (await api.get(`/v1/tournaments/${id}`)).body;
  const [entered, organised, played, running] = [
    await open(bob, alice, bob),
    await open(alice, bob),
    await open(bob, alice, bob),
    await open(alice, bob, carol),
  ];
  await api.post(`/v1/tournaments/${played}/start`, bob.token);
  await api.post(`/v1/tournaments/${running}/start`, alice.token);
  // There are more than one step takes.
  const cancelled = [];
  for (let count = 0; count < 12; count++) {
    cancelled.push(await open(alice));
    await api.post(`/v1/tournaments/${cancelled.at(-1)}/cancel`, alice.token);
  }

  await leave(api, alice);
  await erased(api, alice);

  expect((await read(entered)).entrants).toMatchObject([{ player: bob.playerId }]);
  expect(await read(organised)).toMatchObject({ status: "cancelled", name: "Tournament" });
  await expect.poll(async () => (await read(played)).status, PATIENCE).toBe("finished");
  const { standings } = (await api.get(`/v1/tournaments/${played}/standings`)).body;
  expect(standings).toMatchObject([{ player: bob.playerId }, { withdrawn: true, points: 0 }]);
  const { status, playing } = await read(running);
  expect([status, (await api.read({ id: playing[0] })).status]).toEqual(["running", "playing"]);
  const titled = (await everyRow(api)).filter((row) => /^Tournament .*Cup/.test(row));
  expect(titled).toHaveLength(2);
});

it("erases the name of a rated tournament's pool, whose games go on counting there", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [author, bob, carol] = [
    await api.player(),
    await api.player("bob"),
    await api.player("carol"),
  ];
  const settings = {
    ...CONTEST,
    entry: "open",
    rated: true,
    pool: "markerpool",
    gamesPerPairing: 3,
  };
  const clock = { perMove: DAY_MS / 1000 };
  const { id } = (await api.post("/v1/tournaments", author.token, { ...settings, clock })).body;
  for (const { token } of [bob, carol]) await api.post(`/v1/tournaments/${id}/join`, token);
  await api.post(`/v1/tournaments/${id}/start`, author.token);
  const bobWins = async () => {
    const playing = async () => (await api.get(`/v1/tournaments/${id}`)).body.playing;
    await expect.poll(playing).toHaveLength(1);
    const game = await api.read({ id: (await playing())[0] });
    const seats = game.players.map(({ player }) => ({
      id: game.id,
      ...(player === bob.playerId ? bob : carol),
    }));
    await api.begin(seats);
    await api.act({ id: game.id, ...carol }, "resign");
    return (await api.get(`/v1/games/${game.id}`, bob.token)).body;
  };
  expect((await bobWins()).pool).toBe("markerpool");

  // The second game is in play, and the third has not been made.
  await leave(api, author);
  await expectNoMarkers(api, pass);
  for (const _ of ["second", "third"]) expect((await bobWins()).pool).toBeUndefined();

  expect((await api.get(`/v1/tournaments/${id}`, bob.token)).body.pool).toBeUndefined();
  const table = async (query) => (await api.get(`/v1/leaderboard?kind=connect-four${query}`)).body;
  expect((await table("&pool=MarkerPool")).players).toMatchObject([
    { username: "bob", wins: 3 },
    { username: "carol", losses: 3 },
  ]);
  expect((await api.get("/v1/me", bob.token)).body.ratings["connect-four"].games).toBe(0);
});

it("erases what a request under way stores afterwards, and then stops looking", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const author = await api.player();
  await leave(api, author);
  await erased(api, author);

  const { games, players } = api.server.features;
  const caller = { role: "player", ...author } as const;
  await games.creator.create(caller, { kind: "othello", tag: "markerlate" }, "");
  await expect(players.update(caller, { username: "markerlate" })).rejects.toThrow();
  await expectNoMarkers(api, pass);
  const queued = async () => {
    await pass(DAY_MS);
    return api.server.platform.database.query(({ erasure }) => erasure.count());
  };
  await expect.poll(queued, PATIENCE).toBe(0);
});

it("keeps a username that is given up from others for a year", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [north, south, other] = [
    await api.player("North"),
    await api.player("South"),
    await api.player(),
  ];
  for (const username of ["east", "north", "NORTH", "west"])
    expect((await rename(api, north, username)).status).toBe(200);
  await leave(api, south);

  await pass(364 * DAY_MS);
  for (const username of ["north", "East", "south"])
    expectProblem(await rename(api, other, username), 409, "name_taken");
  await pass(2 * DAY_MS);
  for (const username of ["north", "East", "south"])
    expect((await rename(api, other, username)).status).toBe(200);
});

it("lets nobody keep more than five usernames that they have given up", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [player, other] = [await api.player("name0"), await api.player()];
  for (const username of ["name1", "name2", "name3", "name4", "name5"])
    expect((await rename(api, player, username)).status).toBe(200);

  expectProblem(await rename(api, player, "name6"), 409, "not_allowed", /5 usernames/);
  expect((await api.get("/v1/me", player.token)).body.username).toBe("name5");
  expect((await rename(api, other, "name6")).status).toBe(200);
  for (const username of ["NAME5", "name0", "name3"])
    expect((await rename(api, player, username)).status).toBe(200);
  // A refusal must not have freed the name that it was about.
  for (const _ of [1, 2]) expectProblem(await rename(api, other, "name5"), 409, "name_taken");
  await pass(366 * DAY_MS);
  expect((await rename(api, player, "name7")).status).toBe(200);
});

it("has the client tell a lost reply from a token that was revoked", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [gone, kept] = [await api.player(), await api.player()];
  const deleteAfter = ({ token }, meanwhile) => {
    const send = async (url, init) => {
      if (init.method === "DELETE") await meanwhile();
      return fetch(url, init);
    };
    return new Flipdrop(api.url, { token, fetch: send }).me.delete();
  };
  await deleteAfter(gone, () => leave(api, gone));

  const { body: device } = await api.post("/v1/me/tokens", kept.token);
  const revoke = () => api.send("DELETE", `/v1/me/tokens/${device.id}`, kept);
  await expect(deleteAfter(device, revoke)).rejects.toMatchObject({ code: "token_invalid" });
  expect((await api.get("/v1/me", kept.token)).status).toBe(200);
});

it("lets the operator delete a player, once and for good", async () => {
  const api = await ownServer(ENVIRONMENT);
  const [alice, bob] = [await api.player("alice"), await api.player()];
  const { admin } = new Flipdrop(api.url, { token: ADMIN_TOKEN });
  await admin.ban(bob.playerId);
  await admin.deletePlayer(bob.playerId);
  expectProblem(await api.get("/v1/me", bob.token), 403, "token_invalid");

  const request = { token: ADMIN_TOKEN, headers: { "idempotency-key": "once" } };
  for (const _ of ["first try", "retry"])
    expect((await api.send("DELETE", "/v1/admin/players/alice", request)).status).toBe(204);
  const path = `/v1/admin/players/${alice.playerId}`;
  expectProblem(await api.send("DELETE", path, { token: ADMIN_TOKEN }), 404, "not_found");
  for (const action of ["tokens", "unban"])
    expectProblem(await api.post(`${path}/${action}`, ADMIN_TOKEN), 404, "not_found");
});

it("deletes an app's user, whose id is then a new player's", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const app = await newApp(api);
  const user = { user: "markeruser", name: "markername" };
  const kept = { rated: true, pool: "club", metadata: { room: 7 } };
  const shared = await app.finish({ user: "bob", name: "Bob" }, user, kept);
  const alone = await app.start(user, { control: "bot" }, { metadata: "markerdata" });
  const session = await app.session(user.user);
  const { playerId } = (await app.get(user.user, "/v1/me")).body;
  const stream = await fetch(`${api.url}/v1/me/events`, {
    headers: {
      accept: "text/event-stream",
      authorization: `Bearer ${app.key}`,
      "flipdrop-user": user.user,
    },
  });

  expect((await app.send("DELETE", user.user, "/v1/me")).status).toBe(204);
  // The stream ends, and does not bring the user back.
  await stream.text();
  expectProblem(await api.post(`/v1/games/${alone.id}/resign`, session), 403, "token_invalid");
  await expectNoMarkers(api, pass);

  expectProblem(await app.get(null, `/v1/games/${alone.id}`), 404, "not_found");
  const game = (await app.get(null, `/v1/games/${shared.id}`)).body;
  expect([game.metadata, namesIn(game)]).toEqual([kept.metadata, ["Bob", "Yellow"]]);
  expect(game.players.map((player) => player.user)).toEqual(["bob", undefined]);
  expect((await app.get(user.user, "/v1/me")).body.playerId).not.toBe(playerId);
});

it("deletes the users of an app that is removed, and no other app's", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [app, other] = [await newApp(api), await newApp(api)];
  const { id } = await app.finish({ user: "markerann", name: "markername" }, "markerbob");
  const kept = await other.start("ann", "bob");
  const operator = { token: ADMIN_TOKEN };

  const asPlayer = await api.send("DELETE", `/v1/admin/players/${app.id}`, operator);
  expectProblem(asPlayer, 409, "not_allowed", /an app/);
  await api.send("DELETE", `/v1/admin/apps/${app.id}`, operator);
  await expectNoMarkers(api, pass);
  await expect.poll(async () => (await api.get(`/v1/games/${id}`)).status, PATIENCE).toBe(404);
  expect((await api.read(kept)).status).toBe("playing");
});

it.runIf(onPostgresql)("lets no other server store the words again from its memory", async () => {
  const { server: first, pass } = await serverWithTime(ENVIRONMENT);
  const { database, surroundings } = first;
  const second = await Object.assign(new TestServer(ENVIRONMENT, surroundings), {
    database,
  }).start();
  onTestFinished(() => second.server.close());
  const [author, bob, carol] = [await first.player(), await first.player(), await first.player()];
  const players = ["markerone", "markertwo"].map((name) => ({ control: "open", name }));
  const game = await first.create({ kind: "othello", tag: "markertag", players }, author.token);
  for (const player of [bob, carol]) await second.act({ ...game, ...player }, "join");
  // Only the first server erases.
  vi.spyOn(second.server.features.games.eraser, "eraseSome").mockResolvedValue({
    found: 1,
    erased: 0,
  });

  await leave(first, author);
  await erased(first, author);
  await second.act({ ...game, ...bob }, "resign");
  expect((await second.act({ ...game, ...bob }, "rematch")).status).toBe(201);
  const logs = (await everyRow(first)).filter((row) => /^(Event|PackedLog) /.test(row));
  expect(logs.join()).not.toMatch(MARKERS);
  expectProblem(await second.get("/v1/me", author.token), 403, "token_invalid");
  await expectNoMarkers(first, pass);
});
