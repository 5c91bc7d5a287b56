// Times every route, the client, the commands and the screens on a small database and a large one.
// The games are of mixed kinds, rules and states. One player, the collector, has 100 of the small
// database's and a hundredth of the large one's. A figure is the median for one request at a time, taken
// on both in turn. A cold game is one that is not in the server's memory.
//   --games N   the large one's size, a multiple of 1,000
//   --soak S    then loads it with ever new games for S seconds, and gives the peak memory

import { execFile } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { Flipdrop } from "../src/client/index.ts";
import { shuffled } from "../src/engine/random.ts";
import { Connection } from "./support/connection.ts";
import { OPERATOR_TOKEN } from "./support/costly-case.ts";
import { crossGameTimings } from "./support/cross-game-timings.ts";
import { type Filled, fill, SAMPLE_COUNT, type Sample } from "./support/fill.ts";
import { type Call, sendForText, sideBySide } from "./support/http.ts";
import { CONNECTIONS, measure, players } from "./support/load.ts";
import { launchChromium } from "./support/screens.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, scratchFolder, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const { values: flags } = parseArgs({
  options: { games: { type: "string", default: "50000" }, soak: { type: "string", default: "10" } },
});
const MOVES_PER_COLD_READ = 1.5;
const TRIES = 40;
/** For a command or a screen. */
const SLOW_TRIES = 7;
const PATIENCE_MS = 600_000;
const WARM_UP_SECONDS = 4;
const MEGABYTE = 2 ** 20;
const folder = scratchFolder();
const transcripts = join(folder, "games.txt");
writeFileSync(transcripts, "f5d6c3d3c4\n".repeat(10));
const browser = await launchChromium();
if (!browser) console.log("The screens are left out: there is no chromium on the PATH.");

interface Site extends Filled {
  readonly url: string;
  readonly server: Subject;
  readonly timings: Map<string, () => Promise<unknown>>;
}

/** What to time. A "cold" request is the first since the start to touch its game. */
async function timingsFor(
  { url }: Subject,
  { samples, collector, earlyId }: Filled,
): Promise<Site["timings"]> {
  const unused = shuffled(samples, Math.random);
  const take = (isWanted: (sample: Sample) => boolean): Sample =>
    unused.splice(unused.findIndex(isWanted), 1)[0] as Sample;
  const usual = (sample: Sample): boolean => sample.sort === "usual" && sample.token !== collector;
  const call = (method: string, path: string, options?: Call): Promise<string> =>
    sendForText(method, url + path, options);
  const reserve = (
    isWanted: (sample: Sample) => boolean,
    act: (sample: Sample) => Promise<unknown>,
  ): (() => Promise<unknown>) => {
    const games = Array.from({ length: TRIES }, () => take(isWanted));
    return () => act(games.pop() as Sample);
  };
  const read = (route: string, isWanted = usual): (() => Promise<unknown>) =>
    reserve(isWanted, ({ id }) => call("GET", `/v1/games/${id}${route}`));
  const act = (
    route: string,
    bodyFor: (sample: Sample) => object = () => ({}),
  ): (() => Promise<unknown>) =>
    reserve(
      (sample) => usual(sample) && sample.move !== undefined,
      (sample) =>
        call("POST", `/v1/games/${sample.id}/${route}`, {
          token: sample.token,
          body: bodyFor(sample),
        }),
    );
  const list = (query: string) => (): Promise<string> =>
    call("GET", `/v1/games?${query}`, { token: collector });
  const create = async (body: object): Promise<{ id: string; token: string }> =>
    JSON.parse(await call("POST", "/v1/games", { body }));
  const command =
    (input: string, ...args: string[]) =>
    (): Promise<unknown> => {
      const run = promisify(execFile)(
        process.execPath,
        ["dist/cli/main.js", ...args, "--server", url],
        { env: { ...process.env, XDG_DATA_HOME: folder, ADMIN_TOKEN: OPERATOR_TOKEN } },
      );
      run.child.stdin?.end(input);
      return run;
    };
  const client = new Flipdrop(url);
  const finished = { kind: "connect-four", moves: "211131416572345677654327654322345677654321" };

  return new Map<string, () => Promise<unknown>>([
    ["move, cold", act("moves", ({ move }) => ({ move }))],
    ["resign, cold", act("resign")],
    ["draw offer, cold", act("draw", () => ({ action: "offer" }))],
    ["get, cold", read("")],
    ["get, cold, 12×12 with shapes", read("", ({ sort }) => sort === "huge")],
    ["get, cold, hundreds of takebacks", read("", ({ sort }) => sort === "long")],
    ["board as SVG, cold", read("/board?format=svg&ply=0")],
    ["board as PNG, cold", read("/board?format=png")],
    ["moves, cold", read("/moves")],
    ["events, cold", read("/events")],
    ["export, cold", read("/export?format=json")],
    ["client getGame, cold", reserve(usual, ({ id }) => client.getGame(id))],
    [
      "delete, cold",
      reserve(usual, ({ id, token }) => call("DELETE", `/v1/games/${id}`, { token })),
    ],
    ["list, first page", list("")],
    ["list, last page", list(`cursor=${earlyId}`)],
    ["list, lobby by tag", list("open=true&tag=cup")],
    ["list, no match", list("tag=none&kind=othello")],
    ["list, the collector's", list("scope=mine")],
    ["list, the collector's turn", list("scope=mine&turn=mine")],
    ["token", () => call("POST", "/v1/tokens")],
    ["create", () => create({ kind: "othello" })],
    [
      "create and join",
      async () =>
        call(
          "POST",
          `/v1/games/${(await create({ kind: "othello", players: [{}, { control: "open" }] })).id}/join`,
        ),
    ],
    ...(["pass", "takeback", "rematch"] as const).map((route): [string, () => Promise<unknown>] => [
      `create and ${route}`,
      async (): Promise<string> => {
        const { id, token } = await create(
          route === "rematch" ? finished : { kind: "othello", moves: "d3c3b3b2f5a3a1c1" },
        );
        return call("POST", `/v1/games/${id}/${route}`, {
          token,
          body: route === "takeback" ? { action: "offer" } : {},
        });
      },
    ]),
    ["import, 10 games", () => client.importFile(new Blob(["f5d6c3d3c4\n".repeat(10)]))],
    ["health", () => call("GET", "/health")],
    ["metrics", () => call("GET", "/metrics")],
    [
      "create and analyse",
      async () =>
        call(
          "GET",
          `/v1/games/${(await create({ ...finished, moves: finished.moves.slice(0, -2) })).id}/analysis`,
        ),
    ],
    [
      "create and review, 50 ms",
      async () => call("GET", `/v1/games/${(await create(finished)).id}/review?timeMs=50`),
    ],
    ...(await crossGameTimings(url, collector, (...args) => command("", ...args), browser)),
    ["flipdrop import", command("", "import", transcripts)],
    ["flipdrop play, a whole game", command("1\n2\n1\n2\n1\n2\n1\nn\n", "play", "connect-four")],
  ]);
}

