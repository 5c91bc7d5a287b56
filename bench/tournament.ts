// What a tournament costs beyond its games, how soon a next game begins, and how long a large Swiss takes to pair.
//   --bots 32   in the round robin     --swiss 512   entrants     --repeats 3

import { parseArgs } from "node:util";
import type { Game, GameList, JoinedTournament, Tournament } from "../src/client/index.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import { send, sideBySide } from "./support/http.ts";
import { median, percentile } from "./support/statistics.ts";
import { type Subject, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const GAME = { kind: "connect-four", clock: { perMove: 600 } };

const TARGETS = { roundMs: 2000, holdMs: 50, ratio: 1.3, nextGameMs: 100 };

const { values: flags } = parseArgs({
  options: {
    bots: { type: "string", default: "32" },
    swiss: { type: "string", default: "512" },
    repeats: { type: "string", default: "3" },
  },
});
const random = seededRandom(17);

interface Player {
  readonly token: string;
  readonly playerId: string;
}

/** A game as it was played: who had each seat, and its moves. */
interface Played {
  readonly seats: [number, number];
  readonly moves: string[];
  readonly createdAt: number;
  finishedAt: number;
}

function newPlayers({ url }: Subject, count: number): Promise<Player[]> {
  return sideBySide(count, () => send<Player>("POST", `${url}/v1/tokens`));
}

async function openTournament(
  { url }: Subject,
  format: string,
  players: Player[],
): Promise<{ path: string; token?: string }> {
  const body = {
    ...GAME,
    name: "Bench",
    format,
    entry: "open",
    gamesPerPairing: format === "swiss" ? 1 : 2,
  };
  const { id, token } = await send<JoinedTournament>("POST", `${url}/v1/tournaments`, { body });
  const path = `${url}/v1/tournaments/${id}`;
  for (const player of players) await send("POST", `${path}/join`, player);
  return { path, token };
}

/** Runs bots that long-poll for their turns, until `onMoved` says that the last game has ended. */
function runBots(
  { url }: Subject,
  players: Player[],
  choose: (game: Game, bot: number) => string,
  onMoved: (game: Game) => boolean,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const run = async ({ token }: Player, bot: number): Promise<never> => {
      for (;;) {
        const due = `${url}/v1/games?scope=mine&turn=mine&status=playing&wait=50`;
        for (const game of (await send<GameList>("GET", due, { token })).games) {
          const body = { move: choose(game, bot), version: game.version };
          if (onMoved(await send("POST", `${url}/v1/games/${game.id}/moves`, { token, body })))
            resolve();
        }
      }
    };
    Promise.all(players.map(run)).catch(reject);
  });
}

async function onNewServer<T>(work: (server: Subject) => Promise<T>, environment = {}): Promise<T> {
  const server = await startFlipdrop(environment);
  return work(server).finally(() => server.stop());
}

async function cpuOf(server: Subject, work: () => Promise<unknown>): Promise<number> {
  const before = await server.usage();
  await work();
  return (await server.usage()).cpuMicros - before.cpuMicros;
}

async function playRoundRobin(
  server: Subject,
  count: number,
): Promise<{ cpu: number; games: Played[] }> {
  const players = await newPlayers(server, count);
  const games = new Map<string, Played>();
  let left = count * (count - 1);
  const cpu = await cpuOf(server, async () => {
    const { path, token } = await openTournament(server, "round-robin", players);
    const choose = ({ id, turn, legalMoves, createdAt }: Game, bot: number): string => {
      const played = games.get(id) ?? {
        seats: [bot, bot],
        moves: [],
        createdAt: Date.parse(createdAt),
        finishedAt: 0,
      };
      games.set(id, played);
      played.seats[turn ?? 0] = bot;
      played.moves.push(pick(legalMoves, random));
      return played.moves.at(-1) as string;
    };
    const playing = runBots(server, players, choose, ({ id, finishedAt }) => {
      if (finishedAt) (games.get(id) as Played).finishedAt = Date.parse(finishedAt);
      return finishedAt !== null && --left === 0;
    });
    await send("POST", `${path}/start`, { token });
    await playing;
    if ((await send<Tournament>("GET", path)).status !== "finished")
      throw new Error("The tournament has not finished.");
  });
  return { cpu, games: [...games.values()].sort((a, b) => a.createdAt - b.createdAt) };
}

