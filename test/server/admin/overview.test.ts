import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, serverWithTime } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { execute } from "../../support/databases.ts";
import { erased } from "../../support/erasure.ts";
import { CONTEST } from "../../support/tournaments.ts";

const ENVIRONMENT = { ADMIN_TOKEN, RATE_LIMIT: "0" };
const DAY_MS = 24 * 60 * 60_000;

const operatorOf = (api) => new Flipdrop(api.url, { token: ADMIN_TOKEN });
const read = async (api, path) => {
  const reply = await api.get(`/v1/${path}`, ADMIN_TOKEN);
  expect(reply.status, reply.text).toBe(200);
  return reply.body;
};

/** One field of every item of a list, read a page at a time. */
async function allOf(api, path, field, limit = 2) {
  const values = [];
  for (let cursor = ""; ; ) {
    const { next, total: _, ...page } = await read(api, `${path}&limit=${limit}${cursor}`);
    values.push(...Object.values<object[]>(page)[0].map((item) => item[field]));
    if (next === null) return values;
    cursor = `&cursor=${next}`;
  }
}

describe("the list of players", () => {
  it("has everybody but apps and the deleted, newest first, and finds a part of a username", async () => {
    const { server: api, pass } = await serverWithTime(ENVIRONMENT);
    const players = [];
    for (const username of ["Malice", undefined, "alice", "a_b", "axb", "leaver"]) {
      players.push(await api.player(username));
      await pass(1000);
    }
    await api.send("DELETE", "/v1/me", players.pop());
    const app = await newApp(api);
    players.push((await app.get("ann", "/v1/me")).body);
    for (const name of ["axb", "malice"]) {
      await operatorOf(api).admin.ban(name);
      await pass(1000);
    }

    const ids = players.map(({ playerId }) => playerId);
    expect(await allOf(api, "admin/players?", "playerId")).toEqual(ids.toReversed());
    expect((await read(api, "admin/players")).players[0]).toMatchObject({ app: app.id });
    const names = (query) => allOf(api, `admin/players?${query}`, "username", 1);
    expect(await names("name=+@LIC")).toEqual(["alice", "Malice"]);
    expect(await names("name=a_")).toEqual(["a_b"]);
    expect(await names("name=leaver")).toEqual([]);
    expect(await names("banned=true")).toEqual(["Malice", "axb"]);
    expect(await names("banned=false&name=lic")).toEqual(["alice"]);
    for (const query of ["name=%25", "name=", "cursor=alice", `name=a&cursor=1~${ids[0]}`])
      expectProblem(
        await api.get(`/v1/admin/players?${query}`, ADMIN_TOKEN),
        400,
        "invalid_request",
      );
  });

  it("searches and counts more players than one query reads", async () => {
    const api = await ownServer(ENVIRONMENT);
    await execute(
      api.database.url,
      `WITH RECURSIVE numbers (n) AS (SELECT 100000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 120999)
      INSERT INTO "Player" ("id", "username", "usernameKey") SELECT 'sixteen-letters-' || n, 'p' || n, 'p' || n FROM numbers`,
    );
    expect(await allOf(api, "admin/players?name=9999", "username")).toEqual(["p109999", "p119999"]);
    expect(await allOf(api, "admin/players?name=0999", "username", 100)).toHaveLength(13);
    expect(await read(api, "admin/stats")).toMatchObject({ players: 21_000, namedPlayers: 21_000 });
    expect((await read(api, "admin/players")).players[0].createdAt).toBeNull();
  });

  it("shows one player, banned or not, and when they last made a request", async () => {
    const { server: api, pass } = await serverWithTime(ENVIRONMENT);
    const [alice, bob] = [await api.player("alice"), await api.player("bob")];
    await api.act((await api.begin(await api.pair(alice, bob, { rated: true })))[1], "resign");
    await api.restart();
    await pass(3 * DAY_MS);
    await api.get("/v1/me", alice.token);
    await operatorOf(api).admin.ban("alice");
    await pass(2 * DAY_MS);
    // A request that is refused is no activity.
    await api.get("/v1/me", alice.token);

    const daysActive = async (name) => {
      const { createdAt, lastActiveAt } = await read(api, `admin/players/${name}`);
      return Math.floor((Date.parse(lastActiveAt) - Date.parse(createdAt)) / DAY_MS);
    };
    expect([await daysActive("alice"), await daysActive(bob.playerId)]).toEqual([3, 0]);
    await api.restart();
    expect(await daysActive("alice")).toBe(3);
    expect(await operatorOf(api).admin.getPlayer("@Alice")).toMatchObject({
      playerId: alice.playerId,
      banned: true,
      tokens: 1,
      games: 1,
      ratings: { "connect-four": { games: 1 } },
    });
    expectProblem(await api.get("/v1/admin/players/nobody", ADMIN_TOKEN), 404, "not_found");
  });
});

