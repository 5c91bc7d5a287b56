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
import { execute, onPostgresql } from "../../support/databases.ts";
import { everyRow } from "../../support/erasure.ts";
import { CONTEST } from "../../support/tournaments.ts";

const ENVIRONMENT = { ADMIN_TOKEN, RATE_LIMIT: "0" };
const DAY_MS = 24 * 60 * 60_000;
const NOTHING = { games: 0, players: 0, tournaments: 0, events: 0 };
const OTHELLO = { kind: "othello" };

const send = (api, body, headers?) => api.post("/v1/admin/prune", ADMIN_TOKEN, body, headers);

/** Prunes what has been idle for two days. A dry run must first give the same counts, and delete nothing. */
async function prune(api) {
  const kept = async () => {
    await api.server.platform.feed.catchUp();
    return (await everyRow(api)).filter((row) => /^(Game|Token|Tournament|PlayerEvent) /.test(row))
      .length;
  };
  const before = await kept();
  const { body: foreseen } = await send(api, { idleDays: 2, dryRun: true });
  expect(await kept()).toBe(before);
  expect((await send(api, { idleDays: 2 })).body).toEqual(foreseen);
  expect((await send(api, { idleDays: 2 })).body).toEqual(NOTHING);
  return foreseen;
}

/** Stores what has happened, as the server would have long since, and lets three days pass. */
async function age(api, pass) {
  await api.server.platform.feed.catchUp();
  await pass(3 * DAY_MS);
}

/** The names of those subjects for which a GET fails. */
async function goneAmong(subjects, get) {
  const gone = [];
  for (const [name, subject] of Object.entries(subjects))
    if ((await get(subject)).status !== 200) gone.push(name);
  return gone;
}

it("takes unfinished games that nobody has touched, and no other", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [alice, bob] = [await api.player("alice"), await api.player("bob")];
  const create = (more) => api.create({ ...OTHELLO, ...more }, alice.token);
  const clock = { perMove: (30 * DAY_MS) / 1000 };
  const cup = (await api.post("/v1/tournaments", alice.token, { ...CONTEST, clock, entry: "open" }))
    .body;
  for (const { token } of [alice, bob]) await api.post(`/v1/tournaments/${cup.id}/join`, token);
  const games = {
    alone: await create({ visibility: "public", tag: "forgotten" }),
    invited: await create({ players: [{}, { control: "invite" }] }),
    shared: (await api.begin(await api.pair(alice, bob)))[0],
    touched: await create({}),
    finished: (await api.act(await create({}), "resign")).body,
    aborted: (await api.act(await create({ players: [{}, { control: "invite" }] }), "abort")).body,
    timed: (await api.begin(await api.pair(alice, bob, { clock })))[0],
    rated: (await api.begin(await api.pair(alice, bob, { rated: true })))[0],
    imported: (await api.post("/v1/imports", alice.token, "f5")).body.games[0],
    ofTournament: {
      id: (await api.post(`/v1/tournaments/${cup.id}/start`, alice.token)).body.playing[0],
    },
  };
  await age(api, pass);
  await api.play(games.touched, "f5");

  expect(await prune(api)).toMatchObject({ games: 3, players: 0, tournaments: 0 });
  const gone = await goneAmong(games, ({ id }) => api.get(`/v1/games/${id}`));
  expect(gone).toEqual(["alone", "invited", "shared"]);
  expect((await api.get("/v1/games?event=forgotten")).body.total).toBe(0);
});

it("spares a game in which a move arrives after it was found", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const game = await api.create(OTHELLO);
  await age(api, pass);
  const { bulk } = api.server.features.games;
  const read = bulk.readUncached.bind(bulk);
  vi.spyOn(bulk, "readUncached").mockImplementationOnce(async (...args) => {
    const found = await read(...args);
    expect(found).toEqual([[game.id]]);
    await api.play(game, "f5");
    return found;
  });
  expect((await send(api, { idleDays: 2 })).body).toMatchObject({ games: 0, players: 0 });
  await api.play(game, "d6");
});