/** Plays the same games with the same bots. Each is created and joined when its players are free. */
async function playSingly(server: Subject, count: number, games: Played[]): Promise<number> {
  const players = await newPlayers(server, count);
  const running = new Map<string, { moves: string[]; end(): void }>();
  const free = players.map(() => Promise.resolve());
  let left = games.length;
  const play = async ({ seats, moves }: Played): Promise<void> => {
    const [host, guest] = [players[seats[0]], players[seats[1]]] as [Player, Player];
    const body = { ...GAME, players: [{}, { control: "invite" }] };
    const { id, invites } = await send<Game & { invites: { code: string }[] }>(
      "POST",
      `${server.url}/v1/games`,
      { token: host.token, body },
    );
    const ended = new Promise<void>((end) => running.set(id, { moves, end }));
    await send("POST", `${server.url}/v1/games/${id}/join`, {
      token: guest.token,
      body: { code: invites[0]?.code },
    });
    return ended;
  };
  return cpuOf(server, () => {
    for (const game of games) {
      const [first, second] = game.seats;
      free[first] = free[second] = Promise.all([free[first], free[second]]).then(() => play(game));
    }
    return runBots(
      server,
      players,
      ({ id, ply }) => running.get(id)?.moves[ply] as string,
      ({ id, finishedAt }) => {
        if (finishedAt) running.get(id)?.end();
        return finishedAt !== null && --left === 0;
      },
    );
  });
}

/** @returns For each game but a bot's first, the time from the end of its players' last games to its start. */
function waitsOf(games: Played[]): number[] {
  const freeAt = new Map<number, number>();
  return games.flatMap(({ seats, createdAt, finishedAt }) => {
    const since = Math.max(...seats.map((bot) => freeAt.get(bot) ?? 0));
    for (const bot of seats) freeAt.set(bot, finishedAt);
    return since === 0 ? [] : createdAt - since;
  });
}

/** Times each round from the request that lets it be paired until all its games have begun. */
async function pairSwiss(server: Subject, count: number): Promise<void> {
  const { path, token } = await openTournament(server, "swiss", await newPlayers(server, count));
  let trigger = (): Promise<Tournament> => send("POST", `${path}/start`, { token });
  const rounds = [];
  for (;;) {
    await server.usage();
    const start = performance.now();
    let tournament = await trigger();
    while (!tournament.finishedAt && tournament.playing.length < Math.floor(count / 2))
      tournament = await send("GET", `${path}?wait=10&after=${tournament.version}`);
    if (tournament.finishedAt) break;
    const ms = Math.round(performance.now() - start);
    rounds.push({
      round: tournament.round,
      ms,
      "longest hold, ms": Math.round((await server.usage()).longestHoldMs),
    });
    const rule = (game?: string): Promise<Tournament> =>
      send("POST", `${path}/games/${game}/end`, {
        token,
        body: { winner: pick([0, 0, 0, 1, 1, null], random) },
      });
    const [last, ...others] = tournament.playing;
    for (const game of others) await rule(game);
    trigger = () => rule(last);
  }
  const { roundMs, holdMs } = TARGETS;
  const isMet = rounds.every((round) => round.ms <= roundMs && round["longest hold, ms"] < holdMs);
  console.log(
    `A Swiss of ${count}. Targets: ${roundMs} ms a round, and a hold under ${holdMs} ms.${verdict(isMet)}`,
  );
  console.table(rounds);
}

const bots = Number(flags.bots);
const rows = [];
for (let repeat = 0; repeat < Number(flags.repeats); repeat++) {
  const { cpu, games } = await onNewServer((server) => playRoundRobin(server, bots));
  const singly = await onNewServer((server) => playSingly(server, bots, games));
  const waits = waitsOf(games);
  rows.push({
    games: games.length,
    "CPU, ms": Math.round(cpu / 1000),
    "singly, ms": Math.round(singly / 1000),
    ratio: Number((cpu / singly).toFixed(2)),
    "next game p50, ms": percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    most: Math.max(...waits),
  });
}
const isMet =
  median(rows.map(({ ratio }) => ratio)) <= TARGETS.ratio &&
  median(rows.map(({ p99 }) => p99)) <= TARGETS.nextGameMs;
console.log(
  `A round robin of ${bots} instant bots. Targets: a ratio of ${TARGETS.ratio}, and ${TARGETS.nextGameMs} ms to the next game.${verdict(isMet)}`,
);
console.table(rows);
await onNewServer((server) => pairSwiss(server, Number(flags.swiss)), { PROBE_EVENT_LOOP: "1" });