async function openSite(count: number): Promise<Site> {
  const path = join(folder, `${count}.db`);
  const url = `file:${path}`;
  const filled = await fill(url, count);
  // The games were stored behind the feed's back. Reading them all is timed by `upgrade.ts`, and searching by `explorer.ts`.
  await (await startFlipdrop({ DATABASE_URL: url })).stop();
  const start = performance.now();
  const server = await startFlipdrop({ DATABASE_URL: url, ADMIN_TOKEN: OPERATOR_TOKEN });
  await sendForText("GET", `${server.url}/health`);
  const startMs = performance.now() - start;
  console.log(
    `${count} games, ${(statSync(path).size / MEGABYTE).toFixed(0)} MB: first answer ${startMs.toFixed(0)} ms after the start`,
  );
  const searchStart = performance.now();
  const collector = new Flipdrop(server.url, { token: filled.collector, retryForMs: PATIENCE_MS });
  await collector.explore({ kind: "othello", scope: "mine" });
  console.log(
    `  the collector's first search, which indexes their games: ${(performance.now() - searchStart).toFixed(0)} ms`,
  );
  return { ...filled, url, server, timings: await timingsFor(server, filled) };
}

const sites = [await openSite(SAMPLE_COUNT), await openSite(Number(flags.games))];
console.log("Median milliseconds for one request at a time: small, large, ratio");
for (const name of sites[0]?.timings.keys() ?? []) {
  const times = sites.map((): number[] => []);
  for (let attempt = 0; attempt < (/^(flipdrop|page)/.test(name) ? SLOW_TRIES : TRIES); attempt++) {
    for (const [index, { timings }] of sites.entries()) {
      const start = performance.now();
      await timings.get(name)?.();
      times[index]?.push(performance.now() - start);
    }
  }
  const [small = 0, large = 0] = times.map((samples) => percentile(samples, 0.5));
  console.log(
    `  ${name.padEnd(34)}${[small, large, large / small].map((value) => value.toFixed(2).padStart(9)).join("")}`,
  );
}
await browser?.close();
await Promise.all(sites.map(({ server }) => server.stop()));

// A fresh server on the large database, which no search has given any tables.
const large = sites[1] as Site;
const server = await startFlipdrop({ DATABASE_URL: large.url });
const movers = await players([server.url], { name: "soak", kind: "connect-four", isRemote: true });
await measure([server], movers, WARM_UP_SECONDS);
const moving = await measure([server], movers, WARM_UP_SECONDS);

const coldIds = oldGameIds(large.url);
const readers = await sideBySide(CONNECTIONS, async () => {
  const connection = await Connection.open(server.url);
  return () => connection.send(`/v1/games/${coldIds.next().value}`);
});
await measure([server], readers, WARM_UP_SECONDS);
const cold = await measure([server], readers, 2);
const coldRatio = cold.cpuMicros / moving.cpuMicros;
console.log(
  `A cold read on ${CONNECTIONS} connections: ${cold.cpuMicros.toFixed(0)} µs CPU, ${coldRatio.toFixed(2)}× a stored move${verdict(coldRatio <= MOVES_PER_COLD_READ)}`,
);

// The cold reads have filled the cache, so the soak starts from the most that it can hold.
const soak = await measure([server], movers, Number(flags.soak));
const peakMegabytes = (await server.usage()).peakRss / MEGABYTE;
console.log(
  `${flags.soak} s of new games: ${soak.perSecond.toFixed(0)} moves/s, at most ${peakMegabytes.toFixed(0)} MB resident`,
);
await server.stop();

/** The filled games in a random order, over and over: far more than the server keeps in memory. */
function* oldGameIds(url: string): Generator<string, never> {
  const file = new Sqlite(url.slice("file:".length), { readonly: true });
  const ids = file
    .prepare<[number], string>('SELECT id FROM (SELECT id FROM "Game" LIMIT ?) ORDER BY random()')
    .pluck()
    .all(Number(flags.games) - TRIES);
  file.close();
  for (;;) yield* ids;
}
