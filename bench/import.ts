// Importing a year of WTHOR: against playing it over HTTP, at ten times the size, and beside live games.
//   --baseline FOLDER   also times another built copy of Flipdrop, without indexing

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Flipdrop } from "../src/client/index.ts";
import { createRules } from "../src/engine/games.ts";
import { pick } from "../src/engine/random.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import { send, sideBySide } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { type Subject, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const GAMES_IN_A_YEAR = 2891;
const SCALE = 10;
const LIVE_GAMES = 4;
const CONNECTIONS = 64;
const ROUNDS = 5;
const TARGETS = { share: 1 / 5, growth: 11, p99Ms: 50, baseline: 2 };

const { values: flags } = parseArgs({
  options: { "all-games": { type: "boolean", default: false }, baseline: { type: "string" } },
});

interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
}

/** A year of WTHOR from `CORPUS_DIR`, or else transcripts of as many random games. */
function yearOfGames(): Buffer {
  const folder = process.env.CORPUS_DIR;
  if (folder) return readFileSync(join(folder, "othello", "WTH_2024.wtb"));
  const rules = assertAccepted(createRules("othello"));
  const playOut = (): string => {
    let text = "";
    for (let position = rules.start; !position.result; ) {
      const move = pick(rules.legalMoves(position), Math.random);
      text += rules.notation.spell(move);
      position = rules.play(position, move).position;
    }
    return `${text}\n`;
  };
  return Buffer.from(Array.from({ length: GAMES_IN_A_YEAR }, playOut).join(""));
}

async function measure(server: Subject, work: () => Promise<unknown>, times = 1): Promise<Cost> {
  const before = await server.usage();
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  const cpuSeconds = ((await server.usage()).cpuMicros - before.cpuMicros) / 1e6;
  return { seconds: seconds * times, cpuSeconds: cpuSeconds * times };
}

/** It ends when the games can be searched. */
async function importAll(server: Subject, file: Buffer, visibility?: "public"): Promise<Flipdrop> {
  const client = new Flipdrop(server.url, { timeoutMs: 600_000 });
  const { rejected } = await client.importFile(file, { visibility });
  if (rejected[0]) throw new Error(rejected[0].detail);
  if (!baselines.includes(server)) await client.explore({ kind: "othello", scope: "mine" });
  return client;
}

/** Plays a game move by move, and gives each move's time in milliseconds. */
async function play({ url }: Subject, moves: readonly string[]): Promise<number[]> {
  const { id, token } = await send<{ id: string; token: string }>("POST", `${url}/v1/games`, {
    body: { kind: "othello" },
  });
  const times: number[] = [];
  for (const move of moves) {
    const start = performance.now();
    await send("POST", `${url}/v1/games/${id}/moves`, { token, body: { move } });
    times.push(performance.now() - start);
  }
  return times;
}

/** Plays one game in every `step` and scales the cost up, unless all are asked for. */
function playAll(
  server: Subject,
  games: string[][],
  connections: number,
  step: number,
): Promise<Cost> {
  const queue = games.filter((_, index) => flags["all-games"] || index % step === 0);
  const work = (): Promise<unknown> =>
    sideBySide(connections, async () => {
      for (let moves = queue.pop(); moves; moves = queue.pop()) await play(server, moves);
    });
  return measure(server, work, games.length / queue.length);
}

async function liveMoveTimes(
  server: Subject,
  moves: string[],
  during: Promise<unknown>,
): Promise<number[]> {
  let isOver = false;
  const times: number[] = [];
  const players = sideBySide(LIVE_GAMES, async () => {
    while (!isOver) times.push(...(await play(server, moves)));
  });
  await during.finally(() => {
    isOver = true;
  });
  await players;
  return times;
}

/** @returns Each server's median cost of importing the file, over rounds taken in turn. */
async function medianImports(servers: Subject[], file: Buffer): Promise<Cost[]> {
  const costs = servers.map((): Cost[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, each] of servers.entries())
      costs[index]?.push(await measure(each, () => importAll(each, file)));
  }
  return costs.map((rounds) => rounds.sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1] as Cost);
}

function show(what: string, { seconds, cpuSeconds }: Cost): void {
  console.log(`${what}: ${seconds.toFixed(2)} s, server CPU ${cpuSeconds.toFixed(2)} s`);
}

function compare(cost: Cost, base: Cost, target: number): void {
  const [time, cpu] = [cost.seconds / base.seconds, cost.cpuSeconds / base.cpuSeconds];
  console.log(
    `  ratio ${time.toFixed(3)} (CPU ${cpu.toFixed(3)}); at most ${target}${verdict(time <= target)}`,
  );
}

const year = yearOfGames();
const decade = Buffer.concat(Array.from({ length: SCALE }, () => year));
const server = await startFlipdrop();
const baselines = flags.baseline ? [await startFlipdrop({}, flags.baseline)] : [];

// This first import warms the server up, and its export gives the moves to play.
const archive: { events: { move: string }[] }[] = JSON.parse(
  await (await importAll(server, year)).exportGames(),
);
const games = archive.map(({ events }) => events.map(({ move }) => move));
console.log(
  `${games.length} games from ${process.env.CORPUS_DIR ? "WTH_2024.wtb" : "random play"}`,
);
const [imported, baseline] = (await medianImports([server, ...baselines], year)) as [Cost, Cost?];
await baselines[0]?.stop();
show("imported and indexed", imported);
show("the same in public", await measure(server, () => importAll(server, year, "public")));
if (baseline) {
  show("imported by the baseline", baseline);
  compare(imported, baseline, TARGETS.baseline);
}

const sampled = flags["all-games"] ? "" : ", scaled up from a sample";
for (const [connections, step] of [
  [CONNECTIONS, 5],
  [1, 30],
] as const) {
  const played = await playAll(server, games, connections, step);
  show(`played over HTTP, ${connections} at a time${sampled}`, played);
  compare(imported, played, TARGETS.share);
}

const larger = await measure(server, () => importAll(server, decade));
show(`${SCALE} times the games imported`, larger);
compare(larger, imported, TARGETS.growth);

const times = await liveMoveTimes(server, games[0] ?? [], importAll(server, decade));
const [median, p99, longest] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
console.log(
  `${times.length} live moves during such an import: median ${median} ms, p99 ${p99} ms, longest ${longest} ms`,
);
console.log(
  `  the target is a p99 under ${TARGETS.p99Ms} ms${verdict(Number(p99) < TARGETS.p99Ms)}`,
);
console.log(`server's peak memory: ${Math.round((await server.usage()).peakRss / 2 ** 20)} MiB`);
await server.stop();