it("takes tournaments that never began, and that nobody has joined lately", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const { token } = await api.player("alice");
  const post = (id, path, body?) => api.post(`/v1/tournaments/${id}/${path}`, token, body);
  const create = async (...actions) => {
    const { id } = (await api.post("/v1/tournaments", token, { ...CONTEST, entry: "open" })).body;
    await post(id, "join");
    await post(id, "entrants", { level: 1 });
    for (const action of actions) await post(id, action);
    return id;
  };
  const tournaments = {
    open: await create(),
    calledOff: await create("cancel"),
    joined: await create(),
    begun: await create("start", "cancel"),
  };
  await age(api, pass);
  await api.post(`/v1/tournaments/${tournaments.joined}/join`);

  expect(await prune(api)).toMatchObject({ games: 0, players: 0, tournaments: 2 });
  const gone = await goneAmong(tournaments, (id) => api.get(`/v1/tournaments/${id}`));
  expect(gone).toEqual(["open", "calledOff"]);
});

it("takes idle anonymous players who then have nothing", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const host = await api.player("host");
  const having = async (act) => {
    const player = await api.player();
    await act(player);
    return player;
  };
  const cup = async (token?) =>
    (await api.post("/v1/tournaments", token, { ...CONTEST, entry: "open" })).body;
  const [forgotten, lively] = [await cup(host.token), await cup(host.token)];
  const clock = { perMove: (30 * DAY_MS) / 1000 };
  const players = {
    empty: await api.player(),
    withIdleGame: await api.create(OTHELLO),
    idleOpponent: await having((player) => api.pair(host, player)),
    idleOrganiser: await cup(),
    idleEntrant: await having(({ token }) =>
      api.post(`/v1/tournaments/${forgotten.id}/join`, token),
    ),
    named: host,
    returning: await api.player(),
    listening: await api.player(),
    withFinishedGame: await having(async ({ token }) =>
      api.act(await api.create(OTHELLO, token), "resign"),
    ),
    withTimedGame: await having((player) => api.pair(host, player, { clock })),
    withImport: await having(({ token }) => api.post("/v1/imports", token, "f5")),
    entrant: await having(({ token }) => api.post(`/v1/tournaments/${lively.id}/join`, token)),
    challenged: await api.player(),
    banned: await having(({ playerId }) =>
      api.post(`/v1/admin/players/${playerId}/ban`, ADMIN_TOKEN),
    ),
    appUser: (await (await newApp(api)).get("ann", "/v1/me")).body,
  };
  const headers = {
    authorization: `Bearer ${players.listening.token}`,
    accept: "text/event-stream",
  };
  const stream = await fetch(`${api.url}/v1/me/events`, { headers });
  onTestFinished(() => stream.body.cancel());
  await age(api, pass);
  await api.get("/v1/me", players.returning.token);
  await api.post(`/v1/tournaments/${lively.id}/join`);
  const seats = [{}, { control: "open", player: players.challenged.playerId }];
  await api.create({ ...OTHELLO, players: seats }, host.token);

  expect(await prune(api)).toMatchObject({ games: 2, players: 5, tournaments: 2 });
  const gone = await goneAmong(players, ({ playerId }) =>
    api.get(`/v1/admin/players/${playerId}`, ADMIN_TOKEN),
  );
  expect(gone).toEqual(["empty", "withIdleGame", "idleOpponent", "idleOrganiser", "idleEntrant"]);
  for (const name of gone) {
    const { token, playerId } = players[name];
    expectProblem(await api.get("/v1/me", token), 403, "token_invalid");
    const rows = (await everyRow(api)).filter((row) => row.includes(playerId));
    expect(rows.filter((row) => !/^(Player|FeedRow) /.test(row))).toEqual([]);
  }
});

