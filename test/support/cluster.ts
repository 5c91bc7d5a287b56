import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./process.ts";

/** A PostgreSQL server of the caller's own, which it may stop and start. */
export interface Cluster {
  readonly url: string;
  /** Its data directory. */
  readonly dataFolder: string;
  start(): Promise<unknown>;
  /** Stops it as a crash would: with no checkpoint, and commits under way cut off. */
  crash(): Promise<unknown>;
  remove(): Promise<void>;
}

/** PostgreSQL and PgBouncer refuse to run as root, so for root the folder gets another owner. */
function newServerFolder(prefix: string) {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  return { folder, owner };
}

export async function startCluster(): Promise<Cluster> {
  const programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  const { folder, owner } = newServerFolder("flipdrop-postgresql-");
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], {
      cwd: folder,
      ...owner,
    });

  const port = await freePort();
  const cluster: Cluster = {
    url: `postgresql://flipdrop@127.0.0.1:${port}/postgres`,
    dataFolder: join(folder, "data"),
    start: () => run("pg_ctl", "-l", "log", "-o", `-p ${port} -k ${folder} -h 127.0.0.1`, "start"),
    crash: () => run("pg_ctl", "-m", "immediate", "stop"),
    async remove(): Promise<void> {
      await cluster.crash().catch(() => {});
      rmSync(folder, { recursive: true });
    },
  };
  await run("initdb", "-U", "flipdrop", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await cluster.start();
  return cluster;
}

/** Starts PgBouncer in session mode, with its defaults, and gives the way to a database through it. */
export async function startPgbouncer(databaseUrl: string) {
  const { folder, owner } = newServerFolder("flipdrop-pgbouncer-");
  const url = new URL(databaseUrl);
  const port = await freePort();
  writeFileSync(join(folder, "users.txt"), `"${url.username}" ""\n`);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    [
      "[databases]",
      `* = host=${url.hostname} port=${url.port}`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = trust",
      "auth_file = users.txt",
      "pool_mode = session",
    ].join("\n"),
  );
  const child = spawn("pgbouncer", ["pgbouncer.ini"], { cwd: folder, ...owner });
  await new Promise<void>((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("process up")) resolve();
    });
    child.on("error", reject).on("close", () => reject(new Error(log)));
  });
  url.port = String(port);
  return {
    url: url.href,
    async remove(): Promise<void> {
      child.kill("SIGKILL");
      await once(child, "close");
      rmSync(folder, { recursive: true });
    },
  };
}
