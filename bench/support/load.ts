// Keeps servers busy on many connections, and measures what that costs them.
import { setTimeout } from "node:timers/promises";
import type { NewGame } from "../../src/client/index.ts";
import { Connection } from "./connection.ts";
import { send, sideBySide } from "./http.ts";
import { randomGame } from "./random-games.ts";
import type { Subject } from "./subject.ts";

export const CONNECTIONS = 64;
const SCRIPTED_GAMES = 500;

/** Makes one move, or one read, at each call. */
export type Actor = () => Promise<unknown>;

/** What a spell of load cost. */
export interface Cost {
  /** The servers' CPU time for each action, user and system, in all threads. */
  readonly cpuMicros: number;
  readonly perSecond: number;
}

/** A kind of play. */
export interface Scenario {
  readonly name: string;
  readonly kind: NewGame["kind"];
  readonly rules?: object;
  /** Between two tokens, on a clock, with an Idempotency-Key on every move. */
  readonly isRemote?: boolean;
  /** How many games each connection plays in turn; by default, one. */
  readonly gamesEach?: number;
}

/**
 * @param subjects - The servers whose CPU time counts.
 * @param actors - Each acts again as soon as it has its answer.
 * @param seconds - For how long.
 * @param settleMs - How long the servers then get for work that they have put off, which counts too.
 * @returns The cost.
 */
export async function measure(
  subjects: readonly Subject[],
  actors: readonly Actor[],
  seconds: number,
  settleMs = 0,
): Promise<Cost> {
  const cpuMicros = async (): Promise<number> =>
    (await Promise.all(subjects.map((subject) => subject.usage()))).reduce(
      (sum, usage) => sum + usage.cpuMicros,
      0,
    );
  const cpuBefore = await cpuMicros();
  const start = performance.now();
  let count = 0;
  await Promise.all(
    actors.map(async (act) => {
      for (; performance.now() - start < seconds * 1000; count++) await act();
    }),
  );
  const perSecond = (count * 1000) / (performance.now() - start);
  await setTimeout(settleMs);
  return { cpuMicros: ((await cpuMicros()) - cpuBefore) / count, perSecond };
}

/**
 * Makes actors that each play one whole game after another. Creating and joining the games counts
 * toward the cost of their moves.
 * @param urls - The servers. Each actor takes them in turn, request by request.
 * @param scenario - What to play.
 * @returns One actor for each of `CONNECTIONS`.
 */
export function players(
  urls: readonly string[],
  { kind, rules = {}, isRemote, gamesEach = 1 }: Scenario,
): Promise<Actor[]> {
  const scripts = Array.from({ length: SCRIPTED_GAMES }, () =>
    randomGame(kind, rules, Math.random),
  );
  const remote = { players: [{}, { control: "open" }], clock: { initial: 3600, increment: 1 } };
  const creation = JSON.stringify({ kind, rules, ...(isRemote && remote) });
  let gamesBegun = 0;

  return sideBySide(CONNECTIONS, async (turn) => {
    const connections = await Promise.all(urls.map((url) => Connection.open(url)));
    const post = (path: string, headers: string, json: string): Promise<string> =>
      (connections[turn++ % connections.length] as Connection).send(path, headers, json);
    const [host = "", guest = ""] = await sideBySide(2, async () => {
      const { token } = await send<{ token: string }>("POST", `${urls[0]}/v1/tokens`);
      return `authorization: Bearer ${token}\r\n`;
    });

    const games = Array.from({ length: gamesEach }, () => ({ path: "", script: [""], ply: 1 }));
    let calls = 0;
    return async (): Promise<string> => {
      const game = games[calls++ % gamesEach] as (typeof games)[number];
      if (game.ply === game.script.length) {
        game.path = `/v1/games/${JSON.parse(await post("/v1/games", host, creation)).id}`;
        if (isRemote) await post(`${game.path}/join`, guest, "{}");
        game.script = scripts[gamesBegun++ % SCRIPTED_GAMES] ?? [];
        game.ply = 0;
      }
      const ply = game.ply++;
      const headers = isRemote ? `${ply % 2 ? guest : host}idempotency-key: move-${ply}\r\n` : host;
      return post(`${game.path}/moves`, headers, `{"move":"${game.script[ply]}"}`);
    };
  });
}
