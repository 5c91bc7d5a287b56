// An app's key, its session tokens and its origins.
import { describe, expect, it } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";

let aheadMs = 0;
const api = useServer({ ADMIN_TOKEN }, { now: () => Date.now() + aheadMs });
const operator = () => new Flipdrop(api.url, { token: ADMIN_TOKEN }).admin;

describe("the operator", () => {
  it("makes, lists, changes and removes an app, and is shown its key only once", async () => {
    const admin = operator();
    const { key, ...app } = await admin.createApp({
      name: "Site",
      origins: [" HTTPS://Example.org:443/ "],
    });
    expect(app.origins).toEqual(["https://example.org"]);
    expect(await admin.listApps()).toContainEqual(app);
    expect(await admin.updateApp(app.id, { name: "Club" })).toEqual({ ...app, name: "Club" });
    expect(await new Flipdrop(api.url, { token: key }).as("ann").app.get()).toEqual(
      await admin.getApp(app.id),
    );
    const stored = await api.server.platform.database.query((client) =>
      client.player.findMany({ include: { tokens: true, app: true } }),
    );
    expect(
      JSON.stringify(stored, (_name, value) => (typeof value === "bigint" ? 0 : value)),
    ).not.toContain(key);

    await admin.removeApp(app.id);
    expectProblem(await api.get("/v1/app", key), 403, "token_invalid");
    await expect(admin.getApp(app.id)).rejects.toMatchObject({ code: "not_found" });
    await expect(admin.replaceAppKey(app.id)).rejects.toMatchObject({ code: "not_found" });
  });

  it("cannot take a player for an app", async () => {
    const { playerId, token } = await api.player();
    await expect(operator().removeApp(playerId)).rejects.toMatchObject({ code: "not_found" });
    expect((await api.get("/v1/me", token)).status).toBe(200);
  });

  it.each([
    "*",
    "https://*.example.org",
    "https://example.org/page",
    "example.org",
    "https://a.org;b",
    "https://a b",
  ])("cannot give the origin %j", async (origin) => {
    const reply = await api.post("/v1/admin/apps", ADMIN_TOKEN, {
      name: "Site",
      origins: [origin],
    });
    expectProblem(reply, 400, "invalid_request", /origins.0: Give an origin/);
  });

  it("gets the same app and key on a retry", async () => {
    const headers = { "idempotency-key": "once" };
    const create = () => api.post("/v1/admin/apps", ADMIN_TOKEN, { name: "Retried" }, headers);
    const [first, second] = await Promise.all([create(), create()]);
    expect([second.status, second.body]).toEqual([201, first.body]);
    await operator().replaceAppKey(first.body.id);
    expectProblem(await create(), 409, "not_allowed", /revoked/);
  });

  it("replaces a key, which ends the old one's waits and sessions, and keeps the users", async () => {
    const app = await newApp(api);
    const { id } = await app.start("ann", "bob");
    const session = await app.session("ann");
    const waits = [
      app.get("bob", `/v1/games/${id}?wait=50`),
      app.get(null, "/v1/app/events?after=now&wait=50"),
      api.get(`/v1/games/${id}?after=1&wait=50`, session),
    ];
    await expect.poll(() => api.server.platform.http.openReplies.count).toBe(waits.length);
    const { key } = await operator().replaceAppKey(app.id);
    for (const reply of await Promise.all(waits)) expectProblem(reply, 403, "token_invalid");
    expectProblem(await api.act({ id, token: session }, "resign"), 403, "token_invalid");
    expect((await new Flipdrop(api.url, { token: key }).as("ann").move(id, "4")).ply).toBe(1);
  });
});

describe("a session token", () => {
  it("reads, moves, offers and resigns in its user's games, until it expires", async () => {
    const app = await newApp(api);
    const [first, second] = [await app.start("ann", "bob"), await app.start("bob", "ann")];
    const token = await app.session("ann", { expiresIn: 60 });
    expect((await api.get("/v1/games?scope=mine&turn=mine", token)).body.games).toMatchObject([
      { id: first.id },
    ]);
    expect((await api.play({ id: first.id, token }, "4")).you).toEqual({ seats: [0] });
    expect((await api.act({ id: first.id, token }, "draw", { action: "offer" })).status).toBe(200);
    expect((await api.act({ id: second.id, token }, "resign")).body.result.winner).toBe(0);
    aheadMs += 60_000;
    expectProblem(
      await api.act({ id: first.id, token }, "resign"),
      403,
      "token_invalid",
      /expired/,
    );
  });

  it("for one game acts in no other, and lists none", async () => {
    const app = await newApp(api);
    const [own, other] = [await app.start("ann", "bob"), await app.start("ann", "cat")];
    const token = await app.session("ann", { game: own.id });
    await api.play({ id: own.id, token }, "4");
    expectProblem(
      await api.act({ id: other.id, token }, "resign"),
      403,
      "forbidden",
      /session token/,
    );
    expectProblem(await api.get("/v1/games?scope=mine", token), 403, "forbidden", /session token/);
    expect((await api.get(`/v1/games/${other.id}`, token)).body.you).toEqual({ seats: [] });
  });

  it("cannot be altered, or made for another's game", async () => {
    const [app, rival] = [await newApp(api), await newApp(api)];
    const { id, players } = await app.start("ann", "bob");
    const token = await app.session("bob", { game: id });
    const [, expiresAt] = /\.(\d+)\./.exec(token);
    for (const altered of [
      token.replace(players[1].player, players[0].player),
      token.replace(id, ""),
      token.replace(expiresAt, `9${expiresAt}`),
    ])
      expectProblem(await api.act({ id, token: altered }, "resign"), 403, "token_invalid");
    for (const game of [id, "nothing"])
      expectProblem(
        await rival.post(null, "/v1/app/sessions", { user: "bob", game }),
        400,
        "invalid_request",
        /no game/,
      );
  });
});

it("lets pages at an app's origins call the API, for as long as it has them", async () => {
  const origin = "https://site.example";
  const app = await newApp(api, { origins: [origin] });
  const { id } = await app.start("ann", "bob");
  const token = await app.session("ann");
  const from = (origin) => ({ origin, "sec-fetch-site": "cross-site" });
  const preflight = async () => {
    const headers = { ...from(origin), "access-control-request-method": "POST" };
    const reply = await fetch(`${api.url}/v1/games/${id}/moves`, { method: "OPTIONS", headers });
    return reply.headers.get("access-control-allow-origin");
  };
  const offer = (origin) => api.act({ id, token }, "draw", { action: "offer" }, from(origin));
  expect(await preflight()).toBe(origin);
  expect((await offer(origin)).headers["access-control-allow-origin"]).toBe(origin);
  expectProblem(await offer("https://other.example"), 403, "origin_not_allowed");
  await operator().updateApp(app.id, { origins: [] });
  expect(await preflight()).toBeNull();
  expectProblem(await offer(origin), 403, "origin_not_allowed");
});
