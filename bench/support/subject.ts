import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { send } from "./http.ts";

/** High enough that the limiter works on every request and refuses none. */
const RAISED_RATE_LIMIT = "1000000000";
const PROBE = new URL("probe.mjs", import.meta.url).href;

const cleanups: (() => void)[] = [];
process.once("exit", () => {
  for (const cleanUp of cleanups.reverse()) cleanUp();
});

/** What a process has used so far. Memory is in bytes. */
interface Usage {
  readonly cpuMicros: number;
  readonly rss: number;
  readonly peakRss: number;
  readonly heap: number;
  /** Of the event loop since the last call, if `PROBE_EVENT_LOOP` is set. */
  readonly longestHoldMs: number;
}

/** A server under test, in a process of its own. */
export interface Subject {
  readonly url: string;
  /** With `collect`, after a garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<void>;
}

/**
 * @param args - Node's arguments: a program that prints the address at which it listens.
 * @param environment - Added to this process's.
 * @returns The server, listening.
 */
export async function startSubject(
  args: readonly string[],
  environment: Record<string, string> = {},
): Promise<Subject> {
  const child = spawn(process.execPath, ["--expose-gc", "--import", PROBE, ...args], {
    env: { ...process.env, PORT: "0", ...environment },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  cleanups.push(() => child.kill());
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", (chunk: Buffer) => {
      const address = /http:\/\/[\d.]+:\d+/.exec(String(chunk));
      if (address) resolve(address[0]);
    });
    exited.then(([code]) => reject(new Error(`${args.join(" ")} ended with ${code}`)));
  });
  return {
    url,
    async usage(collect = false): Promise<Usage> {
      child.send({ collect });
      return (await once(child, "message"))[0];
    },
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}

/**
 * Starts the built server with default settings but for a raised rate limit.
 * @param environment - Other settings. Without `DATABASE_URL` it gets a new SQLite file.
 * @param checkout - The folder of another build.
 * @returns The server, listening.
 */
export function startFlipdrop(
  environment: Record<string, string> = {},
  checkout = ".",
): Promise<Subject> {
  return startSubject([join(checkout, "dist/cli/main.js"), "serve"], {
    RATE_LIMIT: RAISED_RATE_LIMIT,
    DATABASE_URL: `file:${join(scratchFolder(), "bench.db")}`,
    ...environment,
  });
}

/** @returns The floor that Flipdrop is compared with: a server that gives one reply to every request. */
export async function startBare(): Promise<
  Subject & { answerWith(text: string): Promise<unknown> }
> {
  const bare = await startSubject(["--import", "tsx", "bench/support/bare-server.ts"]);
  return { ...bare, answerWith: (text) => send("PUT", `${bare.url}/reply`, { body: { text } }) };
}

/** @returns A new folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-bench-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
