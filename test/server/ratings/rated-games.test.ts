import { describe, expect, it } from "vitest";
import {
  ADMIN_TOKEN,
  expectProblem,
  ownServer,
  serverWithTime,
  useServer,
} from "../../support/api.ts";

const DAY_MS = 86_400_000;
const YEAR_SECONDS = 365 * 86_400;
const RATED = { rated: true };
const BOT = { control: "bot", level: 5 };

const api = useServer({ ADMIN_TOKEN });
let names = 0;
const named = (server = api) => server.player(`player${++names}`);
const ratingOf = async ({ token }, server = api) =>
  (await server.get("/v1/me", token)).body.ratings["connect-four"];

describe("a rated game", () => {
  it("changes both ratings once, and shows that at once in the reply, the stream and later reads", async () => {
    const [first, second] = [await named(), await named()];
    const [host, guest] = await api.begin(await api.pair(first, second, RATED));
    const { body: ended } = await api.act(guest, "resign");
    const changes = [
      { rating: 1500, ratingChange: 162 },
      { rating: 1500, ratingChange: -162 },
    ];
    expect(ended).toMatchObject({ rated: true, players: changes });
    await api.restart();
    expect(
      (await api.get(`/v1/games/${host.id}/events`)).body.events.at(-1).game.players,
    ).toMatchObject(changes);
    expect(await ratingOf(first)).toEqual({
      rating: 1662,
      deviation: 290,
      games: 1,
      provisional: true,
    });
    expect((await api.get("/v1/me", first.token)).body.ratings.othello.games).toBe(0);
    expect((await api.act(host, "rematch")).body.rated).toBe(true);
  });

  it.each([
    [{ rules: { width: 8 } }, /usual rules/],
    [{ moves: "4455 1-0" }, /no moves/],
    [{ position: { rows: Array(6).fill("......."), turn: 0 } }, /no moves or position/],
    [{ players: [{}, {}] }, /two different/],
    [{ players: [BOT, BOT] }, /two different/],
  ])("cannot have %j", async (more, cause) => {
    const body = { kind: "connect-four", players: [{}, BOT], ...RATED, ...more };
    expectProblem(
      await api.post("/v1/games", (await named()).token, body),
      400,
      "invalid_request",
      cause,
    );
  });

  it("needs a username of whoever creates, is asked or joins", async () => {
    const [known, nameless] = [await named(), await api.player()];
    const create = (token, other) =>
      api.post("/v1/games", token, { kind: "othello", ...RATED, players: [{}, other] });
    for (const reply of [
      await create(undefined, BOT),
      await create(known.token, { control: "open", player: nameless.playerId }),
      await api.post(
        `/v1/games/${(await create(known.token, { control: "open" })).body.id}/join`,
        nameless.token,
      ),
    ])
      expectProblem(reply, 409, "not_allowed", /username/);
  });

  it("has no takeback, analysis or deletion, against a bot too, and its ratings outlast it", async () => {
    const player = await named();
    const game = await api.create(
      { kind: "connect-four", ...RATED, players: [{}, BOT] },
      player.token,
    );
    await api.act(game, "moves?wait=30", { move: "4" });
    expectProblem(
      await api.act(game, "takeback", { action: "offer" }),
      409,
      "not_allowed",
      /rated/,
    );
    expectProblem(
      await api.get(`/v1/games/${game.id}/analysis?ply=0`),
      409,
      "game_in_progress",
      /rated/,
    );
    expectProblem(await api.act(game, "abort"), 409, "game_in_progress");
    expect((await api.act(game, "resign")).body.players[1]).toMatchObject({
      rating: 1500,
      ratingChange: 0,
    });
    expectProblem(
      await api.send("DELETE", `/v1/games/${game.id}`, player),
      409,
      "not_allowed",
      /operator/,
    );

    const exported = (await api.get(`/v1/games/${game.id}/export`)).text;
    const rating = await ratingOf(player);
    await api.send("DELETE", `/v1/admin/games/${game.id}`, { token: ADMIN_TOKEN });
    expect((await api.post("/v1/imports", player.token, exported)).body.rejected).toEqual([]);
    expect(await ratingOf(player)).toEqual(rating);
    expect(rating.games).toBe(1);
  });

  it("does not count if it is aborted", async () => {
    const player = await named();
    await api.act(
      await api.create(
        { kind: "connect-four", ...RATED, players: [{}, { control: "open" }] },
        player.token,
      ),
      "abort",
    );
    expect((await ratingOf(player)).games).toBe(0);
  });

  it.each([
    ["no clock", null],
    ["a year for each move", { perMove: YEAR_SECONDS }],
    ["a year in all", { initial: YEAR_SECONDS, increment: 0 }],
  ])("with %s is lost after seven days without a move", async (_, clock) => {
    const { server, pass } = await serverWithTime();
    const [host] = await server.begin(
      await server.pair(await named(server), await named(server), { ...RATED, clock }),
    );
    const shown = await server.play(host, "4");
    const dueAt = Date.parse(clock ? shown.clock.deadline : shown.forfeitAt);
    expect([shown.clock === null, dueAt - Date.parse(shown.updatedAt)]).toEqual([
      clock === null,
      7 * DAY_MS,
    ]);
    await pass(7 * DAY_MS - 60_000);
    expect((await server.act(host, "draw", { action: "offer" })).body.status).toBe("playing");
    await pass(61_000);
    await expect
      .poll(async () => (await server.read(host)).result)
      .toEqual({ winner: 0, reason: "timeout" });
    expect((await ratingOf(host, server)).games).toBe(1);
  });
});

