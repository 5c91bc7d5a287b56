import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { readGames } from "../../src/library/engine.ts";
import { newDataFolder, userWith } from "../cli/play/support.ts";
import { CLI } from "./process.ts";

const command = (...words) => [process.execPath, ...words].map((word) => `'${word}'`).join(" ");

/** An ENGINE argument for `engines/line.mjs`. */
export const lineEngine = (...args) =>
  `line:${command(resolve("test/support/engines/line.mjs"), ...args)}`;

export const STRICT_GTP = `gtp:${command(resolve("test/support/engines/strict-gtp.mjs"))}`;

/** An ENGINE argument for `flipdrop engine`. */
export const ownEngine = (protocol, level) =>
  `${protocol}:${command(resolve(CLI), "engine", "--protocol", protocol, "--level", level)}`;

/** Starts the built command in a folder that is also its user's home. It is killed after the test. */
export function launch(args, { folder = newDataFolder(), env = {} } = {}) {
  const child = spawn(process.execPath, [resolve(CLI), ...args], {
    cwd: folder,
    env: { ...userWith(folder), ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const running = {
    child,
    folder,
    out: "",
    error: "",
    ended: once(child, "close").then(([status]) => ({ ...running, status })),
    sees: (pattern) =>
      expect.poll(() => running.out + running.error, { timeout: 60_000 }).toMatch(pattern),
  };
  child.stdout.setEncoding("utf8").on("data", (text) => {
    running.out += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    running.error += text;
  });
  return running;
}

/** Runs the built command to its end, with that input. */
export function runCommand(args, input: string | Buffer = "", options = {}) {
  const { child, ended } = launch(args, options);
  child.stdin.on("error", () => {}).end(input);
  return ended;
}

/** Plays a match, which must succeed, and gives its report with the games that it saved. */
export async function playMatch(...args) {
  const { status, out, error, folder } = await runCommand(["match", ...args, "--json"]);
  expect([status, error]).toEqual([0, ""]);
  const report = JSON.parse(out);
  const { games, rejected } = readGames(readFileSync(resolve(folder, report.file)));
  expect(rejected).toEqual([]);
  return { ...report, saved: games };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A process that is dead and waits to be reaped counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** After these Black must pass. */
export const BEFORE_PASS = "d3 c3 b3 b2 f5 a3 a1 c1".split(" ");
