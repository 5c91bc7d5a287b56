// Twelve bots come and go on a pool's ladder: `flipdrop connect` and both starter bots, four of each.
// A bot leaves by Ctrl-C or by a kill, at any moment. It needs `python3` on the PATH.
//   --minutes 3    --seed 1
import { spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Flipdrop, type Game, pageLink } from "../src/client/index.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import { gamesOf, ladderCommands, recount, tableOf } from "../test/support/ladder.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";

const BOTS_OF_EACH_SORT = 4;
const POOL = "Ladder";
const CLOCK = { initial: 20, increment: 1 };
const STAY_SECONDS = [20, 150] as const;
/** Half of the absences are too long for a first move. */
const AWAY_SECONDS = [2, 120] as const;
/** As long as the test engine's `slow`. Without it the bots would play so many games that none could matter. */
const THINKING_MS = 150;
const TARGET_ABORTED = 0.02;
/** Inside the package, so that `bot.mts` finds `flipdrop/client`. */
const STARTERS = resolve(".cache/pool-ladder");

const { values: flags } = parseArgs({
  options: { minutes: { type: "string", default: "3" }, seed: { type: "string", default: "1" } },
});

function writeThinkingStarter(file: string, answer: string, thinking: string): void {
  const source = readFileSync(`examples/${file}`, "utf8");
  if (!source.includes(answer)) throw new Error(`${file} no longer has "${answer}".`);
  writeFileSync(`${STARTERS}/${file}`, source.replace(answer, `${thinking}; ${answer}`));
}
mkdirSync(STARTERS, { recursive: true });
writeThinkingStarter("bot.py", "return random.choice", `time.sleep(${THINKING_MS / 1000})`);
writeThinkingStarter(
  "bot.mts",
  "return legalMoves[",
  `await new Promise((done) => setTimeout(done, ${THINKING_MS}))`,
);

const server = await startFlipdrop();
const link = pageLink(server.url, { pool: POOL, kind: "connect-four", ...CLOCK });
const engine = `line:'${process.execPath}' '${resolve("test/support/engines/line.mjs")}' slow`;
const home = scratchFolder();
const over = AbortSignal.timeout(Number(flags.minutes) * 60_000);
setMaxListeners(0, over);
let departures = 0;

/** @returns The bot's token, once the time is up. */
async function comeAndGo([program = "", ...args]: string[], number: number): Promise<string> {
  const random = seededRandom(1000 * Number(flags.seed) + number);
  const pass = ([least, most]: readonly [number, number]): Promise<unknown> =>
    setTimeout(1000 * (least + random() * (most - least)), null, { signal: over }).catch(() => {});
  const { token } = await new Flipdrop(server.url).createToken();
  const env = {
    ...process.env,
    HOME: home,
    TOKEN: token,
    FLIPDROP_TOKEN: token,
    FLIPDROP: server.url,
  };
  while (!over.aborted) {
    const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] });
    const exited = once(child, "exit");
    await pass(STAY_SECONDS);
    if (child.exitCode !== null) throw new Error(`${args.join(" ")} ended by itself.`);
    child.kill(pick(["SIGINT", "SIGKILL"] as const, random));
    departures++;
    await exited;
    await pass(AWAY_SECONDS);
  }
  return token;
}

const commands = Object.entries(ladderCommands(engine, STARTERS)).flatMap(([sort, commandFor]) =>
  Array.from({ length: BOTS_OF_EACH_SORT }, (_, index) => commandFor(link, `${sort}${index}`)),
);
const tokens = await Promise.all(commands.map(comeAndGo));
let games: Game[];
do games = await setTimeout(2000).then(() => gamesOf(server.url, tokens));
while (games.some(({ result }) => !result));
const isTableRight = isDeepStrictEqual(await tableOf(server.url, POOL), recount(games));
await server.stop();

const endedBy = (reason: string): number =>
  games.filter(({ result }) => result?.reason === reason).length;
const share = endedBy("aborted") / games.length;
const seats = games.flatMap(({ players }) => players);
const leads = [...new Set(seats.map(({ player }) => player))].map((id) =>
  Math.abs(seats.reduce((lead, { player, seat }) => lead + (player === id ? 1 - 2 * seat : 0), 0)),
);
const pairs = new Set(
  games.map(({ players }) => String(players.map(({ player }) => player).sort())),
);
console.log(
  `${games.length} games of ${pairs.size} different pairs, with ${departures} departures`,
);
console.log(
  `aborted: ${endedBy("aborted")} (${(100 * share).toFixed(1)}%); lost on time: ${endedBy("timeout")}`,
);
console.log(`no bot moved first over ${Math.max(...leads)} times more or less often than second`);
console.log(`the table ${isTableRight ? "equals" : "DIFFERS FROM"} a recount`);
if (!isTableRight || share >= TARGET_ABORTED) process.exitCode = 1;
