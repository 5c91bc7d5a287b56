// The fault tests are worth only what their checker can catch, so each fault is planted here.
import { expect, it } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { useServer } from "../support/api.ts";
import { judge, playAndRecord } from "../support/faults/player.ts";

const api = useServer();
const isMove = (url) => url.includes("/moves");

/** Wraps `fetch` so that the `nth` request that `matches` goes to `fault`. */
function planted(nth, matches, fault) {
  let count = 0;
  return (url, init) =>
    matches(url, init) && ++count === nth ? fault(url, init) : fetch(url, init);
}

const FAULTS = {
  none: fetch,
  lost: planted(3, isMove, (url) => fetch(url.replace(/\/moves.*/, ""))),
  doubled: planted(3, isMove, async (url, init) => {
    await fetch(url, {
      ...init,
      headers: { ...Object.fromEntries(init.headers), "idempotency-key": "other" },
    });
    return fetch(url, init);
  }),
  skipped: planted(
    1,
    (url) => url.includes("/events"),
    (url, init) => fetch(`${url.split("?")[0]}?after=1`, init),
  ),
  stale: planted(
    3,
    (url, init) => init.method === "GET" && !url.includes("/events"),
    async (url, init) => {
      const game = await (await fetch(url, init)).json();
      return Response.json({ ...game, version: game.version - 1 });
    },
  ),
};

it.each(Object.keys(FAULTS))("finds exactly the planted fault: %s", async (name) => {
  const client = new Flipdrop(api.url, { fetch: FAULTS[name] });
  const { id } = await client.createGame({ kind: "connect-four" });
  const faults = await judge(client, id, await playAndRecord(client, id, seededRandom(5)));
  expect([...new Set(faults.map((fault) => fault.split(":")[0]))]).toEqual(
    name === "none" ? [] : [name],
  );
});
