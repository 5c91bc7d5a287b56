// Stored moves on PostgreSQL with one and two servers, beside SQLite in the same run.
// It starts a PostgreSQL of its own, and so needs `pg_config` on the PATH.
// Games are between two tokens, on a clock, with keys, on 64 connections. With two servers, each request
// goes to the other server than the last. PostgreSQL has its default settings, and shares the cores.
import { readdirSync, readFileSync } from "node:fs";
import { startCluster } from "../test/support/cluster.ts";
import { newPostgresql, queryPostgresql } from "../test/support/databases.ts";
import { sideBySide } from "./support/http.ts";
import { measure, players } from "./support/load.ts";
import { startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

/** By then finished games are being packed, which counts too. */
const WARM_UP_SECONDS = 20;
/** The most that a move may cost with one server and with two, as a multiple of SQLite's. */
const TARGETS = [1.5, 2];
const SECONDS = 8;
const MICROS_PER_TICK = 10_000;

const cluster = await startCluster();
const [{ data_directory: dataFolder }] = await queryPostgresql(cluster.url, "SHOW data_directory");
const [postmaster] = readFileSync(`${dataFolder}/postmaster.pid`, "utf8").split("\n");

/** The CPU time of PostgreSQL's processes, those that have ended too, as Linux counts it. */
function databaseCpuMicros(): number {
  let ticks = 0;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const [, parent, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
        .replace(/^.*\) /s, "")
        .split(" ");
      if (parent === postmaster || pid === postmaster)
        ticks += fields.slice(9, 13).reduce((sum, field) => sum + Number(field), 0);
    } catch {
      // The process ended while the others were being read.
    }
  }
  return ticks * MICROS_PER_TICK;
}

async function run(name: string, count: number, url?: string): Promise<number> {
  const servers = await sideBySide(count, () => startFlipdrop(url ? { DATABASE_URL: url } : {}));
  const actors = await players(
    servers.map((server) => server.url),
    { name, kind: "connect-four", isRemote: true },
  );
  await measure(servers, actors, WARM_UP_SECONDS);
  const cpuBefore = databaseCpuMicros();
  const { cpuMicros, perSecond } = await measure(servers, actors, SECONDS);
  const databaseMicros = (databaseCpuMicros() - cpuBefore) / (perSecond * SECONDS);
  await Promise.all(servers.map((server) => server.stop()));
  const inDatabase = url ? `, ${databaseMicros.toFixed(0)} µs in PostgreSQL` : "";
  console.log(
    `${name}: ${perSecond.toFixed(0)} moves/s, ${cpuMicros.toFixed(0)} µs of server CPU a move${inDatabase}`,
  );
  return cpuMicros;
}

try {
  const sqlite = await run("SQLite", 1);
  for (const [index, target] of TARGETS.entries()) {
    const count = index + 1;
    const { url } = await newPostgresql(cluster.url);
    const cpuMicros = await run(`PostgreSQL, ${count} server${count > 1 ? "s" : ""}`, count, url);
    const ratio = cpuMicros / sqlite;
    console.log(`  ${ratio.toFixed(2)}× SQLite's server CPU${verdict(ratio <= target)}`);
  }
} finally {
  await cluster.remove();
}
