// What a move costs as an app's user, how soon a result reaches a webhook, and how many events one app can be sent.
// The server is on SQLite, and the receivers are on loopback. A move's cost is the server's CPU time in
// whole games of Othello, on 64 connections. The delay runs from sending a resignation to its event's arrival.
//   --rounds 7 (of one second for each kind of move)    --results 300    --events 4000

import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type AppEvent, Flipdrop, type NewApp } from "../src/client/index.ts";
import { Connection } from "./support/connection.ts";
import { send, sideBySide } from "./support/http.ts";
import { type Actor, CONNECTIONS, measure } from "./support/load.ts";
import { randomGame } from "./support/random-games.ts";
import { median, percentile } from "./support/statistics.ts";
import { startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const MAX_MOVE_RATIO = 1.1;
const MAX_P99_MS = 100;
const MIN_EVENTS_PER_SECOND = 500;

const ADMIN_TOKEN = "the-operator-of-this-benchmark";
const KIND = "othello";
const SCRIPTS = Array.from({ length: 200 }, () => randomGame(KIND, {}, Math.random));
/** Longer than the feed's consumers put their work off. */
const SETTLE_MS = 1100;
const WARM_UP_SECONDS = 2;
const RESULTS_AT_ONCE = 4;
const LONGEST_GAP_MS = 60;

const { values: flags } = parseArgs({
  options: {
    rounds: { type: "string", default: "7" },
    results: { type: "string", default: "300" },
    events: { type: "string", default: "4000" },
  },
});

const server = await startFlipdrop({ ADMIN_TOKEN });
const { admin } = new Flipdrop(server.url, { token: ADMIN_TOKEN });

/** Two players: the headers with which each acts, and how a game between them begins. */
interface Pair {
  readonly headers: readonly [string, string];
  start(connection: Connection): Promise<string>;
}

async function newKey(webhook?: NewApp["webhook"]): Promise<string> {
  return (await admin.createApp({ name: "Bench", webhook })).key;
}

/** Both kinds of pair create and join a game alike, so that only who they are differs. */
function pairOf(headers: Pair["headers"]): Pair {
  const creation = JSON.stringify({ kind: KIND, players: [{}, { control: "invite" }] });
  return {
    headers,
    async start(connection: Connection): Promise<string> {
      const { id, invites } = JSON.parse(await connection.send("/v1/games", headers[0], creation));
      await connection.send(`/v1/games/${id}/join`, headers[1], `{"code":"${invites[0].code}"}`);
      return id;
    },
  };
}

function users(key: string, index: number): Pair {
  const as = (user: string): string =>
    `authorization: Bearer ${key}\r\nflipdrop-user: ${user}${index}\r\n`;
  return pairOf([as("host"), as("guest")]);
}

async function tokens(): Promise<Pair> {
  const issue = async (): Promise<string> =>
    `authorization: Bearer ${(await send<{ token: string }>("POST", `${server.url}/v1/tokens`)).token}\r\n`;
  return pairOf([await issue(), await issue()]);
}

/** Each actor plays one whole game after another. */
function movers(newPair: (index: number) => Pair | Promise<Pair>): Promise<Actor[]> {
  return sideBySide(CONNECTIONS, async (index) => {
    const [pair, connection] = [await newPair(index), await Connection.open(server.url)];
    let [id, games, seat] = ["", index, 0];
    let moves: string[] = [];
    return async (): Promise<void> => {
      if (moves.length === 0) {
        [id, seat] = [await pair.start(connection), 0];
        moves = [...(SCRIPTS[games++ % SCRIPTS.length] ?? [])];
      }
      const body = `{"move":"${moves.shift()}"}`;
      const reply = await connection.send(`/v1/games/${id}/moves`, pair.headers[seat], body);
      seat = Number(reply.includes('"turn":1'));
    };
  });
}

/** @returns The URL of a new receiver on loopback. */
async function receiver(
  answer: (event: AppEvent, response: ServerResponse) => void,
): Promise<string> {
  const listener = createServer(async (request, response) =>
    answer(JSON.parse(await text(request)), response),
  );
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
}

function report(line: string, isMet: boolean): void {
  console.log(line + verdict(isMet));
}

async function moveCosts(): Promise<void> {
  const [key, hangingKey] = [await newKey(), await newKey({ url: await receiver(() => {}) })];
  const kinds = [
    { name: "with a token", actors: await movers(tokens) },
    { name: "as an app's user", actors: await movers((index) => users(key, index)) },
    {
      name: "as a user whose app's receiver hangs",
      actors: await movers((index) => users(hangingKey, index)),
    },
  ].map((kind) => ({ ...kind, costs: [] as number[] }));
  for (const { actors } of kinds) await measure([server], actors, WARM_UP_SECONDS);
  await setTimeout(SETTLE_MS);
  for (let round = 0; round < Number(flags.rounds); round++)
    for (const { actors, costs } of kinds)
      costs.push((await measure([server], actors, 1, SETTLE_MS)).cpuMicros);
  const usual = kinds[0]?.costs ?? [];
  for (const { name, costs } of kinds) {
    const ratio = median(costs.map((cost, round) => cost / (usual[round] ?? 0)));
    report(
      `a move ${name}: ${median(costs).toFixed(0)} µs of CPU (${ratio.toFixed(2)}×)`,
      ratio <= MAX_MOVE_RATIO,
    );
  }

  const postedKey = await newKey({ url: await receiver((_, response) => response.end()) });
  const posted = await movers((index) => users(postedKey, index));
  await measure([server], posted, WARM_UP_SECONDS, SETTLE_MS);
  const { cpuMicros } = await measure([server], posted, WARM_UP_SECONDS, SETTLE_MS);
  console.log(
    `a move with its share of posting each start and end: ${cpuMicros.toFixed(0)} µs of CPU`,
  );
}

/** From the sending of a resignation to the arrival of its event. */
async function resultDelays(): Promise<void> {
  const arrivals = new Map<string, () => void>();
  const url = await receiver((event, response) => {
    if (event.type === "game-finished") arrivals.get(event.game.id)?.();
    response.end();
  });
  const key = await newKey({ url });
  const delays: number[] = [];
  await sideBySide(RESULTS_AT_ONCE, async (index) => {
    const [pair, connection] = [users(key, index), await Connection.open(server.url)];
    while (delays.length < Number(flags.results)) {
      const id = await pair.start(connection);
      await setTimeout(Math.random() * LONGEST_GAP_MS);
      const arrived = new Promise<void>((resolve) => arrivals.set(id, resolve));
      const start = performance.now();
      await Promise.all([
        connection.send(`/v1/games/${id}/resign`, pair.headers[0], "{}"),
        arrived,
      ]);
      delays.push(performance.now() - start);
    }
  });
  const p99 = percentile(delays, 0.99);
  report(
    `a result reaches the receiver: median ${median(delays).toFixed(0)} ms, p99 ${p99.toFixed(0)} ms`,
    p99 <= MAX_P99_MS,
  );
}

/** Games begin and end as fast as they can, and the time runs until the last event has arrived. */
async function eventRate(): Promise<void> {
  const games = Math.ceil(Number(flags.events) / 2);
  let [begun, received] = [0, 0];
  const key = await newKey({
    url: await receiver((_, response) => {
      received++;
      response.end();
    }),
  });
  const start = performance.now();
  await sideBySide(RESULTS_AT_ONCE, async (index) => {
    const [pair, connection] = [users(key, index), await Connection.open(server.url)];
    while (begun++ < games)
      await connection.send(
        `/v1/games/${await pair.start(connection)}/resign`,
        pair.headers[0],
        "{}",
      );
  });
  while (received < 2 * games) await setTimeout(5);
  const rate = (received * 1000) / (performance.now() - start);
  report(
    `one app is sent ${rate.toFixed(0)} events a second, while their games are made`,
    rate >= MIN_EVENTS_PER_SECOND,
  );
}

await moveCosts();
await eventRate();
await resultDelays();
await server.stop();