describe("scope=all", () => {
  it("lists every game, with the usual filters", async () => {
    const api = await ownServer(ENVIRONMENT);
    const [alice, bob] = [await api.player("alice"), await api.player("bob")];
    const [paired] = await api.pair(alice, bob, { visibility: "public", tag: "cup" });
    await api.act(paired, "resign");
    const open = await api.create({
      kind: "othello",
      players: [{ name: "Zoë" }, { control: "open" }],
    });
    const [imported] = (await api.post("/v1/imports", bob.token, "f5")).body.games;
    const ofApp = await (await newApp(api)).start("ann", "ben", { metadata: "private" });
    await operatorOf(api).admin.ban("alice");

    const ids = (query) => allOf(api, `games?scope=all&${query}`, "id");
    expect(await ids("")).toEqual([ofApp.id, imported.id, open.id, paired.id]);
    expect(await ids("kind=othello")).toEqual([imported.id, open.id]);
    expect(await ids("status=finished,waiting")).toEqual([open.id, paired.id]);
    expect(await ids("open=true")).toEqual([open.id]);
    expect(await ids("tag=cup")).toEqual([paired.id]);
    expect(await ids(`ids=${open.id}`)).toEqual([open.id]);
    expect(await ids("player=alice")).toEqual([paired.id]);
    expect(await ids("player=bob&imported=true")).toEqual([imported.id]);
    expect(await ids("name=zoe")).toEqual([open.id]);
    expect((await read(api, "games?scope=all")).games[0].metadata).toBeUndefined();

    // The search index follows the games from then on.
    const later = await api.create({ kind: "othello", players: [{ name: "Zoe too" }, {}] });
    await operatorOf(api).admin.removeGame(open.id);
    expect(await read(api, "games?scope=all&name=zoe")).toMatchObject({
      games: [{ id: later.id }],
      total: 1,
    });
  });

  it("lists every tournament, and is the operator's alone", async () => {
    const api = await ownServer(ENVIRONMENT);
    const made = [];
    for (const visibility of ["public", "unlisted", "unlisted"])
      made.unshift((await api.post("/v1/tournaments", undefined, { ...CONTEST, visibility })).body);
    await operatorOf(api).tournaments.cancel(made[0].id);
    await operatorOf(api).admin.ban(made[2].playerId);

    expect(await allOf(api, "tournaments?scope=all", "id")).toEqual(made.map(({ id }) => id));
    expect(await allOf(api, "tournaments?scope=all&status=cancelled", "id")).toEqual([made[0].id]);
    const { key } = await newApp(api);
    for (const list of ["/v1/games?scope=all", "/v1/tournaments?scope=all"]) {
      expectProblem(await api.get(list), 401, "token_required", /ADMIN_TOKEN/);
      expectProblem(await api.get(list, "wrong"), 403, "token_invalid", /ADMIN_TOKEN/);
      for (const token of [made[0].token, key])
        expectProblem(await api.get(list, token), 403, "forbidden");
    }
  });
});

