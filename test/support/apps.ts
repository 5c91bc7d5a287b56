import { expect } from "vitest";
import { ADMIN_TOKEN, type Api } from "./api.ts";

/** An app on a server that has `ADMIN_TOKEN`. Its methods take a user's id, or null for the key alone. */
export async function newApp(api: Api, more = {}) {
  const created = await api.post("/v1/admin/apps", ADMIN_TOKEN, { name: "Chat", ...more });
  expect(created.status, created.text).toBe(201);
  const { id, key } = created.body;
  const send = (method, user, path, body?, headers = {}) =>
    api.send(method, path, {
      token: key,
      body,
      headers: { ...(user !== null && { "flipdrop-user": encodeURIComponent(user) }), ...headers },
    });
  const app = {
    ...created.body,
    id,
    key,
    send,
    get: (user, path, headers?) => send("GET", user, path, undefined, headers),
    post: (user, path, body?, headers?) => send("POST", user, path, body, headers),

    /** Starts a game of Connect Four between two users. */
    async start(first, second, settings = {}) {
      const players = [first, second].map((user) => (typeof user === "string" ? { user } : user));
      const reply = await app.post(null, "/v1/games", {
        kind: "connect-four",
        players,
        ...settings,
      });
      expect(reply.status, reply.text).toBe(201);
      return reply.body;
    },

    /** Plays a game that counts, which the first user wins. */
    async finish(winner, loser, settings = {}) {
      const { id, players } = await app.start(winner, loser, settings);
      for (const { user } of players) await app.post(user, `/v1/games/${id}/moves`, { move: "4" });
      const reply = await app.post(players[1].user, `/v1/games/${id}/resign`);
      expect(reply.status, reply.text).toBe(200);
      return reply.body;
    },

    async session(user, settings = {}) {
      const reply = await app.post(null, "/v1/app/sessions", { user, ...settings });
      expect(reply.status, reply.text).toBe(201);
      return reply.body.token;
    },
  };
  return app;
}
