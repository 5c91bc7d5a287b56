import { expect, it } from "vitest";
import { MAX_OPEN_CHALLENGES } from "../../../src/server/games/services/game-creator.ts";
import { expectProblem, useServer } from "../../support/api.ts";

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

it("caps one sender's open challenges, also when they race, and makes room as they are answered", async () => {
  const [sender, player] = [await newPlayer(), await newPlayer()];
  const challenge = (key) =>
    fetch(`${api.url}/v1/games`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${sender.token}`,
        "idempotency-key": key,
        "content-type": "application/json",
      },
      body: JSON.stringify(against(player)),
    }).then((reply) => reply.json());
  const replies = [];
  while (replies.length <= MAX_OPEN_CHALLENGES) {
    replies.push(
      ...(await Promise.all(
        Array.from({ length: 30 }, (_, place) => challenge(`k${replies.length + place}`)),
      )),
    );
  }
  expect(replies.filter(({ id }) => id)).toHaveLength(MAX_OPEN_CHALLENGES);
  expectProblem(
    await api.post("/v1/games", sender.token, against(player)),
    409,
    "not_allowed",
    /2000 challenges/,
  );
  expect((await challenge("k0")).id).toBe(replies[0].id);
  await api.create({ kind: "othello" }, sender.token);

  await api.act({ id: replies[0].id, token: player.token }, "join");
  await api.act({ id: replies[1].id, token: player.token }, "abort");
  const later = [await challenge("a"), await challenge("b"), await challenge("c")];
  expect(later.map(({ code }) => code)).toEqual([undefined, undefined, "not_allowed"]);
});
