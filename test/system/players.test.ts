// Players over two servers on PostgreSQL.
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { afterGame, ratingAt, UNRATED } from "../../src/server/ratings/glicko.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { queryPostgresql } from "../support/databases.ts";
import { startFarm } from "../support/faults/farm.ts";
import { inParallel } from "../support/faults/player.ts";
import { sized } from "../support/sizes.ts";

const GAMES = sized(300, 1000);
const PLAYERS = sized(20, 50);
const GAMES_AT_ONCE = 20;
const GAMES_BETWEEN_KILLS = sized(40, 100);

it("rates each game once, and streams each event once and in order, under kills", async () => {
  const random = seededRandom(16);
  const farm = await startFarm(2, seededRandom(17));
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const players = await inParallel(PLAYERS, GAMES_AT_ONCE, async (index) => {
    const client = farm.newClient();
    await client.me.setUsername(`player${index}`);
    const heard = [];
    (async () => {
      for await (const event of client.me.events({ signal: leaving.signal }))
        if (event.id) heard.push(event);
    })();
    return { client, heard, expected: [] };
  });

  let finished = 0;
  const playing = inParallel(GAMES, GAMES_AT_ONCE, async () => {
    const host = pick(players, random);
    const guest = pick(
      players.filter((other) => other !== host),
      random,
    );
    const seats = [{}, { control: "open", player: guest.client.playerId }];
    const { id } = await host.client.createGame({
      kind: pick(["othello", "connect-four"], random),
      rated: true,
      players: seats,
    });
    const { legalMoves } = await guest.client.join(id);
    await guest.client.move(id, (await host.client.move(id, legalMoves[0])).legalMoves[0]);
    const ending = pick(["host", "guest", "draw"], random);
    if (ending === "draw") await host.client.draw(id, "offer");
    const game = await (ending === "draw"
      ? guest.client.draw(id, "accept")
      : { host, guest }[ending].client.resign(id));
    host.expected.push([id, ["game-started", "game-finished"]]);
    guest.expected.push([id, ["challenged", "game-started", "game-finished"]]);
    finished++;
    return game;
  });
  let kills = 0;
  while (finished < GAMES - GAMES_BETWEEN_KILLS) {
    await Promise.race([setTimeout(random() * 40), playing]);
    if (finished >= (kills + 1) * GAMES_BETWEEN_KILLS) await farm.kill([kills++ % 2]);
  }
  const games = new Map((await playing).map((game) => [game.id, game]));
  expect(kills).toBeGreaterThanOrEqual(4);

  const finishOrders = [];
  for (const { client, heard, expected } of players) {
    await expect.poll(() => heard.length).toBe(expected.flatMap(([, types]) => types).length);
    const positions = heard.map(({ id }) => Number(id));
    expect(positions).toEqual([...new Set(positions)].sort((a, b) => a - b));
    for (const [id, types] of expected)
      expect(heard.filter(({ game }) => game.id === id).map(({ type }) => type)).toEqual(types);
    finishOrders.push(heard.flatMap(({ type, game }) => (type === "game-finished" ? game.id : [])));
    await client.me.get();
  }

  // Games that end at once are rated in the order of their commits, which each player's stream gives.
  const finishOrder = [];
  while (finishOrders.some((ids) => ids.length > 0)) {
    const firsts = finishOrders.flatMap((ids) => ids.slice(0, 1));
    const next = firsts.find((id, index) => firsts.indexOf(id) !== index);
    expect(next, "a game that is next for both its players").toBeDefined();
    for (const ids of finishOrders) if (ids[0] === next) ids.shift();
    finishOrder.push(next);
  }
  const recount = new Map();
  for (const id of finishOrder) {
    const { kind, players: seats, result, finishedAt } = games.get(id);
    const at = Date.parse(finishedAt);
    const before = seats.map(({ player }) => recount.get(`${player} ${kind}`) ?? UNRATED);
    for (const { seat, player } of seats) {
      const opponent = { ...ratingAt(before[1 - seat], at), id: seats[1 - seat].player };
      const score = result.winner === null ? 0.5 : Number(result.winner === seat);
      recount.set(`${player} ${kind}`, afterGame(before[seat], opponent, score, at));
    }
  }
  const stored = await queryPostgresql(farm.cluster.url, 'SELECT * FROM "Rating"');
  expect([finishOrder.length, stored.length]).toEqual([GAMES, recount.size]);
  for (const row of stored) {
    const { rating, deviation, games: count } = recount.get(`${row.playerId} ${row.kind}`);
    expect(row).toMatchObject({
      rating: expect.closeTo(rating, 6),
      deviation: expect.closeTo(deviation, 6),
      games: count,
    });
  }
  console.log(`${GAMES} rated games, ${kills} kills`);
});

it.each([true, false])(
  "a revocation, a ban and a new name reach the other server (notified: %s)",
  async (isNotified) => {
    const farm = await startFarm(2, Math.random, { ADMIN_TOKEN });
    const [near, far] = farm.urls;
    const player = new Flipdrop(near);
    const { id } = await player.createGame({ kind: "othello" });
    const device = await player.me.addToken();
    const [leaked, kept] = [device.token, player.token].map(
      (token) => new Flipdrop(far, { token }),
    );
    const endOf = async (client) => {
      for await (const _ of client.me.events());
    };
    const endings = [leaked, kept].map((client) => endOf(client).catch(({ code }) => code));
    await Promise.all([leaked.me.get(), kept.getGame(id)]);
    if (!isNotified) {
      await queryPostgresql(
        farm.cluster.url,
        "CREATE OR REPLACE FUNCTION pg_catalog.pg_notify(text, text) RETURNS void LANGUAGE sql AS 'SELECT'",
      );
    }

    await player.me.setUsername("renamed");
    await player.me.revokeToken(device.id);
    await setTimeout(1000);
    await expect(leaked.move(id, "d3")).rejects.toMatchObject({ code: "token_invalid" });
    expect(await endings[0]).toBe("token_invalid");
    expect((await kept.getGame(id)).players[0].username).toBe("renamed");

    await new Flipdrop(near, { token: ADMIN_TOKEN }).admin.ban("renamed");
    await setTimeout(1000);
    await expect(kept.getGame(id)).rejects.toMatchObject({ code: "banned" });
    expect(await endings[1]).toBe("banned");
  },
);