describe("what others see", () => {
  it("is the leaderboard in pages, without the provisional, the banned or the long idle", async () => {
    let aheadMs = 0;
    const server = await ownServer({ ADMIN_TOKEN }, { now: () => Date.now() + aheadMs });
    const players = [
      await named(server),
      await named(server),
      await named(server),
      await named(server),
    ];
    const board = async (query = "") =>
      (await server.get(`/v1/leaderboard?kind=connect-four${query}`)).body;
    for (let round = 0; round < 5; round++) {
      if (round === 1) expect((await board()).players).toEqual([]);
      for (const [index, first] of players.entries())
        for (const second of players.slice(index + 1))
          for (const loser of [0, 1])
            await server.act(
              (await server.begin(await server.pair(first, second, RATED)))[loser],
              "resign",
            );
    }
    const { players: ranked } = await board();
    expect(ranked.map(({ rank, games, provisional }) => [rank, games, provisional])).toEqual(
      [1, 2, 3, 4].map((rank) => [rank, 30, false]),
    );
    expect(ranked.map(({ rating }) => rating)).toEqual(
      ranked.map(({ rating }) => rating).sort((a, b) => b - a),
    );
    const firstPage = await board("&limit=3");
    expect(await board(`&limit=3&cursor=${firstPage.next}`)).toEqual({
      players: ranked.slice(3),
      next: null,
    });

    await server.post(`/v1/admin/players/${ranked[0].username}/ban`, ADMIN_TOKEN);
    expect((await board()).players.map(({ playerId }) => playerId)).toEqual(
      ranked.slice(1).map(({ playerId }) => playerId),
    );
    aheadMs = 1000 * DAY_MS;
    expect((await board()).players).toEqual([]);
  });

  it("is one point of a rating's history for each day, where its player sees each game", async () => {
    const { server, pass } = await serverWithTime();
    const [first, second] = [await named(server), await named(server)];
    await pass(DAY_MS - (Date.now() % DAY_MS) + 3_600_000);
    const ends = [];
    for (const laterMs of [0, 0, DAY_MS, 0]) {
      await pass(laterMs);
      const [host] = await server.begin(await server.pair(first, second, RATED));
      const { finishedAt, players } = (await server.act(host, "resign")).body;
      ends.push({ at: finishedAt, rating: players[0].rating + players[0].ratingChange });
    }
    const historyFor = async (token) =>
      (await server.get(`/v1/players/${first.playerId}`, token)).body.history["connect-four"];
    const days = [ends[1], ends[3]].map(({ at, rating }) => ({
      at: `${at.slice(0, 10)}T00:00:00.000Z`,
      rating,
    }));
    expect([await historyFor(undefined), await historyFor(second.token)]).toEqual([days, days]);
    expect(await historyFor(first.token)).toEqual(ends);
  });

  it("counts an unlisted game in the rating, and gives neither its id nor the opponent", async () => {
    const [player, secret, known] = [await named(), await named(), await named()];
    const [unlisted] = await api.begin(await api.pair(player, secret, RATED));
    await api.act(unlisted, "resign");
    const [, listed] = await api.begin(await api.pair(player, known, { visibility: "public" }));
    await api.act(listed, "resign");

    const profile = await api.get(`/v1/players/${player.playerId}`);
    expect(profile.body).toMatchObject({
      record: { games: 1, wins: 1, draws: 0, losses: 0 },
      history: { "connect-four": [{ rating: 1338 }] },
    });
    const games = await api.get(`/v1/games?player=${player.playerId}`, known.token);
    expect(games.body.games.map(({ id }) => id)).toEqual([listed.id]);
    const seen = [profile, games, await api.get("/v1/me/events", known.token)]
      .map(({ text }) => text)
      .join();
    for (const hidden of [unlisted.id, secret.playerId]) expect(seen).not.toContain(hidden);

    await api.send("DELETE", `/v1/admin/games/${listed.id}`, { token: ADMIN_TOKEN });
    expect((await api.get(`/v1/players/${player.playerId}`)).body.record.games).toBe(0);
  });
});
