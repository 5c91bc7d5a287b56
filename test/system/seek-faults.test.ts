// 200 players seek on two servers, while some hang up and one server is killed.
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.ts";
import { type Cluster, startCluster } from "../support/cluster.ts";
import { newPostgresql, queryPostgresql } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";
import { queueOn, TERMS } from "../support/seeks.ts";

const PLAYERS = 200;
/** So many wait, each for a clock of their own, and then hang up or lose their server. */
const LEAVERS = 40;

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.remove());

it("seats nobody twice, and nobody who has left", async () => {
  const { url: DATABASE_URL } = await newPostgresql(cluster.url);
  const servers = await Promise.all([1, 2].map(() => spawnServer({ DATABASE_URL })));
  for (const { child } of servers) onTestFinished(() => void child.kill("SIGKILL"));
  const [doomed, survivor] = servers.map(({ url }) => new Api(url));
  const players = await Promise.all(Array.from({ length: PLAYERS }, () => survivor.player()));
  const [leavers, stayers] = [players.slice(0, LEAVERS), players.slice(LEAVERS)];
  const clockOf = (index) => ({ clock: { perMove: 100 + index } });
  const all = queueOn(survivor, {});

  // Half of the leavers hang up, on either server. The others are on the server that is killed.
  const hangUps = leavers.map((player, index) =>
    queueOn(index % 4 === 0 ? survivor : doomed, clockOf(index)).open(player),
  );
  await all.holds(LEAVERS);
  for (const hangUp of hangUps.filter((_, index) => index % 2 === 0)) hangUp();
  await all.holds(LEAVERS / 2);

  let answered = 0;
  const killed = new Promise((resolve) => servers[0].child.once("exit", resolve));
  const seek = (api, player, index, more = {}) =>
    queueOn(api, more).seek(player, { key: index % 4 < 2 ? "once" : undefined });
  const crowd = stayers.slice(2 * LEAVERS).map(async (player, index) => {
    const reply = await seek(index % 2 ? doomed : survivor, player, index).catch(() =>
      killed.then(() => seek(survivor, player, index)),
    );
    if (++answered === 10) servers[0].child.kill("SIGKILL");
    return reply;
  });
  // Two come for each leaver's clock at once, while the dead server's seeks still count.
  const late = stayers
    .slice(0, 2 * LEAVERS)
    .map((player, index) => killed.then(() => seek(survivor, player, index, clockOf(index >> 1))));

  const replies = await Promise.all([...late, ...crowd]);
  expect(replies.map(({ status }) => status)).toEqual(stayers.map(() => 201));
  const seats = await queryPostgresql(
    DATABASE_URL,
    `SELECT "audience", "gameId" FROM "Listing" WHERE "audience" IN (SELECT "id" FROM "Player")`,
  );
  expect(seats.map(({ audience, gameId }) => `${audience} ${gameId}`).sort()).toEqual(
    stayers.map(({ playerId }, index) => `${playerId} ${replies[index].body.id}`).sort(),
  );
  expect(replies.at(-1).body.clock).toMatchObject(TERMS.clock);
  await all.holds(0);
});
