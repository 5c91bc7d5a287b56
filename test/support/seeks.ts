import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import type { Api } from "./api.ts";

export const TERMS = { kind: "connect-four", clock: { initial: 300, increment: 3 } };

/** Seeks on a server. By default they are in a pool that no other test has. */
export function queueOn(api: Api, settings: object = { pool: randomUUID() }) {
  const terms: { pool?: string } = { ...TERMS, ...settings };
  const query = terms.pool ? `?pool=${encodeURIComponent(terms.pool)}` : "";
  const queue = {
    terms,
    seek: (player, { wait = 50, key = undefined, ...more } = {}) =>
      api.post(
        `/v1/seeks?wait=${wait}`,
        player.token,
        { ...terms, ...more },
        {
          ...player.headers,
          ...(key && { "idempotency-key": key }),
        },
      ),

    /** A seek that can be hung up. */
    open(player) {
      const leaving = new AbortController();
      fetch(`${api.url}/v1/seeks?wait=50`, {
        method: "POST",
        headers: { authorization: `Bearer ${player.token}`, "content-type": "application/json" },
        body: JSON.stringify(terms),
        signal: leaving.signal,
      }).catch(() => {});
      return () => leaving.abort();
    },

    list: async (token?) => (await api.get(`/v1/seeks${query}`, token)).body.seeks,

    /** Waits until that many players wait. */
    holds: (count, token?) =>
      expect
        .poll(async () => (await queue.list(token)).reduce((sum, each) => sum + each.count, 0))
        .toBe(count),

    /** Has two players seek, and gives their game by seat, as `Api.act` takes it. */
    async pair(first, second, more = {}) {
      const players = [first, second];
      const replies = await Promise.all(players.map((player) => queue.seek(player, more)));
      expect(replies.map(({ status }) => status)).toEqual([201, 201]);
      expect(replies[0].body.id).toBe(replies[1].body.id);
      return replies
        .map(({ body }, index) => ({ ...body, ...players[index] }))
        .sort((a, b) => a.you.seats[0] - b.you.seats[0]);
    },
  };
  return queue;
}

/** The ids of those who sit in a game, sorted. */
export const seatedIn = ({ players }) => players.map(({ player }) => player).sort();

export const idsOf = (...players) => players.map(({ playerId }) => playerId).sort();
