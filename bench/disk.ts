// The disk that a finished game of Othello takes: how much all tables and indexes grow with a second batch
// of games, once the server has settled. The first batch makes the room that games in play use over and over.
// It starts a PostgreSQL of its own, and so needs `pg_config` on the PATH.
// Played games are random, and the import is a year of WTHOR with its names. PostgreSQL is vacuumed first.
//   --games 2000   --only PATTERN  the rows whose name matches   --tables  also lists each table's share

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import Sqlite from "better-sqlite3";
import { Flipdrop } from "../src/client/index.ts";
import { startCluster } from "../test/support/cluster.ts";
import { newPostgresql, queryPostgresql } from "../test/support/databases.ts";
import { Connection } from "./support/connection.ts";
import { send, sideBySide } from "./support/http.ts";
import { CONNECTIONS } from "./support/load.ts";
import { randomGame } from "./support/random-games.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGETS = { SQLite: 2500, PostgreSQL: 5000 };
const WTHOR_YEARS = ["WTH_2021.wtb", "WTH_2024.wtb"];
const POLL_MS = 1000;

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "2000" },
    only: { type: "string", default: "" },
    tables: { type: "boolean", default: false },
  },
});

interface Store {
  readonly url: string;
  query(sql: string): Promise<Record<string, string | number>[]>;
  /** Gives `name` and `bytes` for each table with its indexes. */
  readonly sizes: string;
}

function sqliteStore(): Store {
  const path = join(scratchFolder(), "disk.db");
  return {
    url: `file:${path}`,
    async query(sql: string): ReturnType<Store["query"]> {
      const file = new Sqlite(path, { readonly: true });
      const rows = file.prepare<[], Record<string, string | number>>(sql).all();
      file.close();
      return rows;
    },
    sizes: `SELECT tbl_name AS name, sum(pgsize) AS bytes FROM dbstat JOIN sqlite_schema USING (name) GROUP BY 1`,
  };
}

async function postgresqlStore(serverUrl: string): Promise<Store> {
  const { url } = await newPostgresql(serverUrl);
  return {
    url,
    query: (sql) => queryPostgresql(url, sql),
    sizes:
      "SELECT relname AS name, pg_total_relation_size(relid) AS bytes FROM pg_stat_user_tables",
  };
}

/** Plays random games to their end, and gives their number. */
async function play(url: string, settings: object, isRemote: boolean): Promise<number> {
  const remote = { players: [{}, { control: "open" }], clock: { initial: 3600, increment: 1 } };
  const creation = JSON.stringify({ kind: "othello", ...settings, ...(isRemote && remote) });
  let left = Number(flags.games);
  await sideBySide(CONNECTIONS, async () => {
    const connection = await Connection.open(url);
    const [host = "", guest = ""] = await sideBySide(2, async () => {
      const { token } = await send<{ token: string }>("POST", `${url}/v1/tokens`);
      return `authorization: Bearer ${token}\r\n`;
    });
    const keyed = (headers: string, key: string): string =>
      isRemote ? `${headers}idempotency-key: ${key}\r\n` : headers;
    while (left-- > 0) {
      const { id } = JSON.parse(
        await connection.send("/v1/games", keyed(host, `game-${left}`), creation),
      );
      if (isRemote) await connection.send(`/v1/games/${id}/join`, guest, "{}");
      for (const [ply, move] of randomGame("othello", {}, Math.random).entries()) {
        const headers = keyed(isRemote && ply % 2 ? guest : host, `move-${ply}`);
        await connection.send(`/v1/games/${id}/moves`, headers, JSON.stringify({ move }));
      }
    }
    connection.close();
  });
  return Number(flags.games);
}

/** Imports a year of WTHOR with its names from `CORPUS_DIR`, or else random games, and gives their number. */
async function importGames(
  client: Flipdrop,
  batch: number,
  visibility: "public" | "unlisted",
): Promise<number> {
  const folder = process.env.CORPUS_DIR;
  const read = (name: string): Buffer => readFileSync(join(folder ?? "", "othello", name));
  const transcript = (): string => randomGame("othello", {}, Math.random).join("");
  const file = folder
    ? Buffer.concat([WTHOR_YEARS[batch] ?? "", "WTH.JOU", "WTH.TRN"].map(read))
    : Array.from({ length: Number(flags.games) }, transcript).join("\n");
  return (await client.importFile(file, { visibility })).games.length;
}

type Fill = (url: string, client: Flipdrop, batch: number) => Promise<number>;

const SCENARIOS: Record<string, Fill> = {
  "played at one keyboard": (url) => play(url, {}, false),
  "played between two tokens, on a clock, with keys": (url) => play(url, {}, true),
  "the same in public": (url) => play(url, { visibility: "public" }, true),
  imported: (_, client, batch) => importGames(client, batch, "unlisted"),
  "imported in public": (_, client, batch) => importGames(client, batch, "public"),
};

async function sizesIn(store: Store): Promise<Map<string, number>> {
  const rows = await store.query(store.sizes);
  return new Map(rows.map(({ name, bytes }) => [String(name), Number(bytes)]));
}

async function settle(store: Store): Promise<void> {
  const backlog = `SELECT (SELECT count(*) FROM "Event") + (SELECT count(*) FROM "FeedRow") AS "rows"`;
  while (Number((await store.query(backlog))[0]?.rows) > 1) await setTimeout(POLL_MS);
  if (store.url.startsWith("file:")) return;
  // Autovacuum does the same in time. An index's emptied pages are free only after a later transaction and a second pass.
  for (const statement of ["VACUUM", "SELECT txid_current()", "VACUUM"])
    await store.query(statement);
}

async function measure(name: string, store: Store, fill: Fill, target: number): Promise<void> {
  const server = await startFlipdrop({ DATABASE_URL: store.url });
  const client = new Flipdrop(server.url, { timeoutMs: 600_000 });
  await fill(server.url, client, 0);
  await settle(store);
  const before = await sizesIn(store);
  const games = await fill(server.url, client, 1);
  await settle(store);
  await server.stop();
  const shares = [...(await sizesIn(store))]
    .map(
      ([table, bytes]) => [table, Math.round((bytes - (before.get(table) ?? 0)) / games)] as const,
    )
    // Vacuum may cut the end off a table that has emptied, which is no saving.
    .filter(([, bytes]) => bytes > 0)
    .sort((a, b) => b[1] - a[1]);
  const total = shares.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(`${name}: ${total} bytes a game (target ${target})${verdict(total <= target)}`);
  if (flags.tables) console.log(`  ${shares.map((share) => share.join(" ")).join(", ")}`);
}

const cluster = await startCluster();
process.once("SIGTERM", () => cluster.remove().then(() => process.exit(1)));
try {
  for (const [database, target] of Object.entries(TARGETS)) {
    for (const [scenario, fill] of Object.entries(SCENARIOS)) {
      const name = `${database}, ${scenario}`;
      if (!new RegExp(flags.only).test(name)) continue;
      const store = database === "SQLite" ? sqliteStore() : await postgresqlStore(cluster.url);
      await measure(name, store, fill, target);
    }
  }
} finally {
  await cluster.remove();
}
