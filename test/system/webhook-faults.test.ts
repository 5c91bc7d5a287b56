// Games end while the receiver fails at random and the server is killed three times.
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { ADMIN_TOKEN } from "../support/api.ts";
import { newDatabase } from "../support/databases.ts";
import { startFarm } from "../support/faults/farm.ts";
import { lightFetch } from "../support/light-http.ts";
import { freePort, spawnServer } from "../support/process.ts";
import { startReceiver } from "../support/receiver.ts";
import { sized } from "../support/sizes.ts";

const GAMES = sized(400, 1000);
const AT_ONCE = 8;
const FAILING_SHARE = 0.01;
/** After how many posts each kill comes, and whom it strikes if there are two servers. */
const KILLS = [
  [0.3 * GAMES, [0, 1]],
  [0.8 * GAMES, [0]],
  [1.3 * GAMES, [1]],
] as const;
/** Games keep only this far ahead of the posts, so that each kill meets both. */
const LEAD_IN_GAMES = 0.15 * GAMES;
const PATIENT = { timeout: 600_000 };

/** One server on SQLite, with the methods of a farm. */
async function startAlone() {
  const database = await newDatabase();
  const PORT = String(await freePort());
  const serve = () =>
    spawnServer({ PORT, DATABASE_URL: database.url, RATE_LIMIT: "0", ADMIN_TOKEN });
  let server = await serve();
  onTestFinished(() => server.stop("SIGKILL").then(() => database.remove()));
  return {
    newClient: (options) =>
      new Flipdrop(server.url, { retryForMs: 600_000, fetch: lightFetch, ...options }),
    async kill() {
      await server.stop("SIGKILL");
      server = await serve();
    },
  };
}

it.each([
  ["SQLite", startAlone],
  ["two servers with PostgreSQL", () => startFarm(2, seededRandom(3), { ADMIN_TOKEN })],
])("posts every event, in order and signed, under kills on %s", async (_, start) => {
  const servers = await start();
  const random = seededRandom(5);
  const receiver = await startReceiver((response) => {
    if (random() >= FAILING_SHARE) response.end();
    else if (random() < 0.5) response.writeHead(500).end();
    else response.destroy();
  });
  const { key, webhookSecret } = await servers
    .newClient({ token: ADMIN_TOKEN })
    .admin.createApp({ name: "Chat", webhook: { url: receiver.url } });
  const client = servers.newClient({ token: key });
  const postsReach = (count) =>
    expect.poll(() => receiver.posts.length, PATIENT).toBeGreaterThanOrEqual(count);

  const ended = [];
  let begun = 0;
  const play = async (_, lane) => {
    const players = [{ user: `first ${lane}` }, { user: `second ${lane}` }];
    while (begun < GAMES) {
      await postsReach(2 * (begun++ - LEAD_IN_GAMES));
      const { id } = await client.createGame({ kind: "connect-four", players });
      await client.as(players[0].user).resign(id);
      ended.push(id);
    }
  };
  const kill = async () => {
    for (const [posts, victims] of KILLS) {
      await postsReach(posts);
      await servers.kill([...victims]);
    }
  };
  await Promise.all([kill(), ...Array.from({ length: AT_ONCE }, play)]);
  await expect
    .poll(async () => (await client.app.get()).webhook, PATIENT)
    .toMatchObject({ pending: 0, missed: 0 });

  const stored = [];
  for (let page = await client.app.listEvents(); page.events.length > 0; ) {
    stored.push(...page.events);
    page = await client.app.listEvents({ after: page.next });
  }
  const finished = stored.filter(({ type }) => type === "game-finished");
  expect(finished.map(({ game }) => game.id).sort()).toEqual(ended.sort());
  expect(stored).toHaveLength(2 * GAMES);

  // A post is either a repeat or the first event that has not been accepted.
  const places = new Map(stored.map(({ id }, place) => [id, place]));
  let accepted = 0;
  for (const [index, event] of receiver.events(webhookSecret).entries()) {
    const { headers, status } = receiver.posts[index];
    const place = places.get(event.id);
    expect(place).toBeLessThanOrEqual(accepted);
    expect(event).toEqual(stored[place]);
    expect(headers["webhook-id"].endsWith(`_${event.id}`)).toBe(true);
    if (place === accepted && status === 200) accepted++;
  }
  expect(accepted).toBe(stored.length);
  expect(receiver.posts.filter(({ status }) => status !== 200).length).toBeGreaterThan(
    KILLS.length,
  );
});
