import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { newDatabase } from "../support/databases.ts";
import { judge, playAndRecord } from "../support/faults/player.ts";
import { freePort, spawnServer } from "../support/process.ts";

const KILLS = 20;
const GAMES_AT_ONCE = 16;
const MOVES_BETWEEN_KILLS = 60;

it(`loses no acknowledged or announced move to ${KILLS} SIGKILLs under load, and every game plays on`, {
  timeout: 600_000,
}, async () => {
  const database = await newDatabase();
  const environment = { PORT: String(await freePort()), DATABASE_URL: database.url };
  let server = await spawnServer(environment);
  onTestFinished(() => server.stop().then(database.remove));

  let moves = 0;
  const client = new Flipdrop(server.url, {
    retryForMs: 300_000,
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      if (url.includes("/moves")) moves++;
      return response;
    },
  });
  const random = seededRandom(20);
  const histories = new Map();
  let isKilling = true;
  const load = Array.from({ length: GAMES_AT_ONCE }, async (_, index) => {
    while (isKilling) {
      const { id } = await client.createGame({ kind: index % 2 ? "othello" : "connect-four" });
      histories.set(id, await playAndRecord(client, id, random));
    }
  });

  for (let kill = 0; kill < KILLS; kill++) {
    const target = moves + MOVES_BETWEEN_KILLS;
    while (moves < target) await setTimeout(random() * 20);
    await server.stop("SIGKILL");
    server = await spawnServer(environment);
  }
  isKilling = false;
  await Promise.all(load);

  expect(histories.size).toBeGreaterThanOrEqual(GAMES_AT_ONCE);
  for (const [id, history] of histories) expect(await judge(client, id, history)).toEqual([]);
});
