// What an app does with its key and its own ids for its users, and no other state.
import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, useServer } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { CONTEST } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, SIGNUP: "closed" });

describe("a user", () => {
  it.each(["42", "Ann Lee", "a/b?c%20+", "客😀", "\0", " ", "😀".repeat(200)])(
    "with the id %j is one player, in a header and in a seat",
    async (user) => {
      const app = await newApp(api);
      const { playerId } = (await app.get(user, "/v1/me")).body;
      const game = await app.start(user, "other");
      expect(game.players[0]).toMatchObject({ user, player: playerId, joined: true });
      expect((await app.post(user, `/v1/games/${game.id}/moves`, { move: "4" })).status).toBe(200);
    },
  );

  it("is made once by requests that come together, and is the same after a restart", async () => {
    const app = await newApp(api);
    const idOf = async (user) => (await app.get(user, "/v1/me")).body.playerId;
    const ids = await Promise.all(Array.from({ length: 20 }, () => idOf("ann")));
    await api.restart();
    expect(new Set([...ids, await idOf("ann")]).size).toBe(1);
    expect(await idOf("Ann")).not.toBe(ids[0]);
  });

  it.each(["", "100%", "%ff", "é", "x".repeat(201)])(
    "cannot be named by the header %j",
    async (header) => {
      const { key } = await newApp(api);
      const reply = await api.get("/v1/me", key, { "flipdrop-user": header });
      expectProblem(reply, 400, "invalid_request", /Flipdrop-User.*percent-encoded/);
    },
  );

  it("needs the key", async () => {
    const headers = { "flipdrop-user": "ann" };
    const { token } = (await api.post("/v1/tokens", ADMIN_TOKEN)).body;
    expectProblem(await api.get("/v1/me", token, headers), 400, "invalid_request", /app's key/);
    expectProblem(
      await api.get("/v1/games", undefined, headers),
      401,
      "token_required",
      /app's key/,
    );
    const { key } = await newApp(api);
    expectProblem(await api.get("/v1/me", key), 403, "forbidden", /Add Flipdrop-User/);
  });

  it("gets no username, no token and no sign-in code, even from the operator", async () => {
    const app = await newApp(api);
    const { playerId } = (await app.get("ann", "/v1/me")).body;
    for (const reply of [
      await app.send("PATCH", "ann", "/v1/me", { username: "ann" }),
      await app.post("ann", "/v1/me/tokens"),
      await app.post("ann", "/v1/me/sign-in-codes"),
      await api.post(`/v1/admin/players/${playerId}/tokens`, ADMIN_TOKEN),
      await api.post(`/v1/admin/players/${app.id}/tokens`, ADMIN_TOKEN),
    ])
      expectProblem(reply, 403, "forbidden", /An app's users have no/);
  });

  it("can be banned, as can the whole app", async () => {
    const app = await newApp(api);
    const { playerId } = (await app.get("ann", "/v1/me")).body;
    const [ann, bob] = [await app.session("ann"), await app.session("bob")];
    await api.post(`/v1/admin/players/${playerId}/ban`, ADMIN_TOKEN);
    expectProblem(await app.get("ann", "/v1/me"), 403, "banned");
    expectProblem(await api.get("/v1/games?scope=mine", ann), 403, "banned");
    const players = [{ user: "ann" }, { user: "bob" }];
    expectProblem(
      await app.post(null, "/v1/games", { kind: "othello", players }),
      409,
      "not_allowed",
    );
    expect((await app.get("bob", "/v1/me")).status).toBe(200);
    await api.post(`/v1/admin/players/${app.id}/ban`, ADMIN_TOKEN);
    expectProblem(await app.get("bob", "/v1/me"), 403, "banned");
    expectProblem(await api.get("/v1/games?scope=mine", bob), 403, "banned");
  });
});

describe("a game", () => {
  it("is started, found, played and drawn by user ids alone", async () => {
    const app = await newApp(api);
    const metadata = { room: "lobby", thread: [1, null, "\0"] };
    const { id } = await app.start({ user: "ann", name: "Ann" }, "bob", { metadata, tag: "lobby" });
    await app.start("cat", { control: "bot", level: 1 });

    const found = await app.get("ann", "/v1/games?scope=mine&turn=mine&tag=lobby");
    expect(found.body.games).toMatchObject([
      { id, status: "playing", metadata, you: { seats: [0] } },
    ]);
    expectProblem(
      await app.post("bob", `/v1/games/${id}/moves`, { move: "4" }),
      409,
      "not_your_turn",
    );
    for (const [user, format] of [
      ["ann", "emoji"],
      ["bob", "ascii"],
    ]) {
      const { body } = await app.post(user, `/v1/games/${id}/moves?include=${format}`, {
        move: "4",
      });
      expect(body[format]).toBe((await api.get(`/v1/games/${id}/board?format=${format}`)).text);
    }

    const listed = async (query) =>
      (await app.get(null, `/v1/games?scope=app&${query}`)).body.games.map(
        ({ players }) => players[0].user,
      );
    expect(await listed("")).toEqual(["cat", "ann"]);
    expect(await listed("user=bob&status=playing")).toEqual(["ann"]);
    expect(await listed("name=ann")).toEqual(["ann"]);
    expect(await listed("user=nobody")).toEqual([]);
  });

  it("takes a number for a user, and can be exported and deleted by its app unless it is rated", async () => {
    const app = await newApp(api);
    const { id, players } = await app.start({ user: 42 }, "bob");
    expect(players[0].player).toBe((await app.get("42", "/v1/me")).body.playerId);
    const rated = await app.start("ann", "bob", { rated: true });
    expect((await app.get(null, "/v1/exports?format=json")).body).toHaveLength(2);
    expectProblem(await app.send("DELETE", "42", `/v1/games/${id}`), 403, "forbidden");
    expectProblem(await app.send("DELETE", null, `/v1/games/${rated.id}`), 409, "not_allowed");
    expect((await app.send("DELETE", null, `/v1/games/${id}`)).status).toBe(204);
  });

  it("that a user creates, joins or plays again is the app's too", async () => {
    const app = await newApp(api);
    const players = [{}, { control: "open" }];
    const { id } = (await app.post("ann", "/v1/games", { kind: "othello", players, metadata: 7 }))
      .body;
    await app.post("bob", `/v1/games/${id}/join`);
    await app.post("bob", `/v1/games/${id}/resign`);
    const rematch = (await app.post("bob", `/v1/games/${id}/rematch`)).body;
    expect((await app.get(null, "/v1/games?scope=app")).body.games).toMatchObject([
      { id: rematch.id, metadata: 7, players: [{ user: "bob" }, { user: "ann" }] },
      { id },
    ]);
    expect((await app.get(null, "/v1/app/events")).body.events).toMatchObject([
      { type: "game-started", game: { id } },
      {
        type: "game-finished",
        game: { id, metadata: 7, players: [{ user: "ann" }, { user: "bob" }] },
      },
    ]);
  });

  it.each([
    [{ players: [{ user: "ann" }, {}] }, /players.1: Give this seat a user/],
    [{ players: [{ user: "ann", control: "bot" }, { user: "bob" }] }, /players.0.user/],
    [{ players: [{ user: "ann" }, { user: "ann" }], rated: true }, /two different players/],
    [{ players: [{ user: "" }, { user: "\ud800" }] }, /players.0.user.*players.1.user/],
    [{ players: [{ user: "ann" }, { user: "bob" }], metadata: "é".repeat(512) }, /1024 bytes/],
  ])("is refused with %j", async (body, cause) => {
    const app = await newApp(api);
    const reply = await app.post(null, "/v1/games", { kind: "othello", ...body });
    expectProblem(reply, 400, "invalid_request", cause);
  });
});

it("runs a tournament, whose standings name its users", async () => {
  const client = new Flipdrop(api.url, { token: (await newApp(api)).key });
  const { id, code } = await client.tournaments.create({
    ...CONTEST,
    gamesPerPairing: 1,
    rated: true,
    pool: "cup",
  });
  for (const user of ["ann", "bob"])
    await client.as(user).tournaments.join(id, { code, name: user.toUpperCase() });
  const [gameId] = (await client.tournaments.start(id)).playing;
  const [first, second] = (await client.getGame(gameId)).players.map(({ user }) => user);
  await client.as(first).move(gameId, "4");
  await client.as(second).move(gameId, "4");
  await client.as(second).resign(gameId);

  const order = [{ user: first }, { user: second }];
  expect(await client.tournaments.get(id, { wait: 10 })).toMatchObject({
    pool: "cup",
    standings: order,
  });
  expect(
    (await client.players.leaderboard({ kind: CONTEST.kind, pool: "cup" })).players,
  ).toMatchObject(order);
  expect((await client.tournaments.list({ scope: "mine" })).tournaments).toMatchObject([{ id }]);
  expect(
    (await api.get(`/v1/tournaments/${id}/standings?format=csv`, client.token)).text,
  ).toContain(`1,${first.toUpperCase()},${first},`);
  const events = client.as(first).me.events();
  expect((await events.next()).value).toMatchObject({ type: "game-started", game: { id: gameId } });
  await events.return(undefined);
});

it("counts rate limits by user and by app, and not by address", async () => {
  const server = await ownServer({ ADMIN_TOKEN, RATE_LIMIT: "5" });
  const [busy, other] = [await newApp(server), await newApp(server)];
  const statuses = async (app, users) =>
    (await Promise.all(users.map((user) => app.get(user, "/v1/kinds")))).map(
      ({ status }) => status,
    );
  expect((await statuses(busy, Array(6).fill("ann"))).sort()).toEqual([
    200, 200, 200, 200, 200, 429,
  ]);
  // One address may send 50, and an app 500.
  for (let first = 0; first < 495; first += 33) {
    const users = Array.from({ length: 33 }, (_, index) =>
      index % 3 ? null : `user ${first + index}`,
    );
    expect(new Set(await statuses(busy, users))).toEqual(new Set([200]));
  }
  expectProblem(
    await busy.get("bob", "/v1/kinds"),
    429,
    "rate_limited",
    /500 requests for one app/,
  );
  expect(await statuses(other, ["ann"])).toEqual([200]);
  expect((await server.get("/v1/kinds")).status).toBe(200);
});
