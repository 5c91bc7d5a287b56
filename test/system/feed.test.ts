import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { openDatabase } from "../../src/server/platform/database/open-database.ts";
import { feedRow } from "../../src/server/platform/feed/repository.ts";
import { startCluster } from "../support/cluster.ts";
import { queryPostgresql } from "../support/databases.ts";
import { inParallel } from "../support/faults/player.ts";
import { SEEN_TABLE } from "../support/feed.ts";
import { lightFetch } from "../support/light-http.ts";
import { LATE_OPTIMISING } from "../support/node-flags.ts";
import { freePort, spawnServer } from "../support/process.ts";
import { sized } from "../support/sizes.ts";

const ROWS = sized(3000, 10_000);
const GAMES = sized(1350, 4500);
/** Each game is created finished, and so adds two rows. */
const TRANSACTIONS = ROWS - 2 * GAMES;
const GAMES_BETWEEN_KILLS = 400;

/** The cursor that never moves keeps every row for the comparison. The trigger delays commits at random. */
const SETUP = `${SEEN_TABLE};
  INSERT INTO "FeedCursor" ("consumer", "position") VALUES ('recorder', 0), ('dormant', 0);
  CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN IF random() < 0.02 THEN PERFORM pg_sleep(random() / 20); END IF; RETURN NULL; END';
  CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON "FeedRow" DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION dawdle()`;

it("gives a consumer each row once and in order, on two servers that are killed", async () => {
  const cluster = await startCluster();
  const database = await openDatabase(cluster.url);
  await queryPostgresql(cluster.url, SETUP);
  const ports = [await freePort(), await freePort()];
  const serve = (port) =>
    spawnServer({ PORT: String(port), DATABASE_URL: cluster.url, RATE_LIMIT: "0" }, [
      process.execPath,
      ...LATE_OPTIMISING,
      "test/support/faults/consuming-server.mjs",
    ]);
  const servers = await Promise.all(ports.map(serve));
  onTestFinished(() =>
    Promise.all([database.close(), ...servers.map((server) => server.stop("SIGKILL"))]).then(
      cluster.remove,
    ),
  );

  const random = seededRandom(13);
  const client = new Flipdrop("http://127.0.0.1:0", {
    retryForMs: 600_000,
    fetch: (url, init) => lightFetch(url.replace(":0/", `:${pick(ports, random)}/`), init),
  });
  let kills = 0;
  let begun = 0;
  // Both kinds of writer wait for the kills to keep up, so that every kill strikes work under way.
  const keepPace = async (share) => {
    while (share * GAMES >= (kills + 2) * GAMES_BETWEEN_KILLS) await setTimeout(20);
  };
  const creating = inParallel(GAMES, 30, async (index) => {
    await keepPace(index / GAMES);
    begun++;
    return (await client.createGame({ kind: "connect-four", moves: "1212121" })).id;
  });
  const finishOrder = [];
  const transacting = inParallel(TRANSACTIONS, 4, async (index) => {
    await keepPace(index / TRANSACTIONS);
    await database.transaction(async (transaction) => {
      await setTimeout(random() * 20);
      await transaction.write([feedRow({ type: "test", subject: `test ${index}` })]);
      await setTimeout(random() * 5);
    });
    finishOrder.push(index);
  });
  for (; (kills + 1) * GAMES_BETWEEN_KILLS < GAMES; kills++) {
    while (begun < (kills + 1) * GAMES_BETWEEN_KILLS + 50) await setTimeout(5);
    await servers[kills % 2].stop("SIGKILL");
    servers[kills % 2] = await serve(ports[kills % 2]);
  }
  const [ids] = await Promise.all([creating, transacting]);

  const rows = await queryPostgresql(cluster.url, 'SELECT * FROM "FeedRow" ORDER BY "position"');
  const written = rows.map(({ body, position }) =>
    JSON.stringify({ ...JSON.parse(body), position: Number(position) }),
  );
  const seen = async () =>
    (await queryPostgresql(cluster.url, 'SELECT "body" FROM "Seen" ORDER BY "place"')).map(
      ({ body }) => body,
    );
  await expect
    .poll(async () => (await seen()).length, { timeout: 120_000, interval: 500 })
    .toBeGreaterThanOrEqual(ROWS);
  expect(await seen()).toEqual(written);
  expect([written.length, new Set(rows.map(({ body }) => body)).size, kills]).toEqual([
    ROWS,
    ROWS,
    sized(3, 11),
  ]);
  const finished = written
    .map((body) => JSON.parse(body))
    .filter(({ type }) => type === "game-finished");
  expect(finished.map(({ subject }) => subject).sort()).toEqual(ids.toSorted());
  expect(finishOrder).not.toEqual(finishOrder.toSorted((a, b) => a - b));
});
