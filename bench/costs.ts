// What the costliest request of each route costs. Each case gets a new server, with default limits and a
// heap of 512 MB. Its request is first sent alone, for the longest hold of the event loop. Then several
// senders repeat it while a bystander plays from another process. Times are wall time, and memory
// includes any search thread.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Bystander } from "./support/beside-bystander.ts";
import {
  type CostlyCase,
  type Fixtures,
  OPERATOR_TOKEN,
  type Request,
} from "./support/costly-case.ts";
import { COSTLY_SUITES } from "./support/costly-requests.ts";
import { sideBySide } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, scratchFolder, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGETS = { holdMs: 50, peakMb: 512, p99Ms: 100 };
const DEFAULT_SENDERS = 8;
const DEFAULT_SECONDS = 2;
const LONGEST_LONE_REQUEST_MS = 4000;
const REFUSED_PAUSE_MS = 50;
/** Default limits, and a heap that a leak would soon burst. */
const ENVIRONMENT = {
  RATE_LIMIT: "",
  ADMIN_TOKEN: OPERATOR_TOKEN,
  NODE_OPTIONS: "--max-old-space-size=512",
  PROBE_EVENT_LOOP: "1",
};

const { values: flags } = parseArgs({ options: { only: { type: "string", default: "" } } });

const { paths } = JSON.parse(readFileSync("openapi/openapi.json", "utf8"));
for (const { operationId } of Object.values<object>(paths).flatMap(Object.values)) {
  if (!COSTLY_SUITES.some(({ cases }) => cases.some(({ route }) => route === operationId)))
    throw new Error(`${operationId} has no costly case.`);
}

const folder = scratchFolder();
const start = (name: string, more: Record<string, string> = {}): Promise<Subject> =>
  startFlipdrop({ ...ENVIRONMENT, ...more, DATABASE_URL: `file:${join(folder, name)}` });

const bystander = await Bystander.start();

/** Gives the reply's status once it has been read, or 0 if the connection ended first. */
function sendCostly(
  url: string,
  agent: Agent,
  { method, path, body, headers, token, manner }: Request,
): Promise<number> {
  return new Promise((resolve) => {
    const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
    let status = 0;
    const sent = request(url + path, { method, agent, headers: all }, (response) => {
      status = response.on("error", () => {}).statusCode ?? 0;
      if (manner !== "never reads" || status !== 200) response.resume();
    });
    sent.on("error", () => {}).on("close", () => resolve(status));
    sent.end(body, () => manner === "hangs up" && sent.socket?.end());
  });
}

/** Runs work for that long at most, then cuts off what is still being sent. */
async function within<T>(
  ms: number,
  work: (agent: Agent, isOver: () => boolean) => Promise<T>,
): Promise<T> {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });
  let isOver = false;
  const timer = globalThis.setTimeout(() => {
    isOver = true;
    agent.destroy();
  }, ms);
  return work(agent, () => isOver).finally(() => {
    clearTimeout(timer);
    agent.destroy();
  });
}

async function measure(
  database: string,
  fixtures: Fixtures,
  {
    route,
    what,
    senders = DEFAULT_SENDERS,
    seconds = DEFAULT_SECONDS,
    aftermathMs = 0,
    request: nth,
  }: CostlyCase<Fixtures>,
): Promise<boolean> {
  copyFileSync(join(folder, database), join(folder, "case.db"));
  const server = await start("case.db");
  await setTimeout(500);
  let sent = 0;
  const next = (): Request => ({ token: fixtures.token, ...nth(fixtures, sent++) });
  // The long games are of two sorts, so a lone request goes to one of each.
  const lone = [next(), next()];
  await server.usage();
  const statuses = new Set<number>();
  for (const each of lone) {
    const ms = each.manner ? LONGEST_LONE_REQUEST_MS / 8 : LONGEST_LONE_REQUEST_MS;
    statuses.add(await within(ms, (agent) => sendCostly(server.url, agent, each)));
  }
  await setTimeout(aftermathMs);
  const { longestHoldMs } = await server.usage();

  const times = await bystander.beside(server.url, () =>
    within(seconds * 1000, (agent, isOver) =>
      sideBySide(senders, async (index) => {
        // Thousands of senders arrive over a second, as they would from another machine.
        await setTimeout(Math.floor(index / 200) * 100);
        while (!isOver()) {
          const status = await sendCostly(server.url, agent, next());
          statuses.add(status);
          if (status === 429 || status === 503)
            await setTimeout(REFUSED_PAUSE_MS * Math.ceil(senders / 20));
        }
      }),
    ),
  );
  const peakMb = (await server.usage()).peakRss / 1e6;
  await server.stop();
  rmSync(join(folder, "case.db-wal"), { force: true });

  const p99Ms = percentile(times, 0.99);
  const isMet =
    longestHoldMs < TARGETS.holdMs &&
    peakMb < TARGETS.peakMb &&
    p99Ms < TARGETS.p99Ms &&
    !statuses.has(500);
  const figures = [longestHoldMs, peakMb, p99Ms]
    .map((figure) => figure.toFixed(0).padStart(7))
    .join(" ");
  statuses.delete(0);
  console.log(
    `${`${route}: ${what}`.padEnd(60)}${figures}  ${[...statuses].join(" ")}${verdict(isMet)}`,
  );
  return isMet;
}

console.log(`${"".padEnd(60)}hold ms peak MB  p99 ms  statuses`);
const results: boolean[] = [];
for (const [index, suite] of COSTLY_SUITES.entries()) {
  const cases = suite.cases.filter(({ route, what }) => `${route}: ${what}`.match(flags.only));
  if (cases.length === 0) continue;
  const database = `fixtures-${index}.db`;
  const filler = await start(database, { RATE_LIMIT: "0" });
  const fixtures = await suite.createFixtures(filler.url);
  await filler.stop();
  for (const each of cases) results.push(await measure(database, fixtures, each));
}
bystander.stop();
console.log(
  `${results.filter(Boolean).length} of ${results.length} hold the loop under ${TARGETS.holdMs} ms, stay under ${TARGETS.peakMb} MB, and keep a bystander's p99 under ${TARGETS.p99Ms} ms`,
);
