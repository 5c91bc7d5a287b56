import { expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";

const api = useServer({ ADMIN_TOKEN, CORS_ORIGINS: "*" });

/** A browser at one origin, which keeps the cookie that it is given. */
function browser(origin = "http://flipdrop.test") {
  const jar = {
    cookie: "",
    exchange: async (token?, more = {}) => {
      const headers = { origin, "sec-fetch-site": "same-origin", cookie: jar.cookie, ...more };
      const reply = await api.post("/v1/cookie/exchange", token, undefined, headers);
      jar.cookie = reply.headers["set-cookie"]?.[0].split(";")[0] ?? jar.cookie;
      return reply;
    },
    players: async () => (await jar.exchange()).body.tokens.map(({ playerId }) => playerId),
  };
  return jar;
}

it.each([
  ["http://192.168.1.5:3000", ""],
  ["https://games.example", " Secure;"],
])("sets a lasting cookie for %s that no script can read", async (origin, secure) => {
  const { headers } = await browser(origin).exchange((await api.player()).token);
  expect(headers["set-cookie"][0].replace(/^[^;]+; /, "")).toBe(
    `Max-Age=34560000; HttpOnly;${secure} SameSite=Strict`,
  );
  expect(headers["cache-control"]).toBe("no-store");
});

it("sets none for a visitor, an unknown token or the operator", async () => {
  for (const token of [undefined, "fd_unknown", ADMIN_TOKEN]) {
    const { headers, body } = await browser().exchange(token);
    expect([headers["set-cookie"], body.tokens]).toEqual([undefined, []]);
  }
});

it("gives back a browser's last ten tokens, the last used first", async () => {
  const jar = browser();
  const players = [];
  for (let count = 0; count < 11; count++) {
    players.unshift(await api.player());
    await jar.exchange(players[0].token);
  }
  await jar.exchange(players[3].token);
  const expected = [players[3], ...players.toSpliced(3, 1)].slice(0, 10);
  expect((await jar.exchange()).body.tokens).toMatchObject(expected);
});

it("authorises no other route", async () => {
  const jar = browser();
  await jar.exchange((await api.player()).token);
  const headers = { cookie: jar.cookie, origin: "http://flipdrop.test" };
  expectProblem(await api.get("/v1/me", undefined, headers), 401, "token_required");
});

it("is exchanged for no other origin, though CORS lets every one in", async () => {
  const jar = browser();
  await jar.exchange((await api.player()).token);
  const sibling = "http://flipdrop.test:8080";
  for (const site of ["same-site", "cross-site"]) {
    const reply = await jar.exchange(undefined, { origin: sibling, "sec-fetch-site": site });
    expectProblem(reply, 403, "origin_not_allowed");
  }
  // On plain HTTP behind a proxy that replaces the Host, only the Origin tells the two apart.
  const headers = { origin: sibling, cookie: jar.cookie, "x-forwarded-for": "192.0.2.1" };
  const reply = await api.post("/v1/cookie/exchange", undefined, {}, headers);
  expect(reply.body).toEqual({ tokens: [] });
  expect(reply.headers["access-control-allow-credentials"]).toBeUndefined();
});

it.each([
  [
    "revoked",
    async ({ token, playerId }) => {
      const { body: other } = await api.post("/v1/me/tokens", token);
      return api.send("DELETE", `/v1/me/tokens/${playerId}`, other);
    },
  ],
  ["deleted", (player) => api.send("DELETE", "/v1/me", player)],
  ["banned", ({ playerId }) => api.post(`/v1/admin/players/${playerId}/ban`, ADMIN_TOKEN)],
])("gives nothing for a token that is %s", async (_, end) => {
  const [jar, player] = [browser(), await api.player()];
  await jar.exchange(player.token);
  expect(await jar.players()).toEqual([player.playerId]);
  await end(player);
  expect(await jar.players()).toEqual([]);
});

it("keeps a token that this server does not know, and ignores a damaged cookie", async () => {
  const [jar, player] = [browser(), await api.player()];
  await jar.exchange(player.token);
  jar.cookie += ".fd_elsewhere..%zz";
  expect(await jar.players()).toEqual([player.playerId]);
  expect(jar.cookie).toContain(".fd_elsewhere");
});

it("labels a player's first token", async () => {
  const { body } = await api.post("/v1/tokens", undefined, { label: "Firefox on Linux" });
  expect((await api.get("/v1/me/tokens", body.token)).body.tokens).toMatchObject([
    { label: "Firefox on Linux", current: true },
  ]);
});
