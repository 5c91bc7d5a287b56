import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { expectProblem, ownServer, useServer } from "../../support/api.ts";

const api = useServer();
const key = (value) => ({ "idempotency-key": value });

describe("racing moves", () => {
  it("stores one of two that arrive together, though the second would be legal for the other side", async () => {
    const game = await api.create({ kind: "connect-four" });
    const request = `POST /v1/games/${game.id}/moves HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${game.token}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: 12\r\n\r\n{"move":"4"}`;
    // The server shares this process, so what is written in one turn reaches it together.
    const sockets = [0, 1].map(() => connect(Number(new URL(api.url).port), "127.0.0.1"));
    await Promise.all(sockets.map((socket) => once(socket, "connect")));
    await api.get("/health");
    for (const socket of sockets) socket.write(request);
    const replies = await Promise.all(sockets.map((socket) => text(socket)));
    expect(replies.sort().join()).toMatch(/^HTTP\/1.1 200 .*HTTP\/1.1 409 .*stale_version/s);
    expect((await api.read(game)).ply).toBe(1);
  });

  it("lets one of many from one player win", async () => {
    const { host } = await api.createRemote();
    const replies = await Promise.all(
      [..."1234567"].map((move) => api.act(host, "moves", { move })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409, 409]);
    const { you: _, ...winner } = replies.find(({ status }) => status === 200).body;
    expect(await api.read(host)).toEqual(winner);
  });

  it("checks the version before the turn and the move", async () => {
    const { host } = await api.createRemote();
    await api.play(host, "4");
    expectProblem(await api.act(host, "moves", { move: "99", version: 2 }), 409, "stale_version");
    expectProblem(await api.act(host, "moves", { move: "4", version: 9 }), 409, "stale_version");
  });
});

describe("an Idempotency-Key", () => {
  it("makes a move happen once, at the same time, later and after a restart", async () => {
    const game = await api.create({ kind: "connect-four" });
    const move = (query = "") =>
      api.act(game, `moves${query}`, { move: "4", version: 1 }, key("k"));
    expect((await Promise.all([move(), move()])).map(({ body }) => body.ply)).toEqual([1, 1]);
    await api.play(game, "5");
    await api.restart();
    expect((await move("?wait=1")).body).toMatchObject({ ply: 2, lastMove: { move: "5" } });
  });

  it("is refused with another request", async () => {
    const game = await api.create({ kind: "connect-four" });
    await api.act(game, "moves", { move: "4" }, key("k"));
    expectProblem(
      await api.act(game, "moves", { move: "5" }, key("k")),
      422,
      "idempotency_mismatch",
    );
    expectProblem(await api.act(game, "resign", {}, key("k")), 422, "idempotency_mismatch");
    expectProblem(await api.act(game, "resign", {}, key("k".repeat(256))), 400, "invalid_request");
  });

  it("belongs to its token and its game, and is not used up by a refusal", async () => {
    const { host, guest } = await api.createRemote();
    const other = await api.create({ kind: "connect-four" }, host.token);
    await api.act(guest, "moves", { move: "1" }, key("k"));
    const plies = [];
    for (const player of [host, guest, other])
      plies.push((await api.act(player, "moves", { move: "4" }, key("k"))).body.ply);
    expect(plies).toEqual([1, 2, 1]);
  });

  it("makes the retry of a game's last action succeed", async () => {
    const game = await api.create({ kind: "othello" });
    await api.act(game, "resign", {}, key("k"));
    expect((await api.act(game, "resign", {}, key("k"))).body.version).toBe(2);
  });

  it("does not renew an offer that was declined, even one that repeated another", async () => {
    const { host, guest } = await api.createRemote();
    const offer = (value) => api.act(host, "draw", { action: "offer" }, key(value));
    await offer("first");
    await offer("second");
    await api.act(guest, "draw", { action: "decline" });
    expect((await offer("second")).body.offer).toBeNull();
  });

  it("issues one token, and only to a token that is real", async () => {
    const issue = async (token, value) =>
      (await api.post("/v1/tokens", token, {}, key(value))).body.token;
    const parent = (await api.post("/v1/tokens")).body.token;
    const tokens = [
      await issue(parent, "a"),
      await issue(parent, "a"),
      await issue(parent, "b"),
      await issue("x", "a"),
      await issue("x", "a"),
    ];
    expect(tokens.map((token) => tokens.indexOf(token))).toEqual([0, 0, 2, 3, 4]);
  });

  it("makes the retry of a deletion succeed, for a week, and for no other game or token", async () => {
    let aheadMs = 0;
    const server = await ownServer({}, { now: () => Date.now() + aheadMs });
    const game = await server.create({ kind: "othello" });
    const other = await server.create({ kind: "othello" }, game.token);
    const remove = async ({ id, token }, value = "k") =>
      (await server.send("DELETE", `/v1/games/${id}`, { token, headers: key(value) })).status;
    expect(await Promise.all([remove(game), remove(game)])).toEqual([204, 204]);
    await server.restart();
    expect([
      await remove(game),
      await remove(game, "new"),
      await remove({ ...game, token: "x" }),
    ]).toEqual([204, 404, 403]);
    await remove(other);
    expectProblem(await server.get(`/v1/games/${other.id}`), 404, "not_found");

    aheadMs = 8 * 86_400_000;
    await server.restart();
    await expect.poll(() => remove(game)).toBe(404);
  });

  it("creates one game, and repeats its invite code", async () => {
    const { token } = (await api.post("/v1/tokens")).body;
    const players = [{}, { control: "invite" }];
    const create = (body = { kind: "othello", players }) =>
      api.post("/v1/games", token, body, key("k"));
    const [first, second] = await Promise.all([create(), create()]);
    await api.restart();
    expect([second.body, (await create({ players, kind: "othello" })).body]).toEqual([
      first.body,
      first.body,
    ]);
    expect((await api.get("/v1/games?scope=mine", token)).body.games).toHaveLength(1);
    expectProblem(await create({ kind: "connect-four", players }), 422, "idempotency_mismatch");
  });
});

it("makes no game again for the retry of a creation whose game has been deleted", async () => {
  const { token } = await api.player();
  const create = (body = { kind: "othello" }) =>
    api.post("/v1/games", token, body, { "idempotency-key": "gone" });
  await api.send("DELETE", `/v1/games/${(await create()).body.id}`, { token });
  await api.restart();
  expectProblem(await create(), 409, "not_allowed", /deleted/);
  expectProblem(await create({ kind: "connect-four" }), 422, "idempotency_mismatch");
  expect((await api.get("/v1/games?scope=mine", token)).body.games).toEqual([]);
});
