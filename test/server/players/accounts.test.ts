import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { expectProblem, useServer } from "../../support/api.ts";

let aheadMs = 0;
const api = useServer({}, { now: () => Date.now() + aheadMs });
const rename = ({ token }, username) => api.send("PATCH", "/v1/me", { token, body: { username } });
const revoke = ({ token }, id, headers = {}) =>
  api.send("DELETE", `/v1/me/tokens/${id}`, { token, headers });

describe("a username", () => {
  it("is unique and found whatever its case, and kept from others once given up", async () => {
    const [first, second] = [await api.player(), await api.player()];
    expect((await api.get("/v1/me", first.token)).body).toEqual({
      playerId: first.playerId,
      username: null,
      challenges: "anyone",
      ratings: {
        othello: { rating: 1500, deviation: 350, games: 0, provisional: true },
        "connect-four": { rating: 1500, deviation: 350, games: 0, provisional: true },
      },
    });
    expect((await rename(first, " North_1 ")).body.username).toBe("North_1");
    expectProblem(await rename(second, "nORTH_1"), 409, "name_taken");
    for (const name of ["north_1", "@NORTH_1", first.playerId])
      expect((await api.get(`/v1/players/${name}`)).body.playerId).toBe(first.playerId);
    expect((await rename(first, "north_1")).status).toBe(200);
    await rename(first, "elsewhere");
    expect((await rename(second, "North_1")).status).toBe(409);
  });

  it("goes to one of those who ask at once", async () => {
    const rivals = await Promise.all(Array.from({ length: 6 }, () => api.player()));
    const replies = await Promise.all(rivals.map((rival) => rename(rival, "wanted")));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  });

  it.each(["a", "x".repeat(21), "two words", "nörth", "\u212aate", "a.b", ""])(
    "cannot be %j",
    async (name) => {
      expectProblem(await rename(await api.player(), name), 400, "invalid_request", /2 to 20/);
    },
  );

  it("names its player's seats, and shows on old games, in every cached reply too", async () => {
    const [first, second] = [await api.player(), await api.player("guest")];
    const [game] = await api.pair(first, second);
    const usernames = async () => {
      const { body, headers } = await api.get(`/v1/games/${game.id}`);
      const [, joined] = (await api.get(`/v1/games/${game.id}/events`)).body.events;
      expect(joined.game.players).toEqual(body.players);
      return {
        players: body.players.map(({ name, username }) => [name, username]),
        etag: headers.etag,
      };
    };
    const before = await usernames();
    expect(before.players).toEqual([
      ["Red", undefined],
      ["guest", "guest"],
    ]);
    await rename(first, "host");
    const after = await usernames();
    expect(after.players[0]).toEqual(["Red", "host"]);
    expect(after.etag).not.toBe(before.etag);
    await api.restart();
    expect(await usernames()).toEqual(after);
  });

  it("is never given to a free-text name, nor to the players of an imported game", async () => {
    const real = await api.player("famous");
    const game = await api.create({
      kind: "othello",
      players: [{ name: "famous" }, { name: "@famous" }],
    });
    expect(game.players.map(({ username }) => username)).toEqual([undefined, undefined]);
    expect((await api.get(`/v1/games/${game.id}/board`)).text).toContain(
      'B: famous (black) 2\nW: "@famous" (white)',
    );
    const own = await api.create({ kind: "othello", players: [{}, { name: "Other" }] }, real.token);
    expect((await api.get(`/v1/games/${own.id}/board`)).text).toContain(
      'B: @famous (black) 2\nW: @famous as "Other"',
    );
    const [imported] = (await api.post("/v1/imports", real.token, "f5d6")).body.games;
    expect((await api.read(imported)).players[0]).not.toHaveProperty("username");
  });

  it("reserves a seat", async () => {
    const asked = await api.player("Asked");
    const players = (player) => [{}, { control: "open", player }];
    const game = await api.create({ kind: "othello", players: players("@asked") });
    expect(game.players[1]).toMatchObject({
      player: asked.playerId,
      username: "Asked",
      joined: false,
    });
    const refused = await api.post("/v1/games", undefined, {
      kind: "othello",
      players: players("nobody"),
    });
    expectProblem(refused, 400, "invalid_request", /No player/);
  });
});

