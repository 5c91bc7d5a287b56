import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { readSettings } from "../../../src/server/platform/settings.ts";
import { ADMIN_TOKEN, expectProblem, ownServer, useServer } from "../../support/api.ts";
import { openStream } from "../../support/stream.ts";

const logged: string[] = [];
const api = useServer(
  { ADMIN_TOKEN },
  { log: pino({ level: "trace" }, { write: (line) => logged.push(line) }) },
);
const admin = (path, body?) => api.post(`/v1/admin/${path}`, ADMIN_TOKEN, body);

describe("the operator", () => {
  it("removes a game from memory, lists and streams", async () => {
    const { host } = await api.createRemote({ visibility: "public", tag: "abuse" });
    const stream = await openStream(api.url, host.id);
    await stream.reach(2);
    expect(
      (await api.send("DELETE", `/v1/admin/games/${host.id}`, { token: ADMIN_TOKEN })).status,
    ).toBe(204);
    await stream.ended;
    expectProblem(await api.get(`/v1/games/${host.id}`), 404, "not_found");
    expect((await api.get("/v1/games?tag=abuse")).body.games).toEqual([]);
    expect((await api.get("/v1/me/events", host.token)).body.events).toEqual([]);
  });

  it.each([0, 1, null])(
    "rules that the winner is %s, and every format keeps that",
    async (winner) => {
      const { host } = await api.createRemote({ kind: "othello", moves: "f5d6" });
      const result = { winner, reason: "adjudication" };
      const form = { "content-type": "application/x-www-form-urlencoded" };
      expect(
        (await api.post(`/v1/admin/games/${host.id}/end`, ADMIN_TOKEN, `winner=${winner}`, form))
          .body.result,
      ).toEqual(result);
      expectProblem(await admin(`games/${host.id}/end`, { winner }), 409, "game_over");
      expect((await api.get(`/v1/games/${host.id}/board`)).text).toContain("by a ruling");
      for (const format of ["json", "pgn", "ggf", "sgf", "transcript"]) {
        const { text } = await api.get(`/v1/games/${host.id}/export?format=${format}`);
        const [copy] = (await api.post("/v1/imports", undefined, text)).body.games;
        expect(copy.result, format).toMatchObject(format === "json" ? result : { winner });
      }
    },
  );

  it("bans a player, whose names and public games are hidden until it is lifted", async () => {
    const [rude, polite] = [await api.player("rude-name"), await api.player("polite")];
    const players = [{ name: "rude words" }, { control: "open", name: "more rude words" }];
    const game = await api.create(
      { kind: "othello", players, visibility: "public", tag: "rude tag" },
      rude.token,
    );
    await api.post(`/v1/games/${game.id}/join`, polite.token);
    await api.create(
      { kind: "othello", players: [{}, { control: "open", player: "polite" }] },
      rude.token,
    );
    const waiting = api.get("/v1/me/events?after=now&wait=50", rude.token);
    await expect.poll(() => api.server.platform.http.openReplies.count).toBe(1);
    const paths = ["", "/events", "/board", "/board?format=svg", "/export?format=pgn"].map(
      (part) => `games/${game.id}${part}`,
    );
    const seen = async () => {
      const replies = [
        ...paths,
        "games",
        "games?player=polite",
        "games?scope=mine",
        "me/events",
      ].map((path) => api.get(`/v1/${path}`, polite.token));
      return (await Promise.all(replies)).map(({ text, body }) => /rude/.test(text ?? body));
    };
    expect(await seen()).not.toContain(false);

    expect((await admin("players/RUDE-name/ban")).body).toEqual({
      playerId: rude.playerId,
      username: "rude-name",
      banned: true,
    });
    expectProblem(await waiting, 403, "banned");
    expect(await seen()).not.toContain(true);
    expect((await api.get("/v1/games")).text).not.toContain(game.id);
    expect((await api.get("/v1/games?scope=mine", polite.token)).body.games).toHaveLength(1);
    expectProblem(await api.get("/v1/players/rude-name"), 404, "not_found");

    await admin(`players/${rude.playerId}/unban`);
    expect(await seen()).not.toContain(false);
    await api.play(game, "d3");
  });

  it("gives a player a new token, and every action is logged without a secret", async () => {
    const player = await api.player("forgetful");
    const { body: issued } = await admin("players/forgetful/tokens");
    expect((await api.get("/v1/me", issued.token)).body.playerId).toBe(player.playerId);
    const { body: added } = await api.post("/v1/tokens", ADMIN_TOKEN);
    expect(new Set(logged.flatMap((line) => JSON.parse(line).action ?? []))).toEqual(
      new Set(["remove-game", "end-game", "ban", "unban", "add-token", "add-player"]),
    );
    for (const secret of [ADMIN_TOKEN, issued.token, added.token])
      expect(logged.join()).not.toContain(secret);
  });

  it("finds in the log who has deleted themselves, to do it again after a restore", async () => {
    const { token, playerId } = await api.player("leaver");
    await api.send("DELETE", "/v1/me", { token });
    expect(logged.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ action: "delete-player", playerId }),
    );
  });

  it("does not exist unless a token is set", async () => {
    const server = await ownServer();
    for (const token of [ADMIN_TOKEN, "null", "undefined"])
      expectProblem(await server.post("/v1/admin/players/any/ban", token), 403, "token_invalid");
    expect(() => readSettings({ ADMIN_TOKEN: "secret" })).toThrow(/^ADMIN_TOKEN must be 16/);
    expect(() => readSettings({ SIGNUP: "Closed" })).toThrow(/needs ADMIN_TOKEN/);
  });
});

it("with SIGNUP=closed only the operator issues players, and nothing is created or analysed without one", async () => {
  const server = await ownServer({ ADMIN_TOKEN, SIGNUP: "closed" });
  const { body: member } = await server.post("/v1/tokens", ADMIN_TOKEN);
  const open = await server.create(
    { kind: "othello", players: [{}, { control: "open" }] },
    member.token,
  );
  const over = await server.create({ kind: "connect-four", moves: "1212121" }, member.token);
  const requests = [
    ["POST", "tokens"],
    ["POST", "games", { kind: "othello" }],
    ["POST", `games/${open.id}/join`],
    ["POST", "imports", "f5"],
    ["POST", "analysis", { kind: "othello", timeMs: 1 }],
    ["GET", `games/${over.id}/analysis?ply=1&timeMs=1`],
    ["GET", `games/${over.id}/review?timeMs=1`],
  ];
  for (const [method, path, body] of requests) {
    expectProblem(
      await server.send(method, `/v1/${path}`, { body }),
      401,
      "token_required",
      /SIGNUP=closed/,
    );
    expectProblem(
      await server.send(method, `/v1/${path}`, { body, token: "made-up" }),
      403,
      "token_invalid",
    );
  }
  expectProblem(await server.post("/v1/tokens", member.token), 403, "forbidden", /operator/);
  expect(
    (await server.post("/v1/analysis", member.token, { kind: "othello", timeMs: 1 })).status,
  ).toBe(200);
  expect((await server.post("/v1/me/tokens", member.token)).status).toBe(201);
  expect((await server.get(`/v1/games/${open.id}`)).status).toBe(200);
});
