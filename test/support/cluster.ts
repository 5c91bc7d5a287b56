import { execFile, execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./process.ts";

/** A PostgreSQL server of the caller's own, which it may stop and start. */
export interface Cluster {
  readonly url: string;
  start(): Promise<unknown>;
  /** Stops it as a crash would: with no checkpoint, and commits under way cut off. */
  crash(): Promise<unknown>;
  remove(): Promise<void>;
}

export async function startCluster(): Promise<Cluster> {
  const programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-postgresql-"));
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], {
      cwd: folder,
      ...owner,
    });

  const port = await freePort();
  const cluster: Cluster = {
    url: `postgresql://flipdrop@127.0.0.1:${port}/postgres`,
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
