// How soon an opponent hears of a move, alone and among many open streams, and what a stream costs.
// The time runs from posting a move until the opponent's stream has it. A p99 under load depends on how
// many full garbage collections fall within the run.
//   --stream game|player   each game's own stream, or each player's with its `your-turn`; by default both
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { CreatedGame, JoinedGame } from "../src/client/index.ts";
import { Connection } from "./support/connection.ts";
import { send, sideBySide } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { startFlipdrop } from "./support/subject.ts";

const { values: flags } = parseArgs({
  options: {
    stream: { type: "string" },
    games: { type: "string", default: "5000" },
    rate: { type: "string", default: "500" },
    seconds: { type: "string", default: "20" },
  },
});
const SET_UP_AT_ONCE = 50;
const LONE_MOVES = 1000;
const LONE_PAUSE_MS = 5;
/** Columns that fill a 7×6 board with no win before the last. */
const SCRIPT = "211131416572345677654327654322345677654321";

if (!flags.stream) {
  for (const stream of ["game", "player"]) {
    console.log(`## One stream a ${stream}`);
    spawnSync(
      process.execPath,
      [...process.execArgv, ...process.argv.slice(1), "--stream", stream],
      { stdio: "inherit" },
    );
  }
  process.exit();
}
const isByPlayer = flags.stream === "player";

const server = await startFlipdrop();
const idle: Connection[] = [];

/** A game between two players, each of whom follows its stream. */
class Table {
  readonly #id: string;
  readonly #tokens: readonly string[];
  #streams: Socket[] = [];
  #ply = 0;

  constructor(id: string, tokens: readonly string[]) {
    this.#id = id;
    this.#tokens = tokens;
  }

  static async create(): Promise<Table> {
    const body = { kind: "connect-four", players: [{}, { control: "open" }] };
    const host = await send<CreatedGame>("POST", `${server.url}/v1/games`, { body });
    const guest = await send<JoinedGame>("POST", `${server.url}/v1/games/${host.id}/join`, {
      body: {},
    });
    return new Table(host.id, [host.token, guest.token]);
  }

  async follow(): Promise<void> {
    this.#streams = await sideBySide(2, async (seat) => {
      const path = isByPlayer ? "me/events?after=now" : `games/${this.#id}/events?after=2`;
      const token = isByPlayer ? `authorization: Bearer ${this.#tokens[seat]}\r\n` : "";
      const socket = connect(Number(new URL(server.url).port), "127.0.0.1").setEncoding("latin1");
      socket.write(
        `GET /v1/${path} HTTP/1.1\r\nhost: bench\r\n${token}accept: text/event-stream\r\n\r\n`,
      );
      await once(socket, "data");
      return socket;
    });
  }

  /** Gives the milliseconds from posting the next move until the opponent's stream has it. */
  async move(): Promise<number> {
    const connection = idle.pop() ?? (await Connection.open(server.url));
    const ply = this.#ply++;
    const opponent = this.#streams[(ply + 1) % 2] as Socket;
    const start = performance.now();
    const heard = new Promise<number>((resolve) => {
      const listen = (chunk: string): void => {
        if (!chunk.includes(`"version":${ply + 3},"ply"`)) return;
        opponent.off("data", listen);
        resolve(performance.now() - start);
      };
      opponent.on("data", listen);
    });
    await connection.send(
      `/v1/games/${this.#id}/moves`,
      `authorization: Bearer ${this.#tokens[ply % 2]}\r\n`,
      `{"move":"${SCRIPT[ply]}"}`,
    );
    idle.push(connection);
    return heard;
  }
}

async function loneDelays(moves: number, pauseMs: number): Promise<number[]> {
  const delays: number[] = [];
  while (delays.length < moves) {
    const table = await Table.create();
    await table.follow();
    // The last move ends the game, and so is nobody's turn.
    for (const _ of SCRIPT.slice(1))
      delays.push(await setTimeout(pauseMs).then(() => table.move()));
  }
  return delays;
}

function report(name: string, delays: readonly number[]): void {
  const [p50, p99] = [0.5, 0.99].map((fraction) => percentile(delays, fraction).toFixed(2));
  console.log(`${name}: p50 ${p50} ms, p99 ${p99} ms (${delays.length} moves)`);
}

await loneDelays(3 * LONE_MOVES, 0);
const lone = await loneDelays(LONE_MOVES, LONE_PAUSE_MS);
report("A lone move", lone);

const tables: Table[] = [];
while (tables.length < Number(flags.games))
  tables.push(...(await sideBySide(SET_UP_AT_ONCE, Table.create)));
const before = await server.usage(true);
for (let first = 0; first < tables.length; first += SET_UP_AT_ONCE) {
  await Promise.all(tables.slice(first, first + SET_UP_AT_ONCE).map((table) => table.follow()));
}
const after = await server.usage(true);
const streams = 2 * tables.length;
const kilobytesEach = (field: "heap" | "rss"): string =>
  ((after[field] - before[field]) / streams / 1024).toFixed(1);
console.log(
  `${streams} streams: ${kilobytesEach("heap")} KB of heap and ${kilobytesEach("rss")} KB resident each`,
);

// Moves go out on a schedule, whether or not those before them have been answered.
const pending: Promise<number>[] = [];
const start = performance.now();
while (pending.length < Number(flags.rate) * Number(flags.seconds)) {
  await setTimeout(1);
  const due = ((performance.now() - start) * Number(flags.rate)) / 1000;
  while (pending.length < due)
    pending.push((tables[pending.length % tables.length] as Table).move());
}
const loaded = await Promise.all(pending);
report(`At ${flags.rate} moves a second`, loaded);
console.log(
  `p99 is ${(percentile(loaded, 0.99) / percentile(lone, 0.99)).toFixed(2)}× a lone move's`,
);
await server.stop();
