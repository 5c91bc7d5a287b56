// What searching costs everybody else, and how bots hold up in a crowd.
//   --seconds 5   of ordinary moves, each round     --rounds 2   of idle and searching, in turn
//   --games 100   bot games at once                 --clock 20   each bot's seconds for the game
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import type { CreatedGame, Game, MoveRecord } from "../src/client/index.ts";
import { GAME_KINDS } from "../src/engine/games.ts";
import { MAX_LEVEL } from "../src/search/searcher.ts";
import { send, sideBySide } from "./support/http.ts";
import { percentile } from "./support/statistics.ts";
import { startFlipdrop } from "./support/subject.ts";

const MS_PER_SECOND = 1000;
const BYTES_PER_MB = 2 ** 20;
const PLAYERS = 4;
/** The opening of this game cannot be solved, so its analysis uses all its time. */
const ENDLESS_ANALYSIS = { kind: "othello", all: true, timeMs: 1000 };

const { values: flags } = parseArgs({
  options: {
    seconds: { type: "string", default: "5" },
    rounds: { type: "string", default: "2" },
    games: { type: "string", default: "100" },
    clock: { type: "string", default: "20" },
  },
});
const server = await startFlipdrop({ RATE_LIMIT: "0" });
const api = `${server.url}/v1`;

/** Plays ordinary moves for one round, and gives the time that each took. */
async function timeMoves(): Promise<number[]> {
  const endsAt = performance.now() + Number(flags.seconds) * MS_PER_SECOND;
  const times: number[] = [];
  await sideBySide(PLAYERS, async () => {
    while (performance.now() < endsAt) {
      const created = await send<CreatedGame>("POST", `${api}/games`, {
        body: { kind: "othello" },
      });
      for (let game: Game = created; !game.result; ) {
        const call = { token: created.token, body: { move: game.legalMoves[0] } };
        const sentAt = performance.now();
        game = await send<Game>("POST", `${api}/games/${game.id}/moves`, call);
        times.push(performance.now() - sentAt);
      }
    }
  });
  return times;
}

/** Keeps more analyses under way than the server has threads, for as long as `work` takes. */
async function whileSearching<T>(work: () => Promise<T>): Promise<T> {
  const analyse = (): Promise<unknown> =>
    send("POST", `${api}/analysis`, { body: ENDLESS_ANALYSIS });
  const count = availableParallelism() + 1;
  await sideBySide(count, analyse);
  let isDone = false;
  const searching = sideBySide(count, async () => {
    while (!isDone) await analyse();
  });
  const outcome = await work();
  isDone = true;
  await searching;
  return outcome;
}

async function compareMoves(): Promise<void> {
  await timeMoves();
  let idle: number[] = [];
  let searching: number[] = [];
  for (let round = 0; round < Number(flags.rounds); round++) {
    idle = idle.concat(await timeMoves());
    searching = searching.concat(await whileSearching(timeMoves));
  }
  const figures = (times: number[]): object => ({
    moves: times.length,
    "p50 ms": Number(percentile(times, 0.5).toFixed(2)),
    "p99 ms": Number(percentile(times, 0.99).toFixed(2)),
  });
  console.table({ idle: figures(idle), "every thread searching": figures(searching) });
  const ratio = percentile(searching, 0.99) / percentile(idle, 0.99);
  console.log(`p99 while searching is ${ratio.toFixed(2)}× idle, with ${PLAYERS} players`);
}

/** Has two bots play a game, and gives how it ended and how long each move took. */
async function botGame(index: number): Promise<{ onTime: boolean; times: number[] }> {
  const bot = { control: "bot", level: MAX_LEVEL };
  const { kind } = GAME_KINDS[index % GAME_KINDS.length] ?? {};
  const body = { kind, players: [bot, bot], clock: { initial: Number(flags.clock) } };
  const created = await send<CreatedGame>("POST", `${api}/games`, { body });
  const url = `${api}/games/${created.id}`;
  let game: Game = created;
  while (!game.result) game = await send<Game>("GET", `${url}?after=${game.version}&wait=50`);
  const { moves } = await send<{ moves: MoveRecord[] }>("GET", `${url}/moves`);
  return {
    onTime: !["timeout", "aborted"].includes(game.result.reason),
    times: moves.map(
      ({ at }, ply) => Date.parse(at) - Date.parse(moves[ply - 1]?.at ?? game.createdAt),
    ),
  };
}

async function crowdBots(): Promise<void> {
  const games = await sideBySide(Number(flags.games), botGame);
  const times = games.flatMap((game) => game.times);
  console.log(
    `${games.length} games at once between bots of level ${MAX_LEVEL}, ${flags.clock} s a side`,
  );
  console.table({
    bots: {
      "lost on time": games.filter(({ onTime }) => !onTime).length,
      moves: times.length,
      "p50 ms": percentile(times, 0.5),
      "slowest ms": percentile(times, 1),
      "server's peak MB": Math.round((await server.usage()).peakRss / BYTES_PER_MB),
    },
  });
}

await compareMoves();
await crowdBots();
await server.stop();
