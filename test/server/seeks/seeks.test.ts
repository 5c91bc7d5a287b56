import { describe, expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import {
  ADMIN_TOKEN,
  expectProblem,
  ownServer,
  serverWithTime,
  TestServer,
  useServer,
} from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { execute, onPostgresql } from "../../support/databases.ts";
import { everyRow } from "../../support/erasure.ts";
import { idsOf, queueOn, seatedIn, TERMS } from "../../support/seeks.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
let usernames = 0;
const some = (count, server = api) =>
  Promise.all(Array.from({ length: count }, () => server.player(`player${++usernames}`)));
const rowOf = ({ server }, { playerId }) =>
  server.platform.database.query(({ seeker }) => seeker.findUnique({ where: { playerId } }));

describe("a pair", () => {
  it("is two who want the same, however they spell it, in a public game", async () => {
    const [ann, bob] = [await api.player("ann"), await api.player()];
    const queue = queueOn(api, { clock: { initial: 60 } });
    const waiting = queue.seek(ann);
    await queue.holds(1);
    const { rules } = await api.create({ kind: TERMS.kind });
    const clock = { initial: 60, increment: 0 };
    expect(await queue.list()).toEqual([
      { kind: TERMS.kind, rules, clock, rated: false, count: 1 },
    ]);

    const reply = await queue.seek(bob, { clock, rules: { width: 7 }, rated: false, name: "Bob" });
    const game = (await waiting).body;
    expect([reply.status, reply.headers.location]).toEqual([201, `/v1/games/${game.id}`]);
    expect(game).toMatchObject({ status: "playing", visibility: "public", sought: true, clock });
    expect(game.players[game.you.seats[0]]).toMatchObject({ name: "ann", player: ann.playerId });
    expect(game.players[reply.body.you.seats[0]].name).toBe("Bob");
    expect(await queue.list()).toEqual([]);
    expect((await api.get("/v1/games?status=playing")).body.games[0].id).toBe(game.id);
  });

  it("is not two who differ in anything", async () => {
    const queue = queueOn(api);
    const differences = [
      { kind: "othello" },
      { rules: { width: 8 } },
      { clock: { initial: 300 } },
      { clock: { perMove: 300 } },
      { rated: true },
      { pool: "another" },
      { pool: undefined },
    ];
    const [first, other] = await some(2);
    const hangUp = queue.open(first);
    await queue.holds(1);
    for (const difference of differences)
      expect((await queue.seek(other, { ...difference, wait: 0 })).status).toBe(204);
    expect((await queue.seek(other, { wait: 0 })).status).toBe(201);
    hangUp();
  });

  it("counts in its pool alone, whatever the case of that, and is in no public list", async () => {
    const [ann, bob] = await some(2);
    const queue = queueOn(api, { pool: "Class 7b", rated: true });
    const waiting = queue.seek(ann);
    await queueOn(api, { pool: " CLASS 7B" }).holds(1);
    expect((await api.get("/v1/seeks")).body.seeks).toEqual([]);
    const { body: game } = await queue.seek(bob, { pool: "class 7B" });
    await waiting;
    const seats = game.players.map(({ player }) => ({
      id: game.id,
      ...(player === ann.playerId ? ann : bob),
    }));
    await api.begin(seats);
    await api.act(seats[1], "resign");

    const table = await api.get("/v1/leaderboard?kind=connect-four&pool=class+7b");
    expect(table.body.players).toMatchObject([
      { playerId: seats[0].playerId, wins: 1 },
      { playerId: seats[1].playerId, losses: 1 },
    ]);
    expect((await api.get("/v1/me", ann.token)).body.ratings[TERMS.kind].games).toBe(0);
    const seen = await api.read(game);
    expect([seen.visibility, seen.pool]).toEqual(["unlisted", undefined]);
    const { rated, pool, sought } = (await api.act(seats[0], "rematch")).body;
    expect([rated, pool, sought]).toEqual([false, undefined, undefined]);
  });

  it("changes sides from one game to the next", async () => {
    const [queue, [ann, bob]] = [queueOn(api), await some(2)];
    for (const _ of [1, 2, 3]) {
      const firsts = [];
      for (const _ of [1, 2]) {
        const [first] = await queue.pair(ann, bob);
        await api.act(first, "resign");
        firsts.push(first);
      }
      expect(idsOf(...firsts)).toEqual(idsOf(ann, bob));
    }
  });

  it("avoids the last opponent while another game may end", async () => {
    // The time stands still, so the two never tire of waiting.
    const at = Date.now();
    const server = await ownServer({}, { now: () => at });
    const [queue, [ann, bob, cat, dan]] = [queueOn(server), await some(4, server)];
    const [[first], [second]] = [await queue.pair(ann, bob), await queue.pair(cat, dan)];
    await server.act(first, "resign");
    const back = [ann, bob].map((player) => queue.seek(player));
    await queue.holds(2);
    await server.act(second, "resign");
    // With that game over and nobody else there, they do meet again.
    for (const { body } of await Promise.all(back)) expect(seatedIn(body)).toEqual(idsOf(ann, bob));

    const later = [cat, dan].map((player) => queue.seek(player));
    await queue.holds(2);
    const others = await Promise.all([ann, bob].map((player) => queue.seek(player)));
    await Promise.all(later);
    expect(others[0].body.id).not.toBe(others[1].body.id);
  });

  it("is of near ratings at first, and of any for one who keeps their place", async () => {
    let at = Date.now();
    const server = await ownServer({}, { now: () => at });
    const queue = queueOn(server, { pool: "club", rated: true });
    const [strong, weak] = await server.begin(await queue.pair(...(await some(2, server))));
    await server.act(weak, "resign");
    const [alike, beaten] = await server.begin(await queue.pair(...(await some(2, server))));
    await server.act(beaten, "resign");

    const waiting = queue.seek(beaten);
    await queue.holds(1);
    expect((await queue.seek(strong, { wait: 0 })).status).toBe(204);
    expect(seatedIn((await queue.seek(weak)).body)).toEqual(idsOf(weak, beaten));
    await waiting;

    // 1662 and 1338 are 324 apart, which takes 2.5 s. Only `strong` has waited that long.
    at += 3000;
    const rival = queue.seek(beaten);
    await queue.holds(1);
    expect((await queue.seek(alike, { wait: 0 })).status).toBe(204);
    expect(seatedIn((await queue.seek(strong)).body)).toEqual(idsOf(strong, beaten));
    await rival;
    at += 10_000;
    await queue.seek(alike, { wait: 0 });
    expect((await rowOf(server, alike)).since).toBe(at);
  });
});

describe("a seek", () => {
  it("ends when its client hangs up", async () => {
    const [queue, [gone, late]] = [queueOn(api), await some(2)];
    const hangUp = queue.open(gone);
    await queue.holds(1);
    hangUp();
    await queue.holds(0);
    expect((await queue.seek(late, { wait: 0.1 })).status).toBe(204);
  });

  it("ends with a ban or a deletion, and leaves no words behind", async () => {
    const queue = queueOn(api, { pool: "markerpool", name: "markername" });
    const [banned, deleted] = await some(2);
    for (const [player, code, end] of [
      [banned, "banned", () => api.post(`/v1/admin/players/${banned.playerId}/ban`, ADMIN_TOKEN)],
      [deleted, "token_invalid", () => api.send("DELETE", "/v1/me", deleted)],
    ]) {
      const waiting = queue.seek(player);
      await queue.holds(1);
      await end();
      expectProblem(await waiting, 403, code);
      expect(await queue.list()).toEqual([]);
    }
    expect((await everyRow(api)).filter((row) => /marker(pool|name)/.test(row))).toEqual([]);
  });

  it("names a seat in its own player's words, which a ban of that player alone hides", async () => {
    const seats = await queueOn(api).pair(...(await some(2)), { name: "Chosen" });
    for (const banned of [0, 1]) {
      const path = `/v1/admin/players/${seats[banned].playerId}`;
      await api.post(`${path}/ban`, ADMIN_TOKEN);
      const { players } = await api.read(seats[0]);
      expect(players.map(({ name }) => name === "Chosen")).toEqual([banned !== 0, banned !== 1]);
      await api.post(`${path}/unban`, ADMIN_TOKEN);
    }
  });

  it("is one for all of a player's requests for the same, and outlasts any but the last", async () => {
    const [queue, [ann, bob]] = [queueOn(api), await some(2)];
    const first = queue.seek(ann);
    await queue.holds(1);
    const { ticketId } = await rowOf(api, ann);
    expect((await queue.seek(ann, { wait: 0 })).status).toBe(204);
    await expect.poll(() => rowOf(api, ann)).toMatchObject({ state: "waiting", ticketId });
    const second = queue.seek(ann);
    await expect.poll(async () => (await rowOf(api, ann)).ticketId).not.toBe(ticketId);
    await queue.holds(1);
    const replies = await Promise.all([first, second, queue.seek(bob)]);
    expect(replies.map(({ status }) => status)).toEqual([201, 201, 201]);
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  });

  it("gives way to the same player's seek for another game", async () => {
    const [queue, [ann]] = [queueOn(api), await some(1)];
    const first = queue.seek(ann);
    await queue.holds(1);
    await queue.seek(ann, { kind: "othello", wait: 0 });
    expectProblem(await first, 409, "not_allowed", /one seek at a time/);
  });

  it("is answered when the server stops, and is gone after a kill", async () => {
    const server = await ownServer();
    const [queue, [ann, bob]] = [queueOn(server), await some(2, server)];
    const waiting = queue.seek(ann);
    await queue.holds(1);
    const asAfterKill = `UPDATE "Seeker" SET "state" = 'waiting'; DELETE FROM "SeekLease"`;
    await server.restart(() => execute(server.database.url, asAfterKill));
    expect((await waiting).status).toBe(204);
    expect(await queue.list()).toEqual([]);
    expect((await queue.seek(bob, { wait: 0 })).status).toBe(204);
  });

  it("outlasts rounds that fail, and one that began in them is not left behind", async () => {
    const server = await ownServer({ LOG_LEVEL: "silent" });
    const [queue, [ann, bob, cat]] = [queueOn(server), await some(3, server)];
    const waiting = queue.seek(ann);
    await queue.holds(1);
    await execute(server.database.url, 'ALTER TABLE "Seeker" RENAME TO "Away"');
    const failed = new Flipdrop(server.url, bob).seeks.once(queue.terms);
    await expect(failed).rejects.toMatchObject({ code: "internal" });
    await execute(server.database.url, 'ALTER TABLE "Away" RENAME TO "Seeker"');
    expect(seatedIn((await queue.seek(cat)).body)).toEqual(idsOf(ann, cat));
    expect((await waiting).status).toBe(201);
    expect(await queue.list()).toEqual([]);
  });

  it("is forgotten after a week", async () => {
    const { server, pass } = await serverWithTime();
    const [queue, [old, recent]] = [queueOn(server), await some(2, server)];
    await queue.seek(old, { wait: 0 });
    await pass(8 * 24 * 3_600_000);
    await queue.seek(recent, { wait: 0 });
    await server.restart();
    await expect.poll(() => rowOf(server, old)).toBeNull();
    expect(await rowOf(server, recent)).not.toBeNull();
  });

  it.each([
    [{ clock: undefined }, 400, "invalid_request", /clock/],
    [{ clock: { increment: 1 } }, 400, "invalid_request", /initial/],
    [{ pool: "x".repeat(101) }, 400, "invalid_request", /pool/],
    [
      { rules: { width: 4, height: 4, win: [{ type: "line", length: 6 }] } },
      422,
      "invalid_rules",
      /./,
    ],
    [{ rated: true, rules: { width: 8 } }, 400, "invalid_request", /usual rules/],
    [{ rated: true }, 409, "not_allowed", /usernames/],
  ])("is refused for %j", async (more, status, code, detail) => {
    const player = await api.player();
    expectProblem(await queueOn(api).seek(player, more), status, code, detail);
    expect(await rowOf(api, player)).toBeNull();
  });
});

describe("a lost reply", () => {
  it("is given again for the same key, which a seek that found nobody does not use up", async () => {
    const [queue, [ann, bob]] = [queueOn(api), await some(2)];
    expect((await queue.seek(ann, { key: "k", wait: 0 })).status).toBe(204);
    const [{ id }] = await queue.pair(ann, bob, { key: "k" });
    await queue.seek(ann, { wait: 0 });
    await api.restart();
    expect((await queue.seek(ann, { key: "k" })).body.id).toBe(id);
    expectProblem(await queue.seek(ann, { key: "k", rated: true }), 422, "idempotency_mismatch");
    await api.send("DELETE", `/v1/admin/games/${id}`, { token: ADMIN_TOKEN });
    expectProblem(await queue.seek(ann, { key: "k" }), 409, "not_allowed", /deleted/);
  });

  it("is given once without a key too, if the server never sent it and the game goes on", async () => {
    const queue = queueOn(api);
    const [ann, bob] = await queue.pair(...(await some(2)));
    for (const player of [ann, bob])
      await expect.poll(async () => (await rowOf(api, player)).state).toBe("resting");
    await execute(
      api.database.url,
      `UPDATE "Seeker" SET "state" = 'paired' WHERE "gameId" = '${ann.id}'`,
    );
    expect((await queue.seek(ann)).body.id).toBe(ann.id);
    expect((await queue.seek(ann, { wait: 0 })).status).toBe(204);
    await api.act(ann, "resign");
    expect((await queue.seek(bob, { wait: 0 })).status).toBe(204);
  });

  it("costs the other player a minute, and nobody a rating", async () => {
    const { server, pass } = await serverWithTime();
    const queue = queueOn(server, { rated: true, clock: { initial: 1800 } });
    const [first, absent] = await queue.pair(...(await some(2, server)));
    await server.play(first, "4");
    await pass(60_000);
    await expect.poll(async () => (await server.read(first)).result?.reason).toBe("aborted");
    for (const { token } of [first, absent])
      expect((await server.get("/v1/me", token)).body.ratings[TERMS.kind].games).toBe(0);
  });
});

it("pairs an app's users with each other alone, and counts them for that app alone", async () => {
  const [app, rival, [outsider]] = [await newApp(api), await newApp(api), await some(1)];
  const userOf = ({ key }, user) => ({ token: key, headers: { "flipdrop-user": user } });
  for (const pool of [undefined, "Room"]) {
    const queue = queueOn(api, { pool, rated: true });
    const waiting = queue.seek(userOf(app, "ann"));
    await queue.holds(1, app.key);
    for (const stranger of [outsider, userOf(rival, "bob")]) {
      expect(await queue.list(stranger.token)).toEqual([]);
      expect((await queue.seek(stranger, { wait: 0 })).status).toBe(204);
    }
    const { body: game } = await queue.seek(userOf(app, "bob"));
    await waiting;
    expect(game.players.map(({ user }) => user).sort()).toEqual(["ann", "bob"]);
    expect([game.visibility, game.pool]).toEqual(["unlisted", pool]);
    expect((await app.get(null, "/v1/games?scope=app")).body.games[0].id).toBe(game.id);
  }
  expectProblem(await api.get("/v1/seeks?pool=Room", "fdk_revoked"), 403, "token_invalid");
});

it("has a client that asks until there is an opponent, or it is stopped", async () => {
  const queue = queueOn(api);
  const [ann, bob] = [new Flipdrop(api.url), new Flipdrop(api.url)];
  expect(await ann.seeks.once(queue.terms, { wait: 0 })).toBeNull();
  const leaving = new AbortController();
  const stopped = ann.seeks.find(queue.terms, { signal: leaving.signal });
  await expect.poll(() => bob.seeks.list({ pool: queue.terms.pool })).toMatchObject([{ count: 1 }]);
  leaving.abort();
  await expect(stopped).rejects.toThrow(/abort/i);
  await queue.holds(0);

  const found = ann.seeks.find(queue.terms, { wait: 0.01, include: "moves" });
  const { id } = await bob.seeks.find(queue.terms);
  expect(await found).toMatchObject({ id, moves: [] });
});

it.runIf(onPostgresql)("pairs across two servers, where a player has one seek too", async () => {
  const second = await Object.assign(new TestServer(), { database: api.database }).start();
  onTestFinished(() => second.server.close());
  const [here, [ann, bob]] = [queueOn(api), await some(2)];
  const there = queueOn(second, here.terms);
  const replaced = here.seek(ann, { kind: "othello" });
  await there.holds(1);
  const first = there.seek(ann);
  expectProblem(await replaced, 409, "not_allowed");
  const { serverId } = await rowOf(api, ann);
  const again = here.seek(ann);
  await expect.poll(async () => (await rowOf(api, ann)).serverId).not.toBe(serverId);
  const replies = await Promise.all([first, again, there.seek(bob)]);
  expect(replies.map(({ body }) => seatedIn(body))).toEqual(Array(3).fill(idsOf(ann, bob)));
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
});