it("takes old events, but not a player's latest, or one that a webhook has yet to post", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const [away, back] = [await api.player("away"), await api.player("back")];
  const play = async ({ token }) => api.act(await api.create(OTHELLO, token), "resign");
  const eventsOf = async ({ token }) => (await api.get("/v1/me/events", token)).body.events;
  for (const player of [away, away, back]) await play(player);
  const [first, , , latest] = await eventsOf(away);
  const [app, unhooked] = [
    await newApp(api, { webhook: { url: `${api.url}/nothing` } }),
    await newApp(api),
  ];
  for (const each of [app, unhooked]) await each.finish("ann", "ben");
  // A banned app's webhook waits, and gives nothing up.
  await api.post(`/v1/admin/players/${app.id}/ban`, ADMIN_TOKEN);
  await age(api, pass);
  await play(back);

  // Each of the four users, and the app without a webhook, loses the first of two.
  expect(await prune(api)).toEqual({ ...NOTHING, events: 3 + 2 + 5 });
  expect(await eventsOf(away)).toEqual([latest]);
  expect(await eventsOf(back)).toHaveLength(2);
  expect((await api.get(`/v1/me/events?after=${latest.id}`, away.token)).status).toBe(200);
  expectProblem(
    await api.get(`/v1/me/events?after=${first.id}`, away.token),
    410,
    "cursor_expired",
  );
});

it("stops when its time is up, and the client goes on from there", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  const { token, playerId } = await api.create(OTHELLO);
  await Promise.all([
    ...Array.from({ length: 49 }, () => api.create(OTHELLO, token)),
    ...Array.from({ length: 110 }, () => api.player()),
    ...Array.from({ length: 25 }, () => api.post("/v1/tournaments", undefined, CONTEST)),
  ]);
  await age(api, pass);
  await execute(
    api.database.url,
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)
    INSERT INTO "PlayerEvent" SELECT '${playerId}', n, 'game-started', 'gone', 1, NULL FROM numbers`,
  );
  // Each step seems to take a minute.
  const slow = vi
    .spyOn(api.server.platform.slicer, "giveWay")
    .mockImplementation(() => pass(60_000));
  onTestFinished(() => slow.mockRestore());

  const { admin } = new Flipdrop(api.url, { token: ADMIN_TOKEN });
  for (const dryRun of [true, false]) {
    const parts = [];
    const total = await admin.prune(2, { dryRun, onProgress: (soFar) => parts.push(soFar) });
    expect(total).toEqual({ games: 50, players: 136, tournaments: 25, events: 1049 });
    expect(parts.slice(0, 2).map(({ games }) => games)).toEqual([20, 40]);
    expect(parts).toHaveLength(6);
  }
  expect(await admin.getStats()).toMatchObject({ games: 0, players: 0, tournaments: 0 });
});

it("gives a retry the same counts, and refuses what makes no sense", async () => {
  const { server: api, pass } = await serverWithTime(ENVIRONMENT);
  await api.create(OTHELLO);
  await age(api, pass);
  for (const body of [
    {},
    { idleDays: -1 },
    { idleDays: 1, cursor: "moves.1" },
    "idleDays=",
    { idleDays: 1, dry: true },
  ])
    expectProblem(await send(api, body), 400, "invalid_request");
  for (const _ of ["first try", "retry"]) {
    const reply = await send(api, { idleDays: 2 }, { "idempotency-key": "once" });
    expect(reply.body).toEqual({ ...NOTHING, games: 1, players: 1 });
  }
});

it.runIf(onPostgresql)("is followed by another server, which has it all in memory", async () => {
  const first = await ownServer(ENVIRONMENT);
  const second = await Object.assign(new TestServer(ENVIRONMENT), {
    database: first.database,
  }).start();
  onTestFinished(() => second.server.close());
  const game = await second.create(OTHELLO);
  const cup = (await second.post("/v1/tournaments", game.token, CONTEST)).body;
  const pruned = async () => {
    await send(first, { idleDays: 0 });
    return (await second.get("/v1/me", game.token)).status;
  };
  await expect.poll(pruned).toBe(403);
  for (const path of [`games/${game.id}`, `tournaments/${cup.id}`])
    expectProblem(await second.get(`/v1/${path}`), 404, "not_found");
});