it("gives totals, and names the tournaments in which bots are on turn", async () => {
  const api = await ownServer(ENVIRONMENT);
  // The bots never get to think, so they stay on turn.
  const thinking = vi.spyOn(api.server.features.games.play, "moveForBot");
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  thinking.mockReturnValue(held);
  onTestFinished(() => {
    thinking.mockRestore();
    release();
  });
  const { admin } = operatorOf(api);
  const [alice, bob, leaver] = [await api.player("alice"), await api.player(), await api.player()];
  await api.act((await api.pair(alice, bob))[0], "resign");
  await api.create({ kind: "othello", players: [{}, { control: "open" }] }, alice.token);
  await api.create({ kind: "othello", players: [{ control: "bot", level: 1 }, {}] }, alice.token);
  await admin.ban(bob.playerId);
  await admin.deletePlayer(leaver.playerId);
  await erased(api, leaver);
  await newApp(api);
  const { tournaments } = new Flipdrop(api.url, { token: alice.token });
  const ids = [];
  for (const bots of [2, 4, 0]) {
    ids.push((await tournaments.create(CONTEST as never)).id);
    for (let count = 0; count < bots; count++) await tournaments.addBot(ids.at(-1), 1);
    if (bots > 0) await tournaments.start(ids.at(-1));
  }

  const { databaseBytes, ...stats } = await read(api, "admin/stats");
  expect(stats).toEqual({
    players: 2,
    namedPlayers: 1,
    bannedPlayers: 1,
    activePlayers: 2,
    unerasedPlayers: 0,
    games: 6,
    waitingGames: 1,
    playingGames: 4,
    tournaments: 3,
    openTournaments: 1,
    runningTournaments: 2,
    busyTournaments: [
      { id: ids[1], botsOnTurn: 2 },
      { id: ids[0], botsOnTurn: 1 },
    ],
  });
  expect(databaseBytes).toBeGreaterThan(100_000);
});

describe("a reset", () => {
  const reset = (api, name, body, headers?) =>
    api.post(`/v1/admin/players/${name}/reset`, ADMIN_TOKEN, body, headers);

  it("takes a username away from everybody, once", async () => {
    const api = await ownServer(ENVIRONMENT);
    const [rude, other] = [await api.player("Rude"), await api.player()];
    for (const body of [{}, { username: false }, { name: true }])
      expectProblem(await reset(api, "rude", body), 400, "invalid_request");
    const retry = () => reset(api, "rude", { username: true }, { "idempotency-key": "once" });
    expect((await retry()).body).toMatchObject({ playerId: rude.playerId, username: null });

    const rename = ({ token }, username) =>
      api.send("PATCH", "/v1/me", { token, body: { username } });
    for (const player of [rude, other])
      expectProblem(await rename(player, "RUDE"), 409, "name_taken");
    await rename(rude, "polite");
    expect((await retry()).body.username).toBe("polite");
  });

  it("deletes one player's ratings, and counts their later games from the start", async () => {
    const api = await ownServer(ENVIRONMENT);
    const [cheat, rival] = [await api.player("cheat"), await api.player("rival")];
    const begin = async () => api.begin(await api.pair(cheat, rival, { rated: true }));
    const ratingOf = async ({ token }) =>
      (await api.get("/v1/me", token)).body.ratings["connect-four"];
    await api.act((await begin())[1], "resign");
    const rivals = await ratingOf(rival);
    // There are more steps than one deletion takes.
    await execute(
      api.database.url,
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 450)
      INSERT INTO "RatingStep" ("playerId", "pool", "kind", "number", "gameId", "at", "before", "after")
      SELECT '${cheat.playerId}', 'another', 'othello', n, 'gone', 0, 0, 0 FROM numbers`,
    );
    const inPlay = await begin();

    const retry = () => reset(api, "cheat", { ratings: true }, { "idempotency-key": "once" });
    expect((await retry()).body).toMatchObject({
      username: "cheat",
      ratings: { "connect-four": { rating: 1500, games: 0 } },
    });
    expect(await ratingOf(rival)).toEqual(rivals);
    await api.act(inPlay[1], "resign");
    expect((await retry()).body.ratings["connect-four"].games).toBe(1);
    expect((await api.read(inPlay[0])).players[0].rating).toBe(1500);
    const where = { playerId: cheat.playerId };
    expect(
      await api.server.platform.database.query(({ ratingStep }) => ratingStep.count({ where })),
    ).toBe(1);

    // A game that has ended, and has not been rated yet, comes before the reset.
    await api.act((await begin())[1], "resign");
    expect((await reset(api, "cheat", { ratings: true })).body.ratings["connect-four"].games).toBe(
      0,
    );
    expect((await ratingOf(rival)).games).toBe(3);
  });
});