describe("a second token", () => {
  it("is the same player, and outlives the first, whose waits and streams end", async () => {
    const { host, guest } = await api.createRemote();
    const { body: phone } = await api.post("/v1/me/tokens", guest.token, { label: "Phone" });
    expect((await api.get("/v1/me/tokens", phone.token)).body.tokens).toEqual([
      { id: guest.playerId, label: null, createdAt: expect.any(String), current: false },
      { id: phone.id, label: "Phone", createdAt: expect.any(String), current: true },
    ]);
    const waiting = api.get(`/v1/games/${host.id}?wait=50`, guest.token);
    const [old, kept] = [guest, phone].map(({ token }) =>
      new Flipdrop(api.url, { token }).me.events({ after: "now" }),
    );
    const ending = expect(old.next()).rejects.toMatchObject({ code: "token_invalid" });
    const turn = kept.next();
    await expect.poll(() => api.server.platform.http.openReplies.count).toBe(3);

    expect((await revoke(phone, guest.playerId)).status).toBe(204);
    expectProblem(await waiting, 403, "token_invalid", /revoked/);
    await ending;
    await api.play(host, "4");
    expect((await turn).value.type).toBe("your-turn");
    await kept.return(undefined);
    expectProblem(await api.act(guest, "moves", { move: "4" }), 403, "token_invalid");
    expect((await api.get(`/v1/games/${host.id}`, guest.token)).body.you.seats).toEqual([]);
    await api.play({ ...phone, id: host.id }, "4");
  });

  it("cannot revoke the last, even when two try at once, nor another player's", async () => {
    const [first, other] = [await api.player(), await api.player()];
    expectProblem(await revoke(first, first.playerId), 409, "not_allowed", /last/);
    const { body: second } = await api.post("/v1/me/tokens", first.token);
    expectProblem(await revoke(other, second.id), 404, "not_found");
    const replies = await Promise.all([revoke(first, second.id), revoke(second, first.playerId)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 403]);
  });

  it("is made once for a key, and no retry brings a revoked token back", async () => {
    const parent = await api.player();
    const key = (name) => ({ "idempotency-key": name });
    const add = async () => (await api.post("/v1/me/tokens", parent.token, {}, key("add"))).body;
    const device = await add();
    expect(await add()).toEqual(device);
    for (const _ of [1, 2])
      expect((await revoke(parent, device.id, key("revoke"))).status).toBe(204);
    const refusal = { code: "not_allowed", detail: expect.stringMatching(/revoked/) };
    expect(await add()).toMatchObject(refusal);
    expect((await api.get("/v1/me", device.token)).status).toBe(403);

    const issue = async () => (await api.post("/v1/tokens", parent.token, {}, key("issue"))).body;
    const child = await issue();
    await revoke((await api.post("/v1/me/tokens", child.token)).body, child.playerId);
    expect(await issue()).toMatchObject(refusal);
    expect((await api.get("/v1/me", child.token)).status).toBe(403);
  });

  it("is refused past 100", async () => {
    const { token } = await api.player();
    for (let count = 1; count < 100; count++) await api.post("/v1/me/tokens", token);
    expectProblem(await api.post("/v1/me/tokens", token), 409, "not_allowed", /100/);
  });
});

describe("a sign-in code", () => {
  const codeOf = async ({ token }) => (await api.post("/v1/me/sign-in-codes", token)).body.code;
  const signIn = (code, headers = {}) => api.post("/v1/sign-in", undefined, { code }, headers);

  it("is good once, and for the retry of that once", async () => {
    const player = await api.player();
    const code = await codeOf(player);
    const replies = await Promise.all(
      ["a", "b", "c"].map((key) => signIn(` ${code.toUpperCase()}\n`, { "idempotency-key": key })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
    const first = replies.findIndex(({ status }) => status === 201);
    expect((await signIn(code, { "idempotency-key": "abc"[first] })).body).toEqual(
      replies[first].body,
    );
    expectProblem(await signIn(code), 403, "invite_invalid", /used/);
    expect((await api.get("/v1/me", replies[first].body.token)).body.playerId).toBe(
      player.playerId,
    );
  });

  it("ends after ten minutes, with its successor, and with the token that asked for it", async () => {
    const player = await api.player();
    const [replaced, expired] = [await codeOf(player), await codeOf(player)];
    expect((await signIn(replaced)).status).toBe(403);
    aheadMs += 601_000;
    expect((await signIn(expired)).status).toBe(403);
    const { body: leaked } = await api.post("/v1/me/tokens", player.token);
    const code = await codeOf(leaked);
    await revoke(player, leaked.id);
    expect((await signIn(code)).status).toBe(403);
  });
});
