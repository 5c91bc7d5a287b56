import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { useServer } from "../support/api.ts";
import { merge } from "../support/faults/history.ts";
import { startLossyProxy } from "../support/faults/lossy-proxy.ts";
import { judge } from "../support/faults/player.ts";

const GAMES = 200;
const api = useServer();

async function contestant(options) {
  const args = ["--import", "tsx", "test/support/faults/contestant.ts", JSON.stringify(options)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 26 });
  return new Map(JSON.parse(stdout));
}

it("lets two processes finish their games through a proxy that drops requests, replies and streams", {
  timeout: 600_000,
}, async () => {
  const proxy = await startLossyProxy(api.url, seededRandom(3));
  const client = new Flipdrop(api.url);
  const [host, guest] = [await client.createToken(), await client.createToken()];
  const common = { url: proxy.url, games: GAMES };
  const [first, second] = await Promise.all([
    contestant({ ...common, token: host.token, opponent: guest.playerId, seed: 1 }),
    contestant({ ...common, token: guest.token, seed: 2 }),
  ]).finally(proxy.close);

  expect([first.size, second.size]).toEqual([GAMES, GAMES]);
  expect(Math.min(...Object.values(proxy.dropped))).toBeGreaterThan(GAMES);
  for (const [id, history] of first)
    expect(await judge(client, id, merge(history, second.get(id)))).toEqual([]);
  client.token = host.token;
  expect((await client.listGames({ scope: "mine", status: "waiting" })).games).toEqual([]);
});
