import { expect, it } from "vitest";
import { expectProblem, ownServer, serverWithTime, useServer } from "../../support/api.ts";

const api = useServer();
const newPlayer = async () => (await api.post("/v1/tokens")).body;
const against = ({ playerId }, more = {}) => ({
  kind: "connect-four",
  players: [{}, { control: "open", player: playerId }],
  ...more,
});
const list = async ({ token }, query = "") =>
  (await api.get(`/v1/games?scope=mine${query}`, token)).body;
const ids = async (player, query?) => (await list(player, query)).games.map(({ id }) => id);
const exported = async ({ token }) => (await api.get("/v1/exports", token)).body;

it("lists a challenge until it is declined or over, and exports it only once it is joined", async () => {
  const player = await newPlayer();
  const [declined, withdrawn, accepted] = [
    await api.create(against(player)),
    await api.create(against(player)),
    await api.create(against(player)),
  ];
  await api.create(against(player, { moves: "1212121" }));
  expect(await ids(player)).toEqual([accepted.id, withdrawn.id, declined.id]);
  expect(await exported(player)).toEqual([]);

  await api.act({ id: declined.id, token: player.token }, "abort");
  await api.act(withdrawn, "abort");
  await api.act({ id: accepted.id, token: player.token }, "join");
  await api.act(accepted, "resign");
  expect(await ids(player)).toEqual([accepted.id]);
  expect(await exported(player)).toHaveLength(1);
  expect(await ids(declined)).toEqual([declined.id]);
});

it("lists a game once for a creator who has reserved their own seat", async () => {
  const player = await newPlayer();
  const players = [{ control: "open", player: player.playerId }, { control: "open" }];
  const { id } = await api.create({ kind: "othello", players }, player.token);
  expect([await ids(player), await ids(player, "&turn=mine")]).toEqual([[id], [id]]);
});

it.each([1, 2, 3, 20])(
  "puts games in play before challenges in turn=mine, %i to a page",
  async (limit) => {
    const player = await newPlayer();
    const [playing, challenges] = [[], []];
    for (let round = 0; round < 3; round++) {
      playing.unshift((await api.create({ kind: "othello" }, player.token)).id);
      challenges.unshift((await api.create(against(player))).id);
    }
    const seen = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await list(player, `&turn=mine&limit=${limit}${cursor && `&cursor=${cursor}`}`);
      seen.push(...page.games.map(({ id }) => id));
      cursor = page.next;
    }
    expect(seen).toEqual([...playing, ...challenges]);
  },
);

it("shows in turn=mine only games in which it is the player's turn, while they change", async () => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  const games = [];
  for (let count = 0; count < 30; count++) {
    const { id } = await api.create(
      against(second, { rules: { width: 12, height: 12 } }),
      first.token,
    );
    games.push(await api.act({ id, token: second.token }, "join").then(() => id));
  }
  let isOver = false;
  const turns = new Set();
  const watchers = [1, 2, 3, 4].map(async () => {
    while (!isOver)
      for (const { turn } of (await list(first, "&turn=mine&limit=100")).games) turns.add(turn);
  });
  await Promise.all(
    games.map(async (id) => {
      for (let ply = 0; ply < 12; ply++)
        await api.play({ id, token: [first, second][ply % 2].token }, String(ply + 1));
    }),
  );
  isOver = true;
  await Promise.all(watchers);
  expect([...turns]).toEqual([0]);
});

/** Sends so many challenges, thirty at a time, and gives the replies' bodies. */
async function flood(server, count, requestAt) {
  const replies = [];
  while (replies.length < count) {
    const some = Array.from({ length: Math.min(30, count - replies.length) }, async (_, place) => {
      const { player, headers } = requestAt(replies.length + place);
      const init = { method: "POST", headers: { ...headers, "content-type": "application/json" } };
      return (
        await fetch(`${server.url}/v1/games`, { ...init, body: JSON.stringify(against(player)) })
      ).json();
    });
    replies.push(...(await Promise.all(some)));
  }
  return replies;
}

const accepted = (replies) => replies.filter(({ id }) => id);

