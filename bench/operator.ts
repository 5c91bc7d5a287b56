// The operator's lists on a large database, and what a backup, a deletion and pruning cost an ordinary player.
//   --games N   the database's size, a multiple of 1,000. It has a fifth as many players, and a
//               five-hundredth as many tournaments. One player has played a hundredth as many games.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { Flipdrop } from "../src/client/index.ts";
import { Bystander } from "./support/beside-bystander.ts";
import { inTurn, OPERATOR_TOKEN } from "./support/costly-case.ts";
import { addCrowd } from "./support/crowd.ts";
import { fill } from "./support/fill.ts";
import { send, sendForText } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGETS = { listMs: 20, p99Ms: 100 };
const TRIES = 41;
const PATIENCE_MS = 3_600_000;
const DAY_MS = 86_400_000;
const IDLE_MS = 3000;
const POLL_MS = 1000;

const { values: flags } = parseArgs({ options: { games: { type: "string", default: "50000" } } });
const count = Number(flags.games);
const folder = scratchFolder();
const DATABASE_URL = `file:${join(folder, "operator.db")}`;
const { earlyId } = await fill(DATABASE_URL, count);
const veteran = await addCrowd(DATABASE_URL, { players: count / 5, veteranGames: count / 100 });

const server = await startFlipdrop({ DATABASE_URL, ADMIN_TOKEN: OPERATOR_TOKEN });
const operator = new Flipdrop(server.url, { token: OPERATOR_TOKEN, retryForMs: PATIENCE_MS });
const { admin } = operator;
await inTurn(count / 500, () =>
  send("POST", `${server.url}/v1/tournaments`, {
    body: { name: "Cup", kind: "othello", format: "swiss", clock: { perMove: 60 } },
  }),
);
// This waits for the search index of the public games, so that deletions must keep it up to date.
await operator.listGames({ name: "veteran" });
const filledAt = Date.now();
const { players, games, tournaments, databaseBytes } = await admin.getStats();
console.log(
  `${games} games, ${players} players, ${tournaments} tournaments: ${(databaseBytes / 1e6).toFixed(0)} MB`,
);

console.log("Milliseconds for one request at a time: median, slowest, the server's CPU");
for (const path of [
  "games?scope=all",
  `games?scope=all&cursor=${earlyId}`,
  "games?scope=all&status=waiting&kind=othello",
  "games?scope=all&tag=none",
  "games?scope=all&player=player0",
  "tournaments?scope=all",
  "tournaments?scope=all&status=running,finished",
  "admin/players",
  "admin/players?banned=true",
  "admin/players?name=player1",
  "admin/players?name=nobody",
  "admin/players?name=player&banned=true&limit=100",
  "admin/players/player0",
  "admin/stats",
]) {
  const before = await server.usage();
  const times = await inTurn(TRIES, async () => {
    const start = performance.now();
    await sendForText("GET", `${server.url}/v1/${path}`, { token: OPERATOR_TOKEN });
    return performance.now() - start;
  });
  const cpuMs = ((await server.usage()).cpuMicros - before.cpuMicros) / 1000 / TRIES;
  const median = percentile(times, 0.5);
  const isMissed = median > TARGETS.listMs && path !== "admin/stats";
  console.log(
    `  ${path.replace(earlyId, "OLDEST").padEnd(48)}${columns(median, Math.max(...times), cpuMs)}${verdict(!isMissed)}`,
  );
}

const bystander = await Bystander.start();
console.log("Beside a bystander: seconds, their p99 ms, their slowest ms");
await beside("nothing", () => setTimeout(IDLE_MS));
await beside("totals, again and again", () => inTurn(TRIES, () => admin.getStats()));
await beside("flipdrop backup", () =>
  promisify(execFile)(process.execPath, ["dist/cli/main.js", "backup", join(folder, "backup.db")], {
    env: { ...process.env, DATABASE_URL },
  }),
);
await beside(`deleting a player with ${(await admin.getPlayer(veteran)).games} games`, async () => {
  await admin.deletePlayer(veteran);
  while ((await admin.getStats()).unerasedPlayers > 0) await setTimeout(POLL_MS);
});
for (const dryRun of [true, false]) {
  let pruned = {};
  await beside(dryRun ? "pruning, as a dry run" : "pruning", async () => {
    pruned = await admin.prune((Date.now() - filledAt) / DAY_MS, { dryRun });
  });
  console.log(`    ${JSON.stringify(pruned)}`);
}
bystander.stop();
await server.stop();

async function beside(what: string, load: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  const times = await bystander.beside(server.url, load);
  const seconds = (performance.now() - start) / 1000;
  const p99 = percentile(times, 0.99);
  console.log(
    `  ${what.padEnd(48)}${columns(seconds, p99, percentile(times, 1))}${verdict(p99 < TARGETS.p99Ms)}`,
  );
}

function columns(...figures: number[]): string {
  return figures.map((figure) => figure.toFixed(1).padStart(9)).join("");
}
