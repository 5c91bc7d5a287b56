// Starts today's server on a SQLite database of finished games as the first release stored it.
//   --games 20000     --seconds 20   how long to watch the work that goes on in the background
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import Sqlite from "better-sqlite3";
import { createGame } from "../src/engine/game/create.ts";
import { assertAccepted } from "../src/engine/refusal.ts";
import { newGameId } from "../src/server/games/ids.ts";
import { tokenIdOf } from "../src/server/platform/caller.ts";
import { send } from "./support/http.ts";
import { randomGame } from "./support/random-games.ts";
import { percentile } from "./support/statistics.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";

const FIRST_MIGRATION = "0001_games";
const PATTERNS = 2000;
const PUBLIC_SHARE = 4;
const PAUSE_MS = 20;

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "20000" },
    seconds: { type: "string", default: "20" },
  },
});
const games = Number(flags.games);
const path = join(scratchFolder(), "upgrade.db");

/** Half are Othello and half Connect Four. Each game is a copy of one pattern, under an id of its own. */
function fill(): void {
  const file = new Sqlite(path);
  file.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN;
    ${readFileSync(`prisma/migrations/${FIRST_MIGRATION}/migration.sql`, "utf8")};
    CREATE TABLE _prisma_migrations (id TEXT, checksum TEXT, finished_at DATETIME, migration_name TEXT, applied_steps_count INTEGER);
    INSERT INTO _prisma_migrations VALUES ('', '', CURRENT_TIMESTAMP, '${FIRST_MIGRATION}', 1);
    CREATE TEMP TABLE pattern (number, version, body, PRIMARY KEY (number, version)) WITHOUT ROWID`);
  const insert = (table: string, values: string): Sqlite.Statement =>
    file.prepare(`INSERT INTO ${table} ${values}`);
  const patterns = Array.from({ length: PATTERNS }, (_, number) => {
    const kind = number % 2 === 0 ? "othello" : "connect-four";
    const visibility = (number >> 1) % PUBLIC_SHARE === 0 ? "public" : "unlisted";
    const playerId = tokenIdOf(String(number));
    const moves = randomGame(kind, {}, Math.random).join(" ");
    const log = assertAccepted(
      createGame({ kind, visibility, moves }, playerId, { at: 0, clockAt: 0 }),
    );
    insert("Player", "VALUES (?)").run(playerId);
    const addEvent = insert("pattern", "VALUES (?, CAST(? AS INTEGER), ?)");
    for (const [index, event] of log.entries())
      addEvent.run(number, index + 1, JSON.stringify(event));
    return { number, kind, audiences: visibility === "public" ? [playerId, "public"] : [playerId] };
  });
  const addGame = insert("Game (id)", "VALUES (?)");
  const addLog = insert("Event", "SELECT ?, version, body FROM pattern WHERE number = ?");
  const addListing = insert("Listing", "VALUES (?, ?, 'finished', ?, NULL)");
  for (let game = 0; game < games; game++) {
    const { number, kind, audiences } = patterns[game % PATTERNS] as (typeof patterns)[number];
    const id = newGameId();
    addGame.run(id);
    addLog.run(id, number);
    for (const audience of audiences) addListing.run(id, audience, kind);
  }
  file.exec("COMMIT; PRAGMA journal_mode = WAL").close();
}

fill();
console.log(`${games} games, ${(statSync(path).size / 1e9).toFixed(2)} GB`);
const began = performance.now();
const server = await startFlipdrop({ DATABASE_URL: `file:${path}` });
const listening = performance.now();
const cpuSeconds = (await server.usage()).cpuMicros / 1e6;
console.log(
  `until it listens: ${((listening - began) / 1000).toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU`,
);

const file = new Sqlite(path, { readonly: true });
const count = (table: string): number =>
  file.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number;
const times: number[] = [];
while (performance.now() - listening < Number(flags.seconds) * 1000) {
  const start = performance.now();
  await send("POST", `${server.url}/v1/games`, { body: { kind: "othello" } });
  times.push(performance.now() - start);
  await setTimeout(PAUSE_MS);
}
const { peakRss } = await server.usage();
console.log(
  `in the next ${flags.seconds} s: ${count("PackedLog")} games packed, ${count("IndexedGame")} public ones indexed`,
);
console.log(
  `a new game meanwhile: p50 ${percentile(times, 0.5).toFixed(0)} ms, p99 ${percentile(times, 0.99).toFixed(0)} ms`,
);
console.log(`peak memory: ${Math.round(peakRss / 1e6)} MB`);
file.close();
await server.stop();