it("caps one sender's open challenges, also when they race, and makes room as they are answered", async () => {
  const sender = await newPlayer();
  const players = await Promise.all(Array.from({ length: 25 }, newPlayer));
  const challenges = (count, key) =>
    flood(api, count, (place) => ({
      player: players[place % players.length],
      headers: { authorization: `Bearer ${sender.token}`, "idempotency-key": `${key}${place}` },
    }));
  const replies = await challenges(2010, "k");
  expect(accepted(replies)).toHaveLength(2000);
  expectProblem(
    await api.post("/v1/games", sender.token, against(players[0])),
    409,
    "not_allowed",
    /2000 challenges/,
  );
  expect((await challenges(1, "k"))[0].id).toBe(replies[0].id);
  await api.create({ kind: "othello" }, sender.token);

  await api.act({ id: replies[0].id, token: players[0].token }, "join");
  await api.act({ id: replies[1].id, token: players[1].token }, "abort");
  expect(accepted(await challenges(3, "later"))).toHaveLength(2);
});

it("caps what waits for one player: from one sender, from one address, and in all", async () => {
  const server = await ownServer({ TRUST_PROXY: "127.0.0.1" });
  const [player, sender, other] = [
    await server.player(),
    await server.player(),
    await server.player(),
  ];
  const from = (address, count, headers = {}, to = player) =>
    flood(server, count, () => ({
      player: to,
      headers: { ...headers, "x-forwarded-for": address },
    }));
  const expectCap = (replies, most, cause) =>
    expect([accepted(replies).length, replies.find(({ code }) => code)?.detail]).toEqual([
      most,
      expect.stringMatching(cause),
    ]);

  expectCap(
    await from("192.0.2.1", 110, { authorization: `Bearer ${sender.token}` }),
    100,
    /100 of your challenges/,
  );
  const tokenless = await from("192.0.2.2", 210);
  expectCap(tokenless, 200, /200 challenges from your address/);
  await server.restart();
  expectCap(await from("192.0.2.2", 1), 0, /from your address/);
  expect(accepted(await from("192.0.2.2", 1, {}, other))).toHaveLength(1);
  await server.send("DELETE", `/v1/games/${tokenless[0].id}`, tokenless[0]);
  expect(accepted(await from("192.0.2.2", 2))).toHaveLength(1);

  await from("192.0.2.3", 150);
  expectCap(await from("192.0.2.4", 60), 50, /500 challenges to answer/);
});

it("sends no challenge to a player who takes none, and still a rematch", async () => {
  const [player, other] = [await newPlayer(), await newPlayer()];
  const [host] = await api.pair(other, player);
  await api.act(host, "resign");
  const set = (body) => api.send("PATCH", "/v1/me", { token: player.token, body });
  expect((await set({ challenges: "nobody" })).body.challenges).toBe("nobody");
  expect((await set({ username: "closed" })).body).toMatchObject({
    username: "closed",
    challenges: "nobody",
  });
  expect((await api.get("/v1/players/closed")).body.challenges).toBe("nobody");
  expectProblem(
    await api.post("/v1/games", other.token, against(player)),
    409,
    "not_allowed",
    /no challenges/,
  );
  expect((await api.act(host, "rematch")).status).toBe(201);
  expectProblem(await set({}), 400, "invalid_request", /username, or challenges/);

  expect((await set({ challenges: "anyone" })).body.username).toBe("closed");
  await api.create(against(player), other.token);
});

it("calls off a challenge, a rematch and an open seat after seven days, and no invitation", async () => {
  const WEEK_MS = 7 * 86_400_000;
  const { server, pass } = await serverWithTime();
  const [player, other] = [await server.player(), await server.player()];
  const [over] = await server.pair(other, player);
  await server.act(over, "resign");
  const seated = (control) => server.create({ kind: "othello", players: [{}, { control }] });
  const offered = [
    await server.create(against(player)),
    (await server.act(over, "rematch")).body,
    await seated("open"),
  ];
  const kept = [await seated("invite"), (await server.pair(other, player))[0]];
  expect(Date.parse(offered[0].expiresAt) - Date.parse(offered[0].createdAt)).toBe(WEEK_MS);
  const reasons = (games) =>
    Promise.all(games.map(async (game) => (await server.read(game)).result?.reason));

  await pass(WEEK_MS - 60_000);
  expectProblem(await server.act(offered[0], "resign"), 409, "game_not_started");
  await pass(61_000);
  await expect.poll(() => reasons(offered)).toEqual(["aborted", "aborted", "aborted"]);
  expect(await reasons(kept)).toEqual([undefined, undefined]);
  expect(
    (await server.get("/v1/games?scope=mine&status=waiting", player.token)).body.games,
  ).toEqual([]);
});
