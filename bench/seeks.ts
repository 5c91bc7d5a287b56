// How long after the second seek both players have their game, and how long a crowd takes to be paired.
// It starts a PostgreSQL of its own, and so needs `pg_config` on the PATH.
//   --pairs 200

import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Credentials, Game } from "../src/client/index.ts";
import { startCluster } from "../test/support/cluster.ts";
import { newPostgresql } from "../test/support/databases.ts";
import { send, sideBySide } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGET_MS = 50;
const WARM_UP_PAIRS = 50;
const CROWD = 200;
const POLL_MS = 5;
const TERMS = { kind: "othello", clock: { initial: 300, increment: 3 } };

const { values: flags } = parseArgs({ options: { pairs: { type: "string", default: "200" } } });

const newToken = async (url: string): Promise<string> =>
  (await send<Credentials>("POST", `${url}/v1/tokens`)).token;

const seek = (url: string, token: string): Promise<Game> =>
  send("POST", `${url}/v1/seeks`, {
    token,
    body: TERMS,
    headers: { "idempotency-key": randomUUID() },
  });

async function timePair(first: string, second: string): Promise<number> {
  const tokens = [await newToken(first), await newToken(second)] as const;
  const waiting = seek(first, tokens[0]);
  do await setTimeout(POLL_MS);
  while ((await send<{ seeks: [] }>("GET", `${second}/v1/seeks`)).seeks.length === 0);
  const start = performance.now();
  const games = await Promise.all([waiting, seek(second, tokens[1])]);
  if (games[0].id !== games[1].id) throw new Error("The two were given different games.");
  return performance.now() - start;
}

async function timeCrowd(first: string, second: string): Promise<number> {
  const tokens = await sideBySide(CROWD, () => newToken(first));
  const start = performance.now();
  const games = await Promise.all(tokens.map((token, at) => seek(at % 2 ? first : second, token)));
  if (new Set(games.map(({ id }) => id)).size !== CROWD / 2)
    throw new Error("The crowd was paired wrongly.");
  return performance.now() - start;
}

async function report(what: string, first: Subject, second = first): Promise<void> {
  const servers = [...new Set([first, second])];
  const cpuMs = async (): Promise<number> => {
    const usages = await Promise.all(servers.map((server) => server.usage()));
    return usages.reduce((sum, { cpuMicros }) => sum + cpuMicros / 1000, 0);
  };
  for (let pair = 0; pair < WARM_UP_PAIRS; pair++) await timePair(first.url, second.url);
  const times: number[] = [];
  const cpuBefore = await cpuMs();
  while (times.length < Number(flags.pairs)) times.push(await timePair(first.url, second.url));
  const cpuEach = ((await cpuMs()) - cpuBefore) / times.length;
  const [median = 0, p99 = 0] = [0.5, 0.99].map((at) => percentile(times, at));
  const crowdMs = await timeCrowd(first.url, second.url);
  console.log(
    `${what}: a pair in ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms${verdict(p99 < TARGET_MS)}; ${cpuEach.toFixed(1)} ms of CPU for both seeks and their tokens; ${CROWD} at once in ${crowdMs.toFixed(0)} ms`,
  );
  await Promise.all(servers.map((server) => server.stop()));
}

await report("SQLite", await startFlipdrop());
const cluster = await startCluster();
try {
  const { url } = await newPostgresql(cluster.url);
  const start = (): Promise<Subject> => startFlipdrop({ DATABASE_URL: url });
  await report("PostgreSQL, one server", await start());
  await report("PostgreSQL, two servers", await start(), await start());
} finally {
  await cluster.remove();
}
