import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./subject.ts";

export const CLI = "dist/cli/main.js";

/** What a Node program's own process used, without its children. */
export interface Usage {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly peakMb: number;
  readonly output: string;
}

/** Has the main thread write its process's usage to a file as it exits. */
const probeWritingTo = (file: string): string =>
  `data:text/javascript,${encodeURIComponent(`
    import { writeFileSync } from "node:fs";
    import { isMainThread } from "node:worker_threads";
    if (isMainThread) process.on("exit", () => writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));`)}`;

/**
 * Runs a Node program to its end.
 * @param launcher - A command to run it under, such as `taskset`.
 * @throws If it fails.
 */
export async function measure(
  args: readonly string[],
  launcher: readonly string[] = [],
): Promise<Usage> {
  const folder = scratchFolder();
  const [usageFile, outputFile] = [join(folder, "usage"), join(folder, "output")];
  const output = openSync(outputFile, "w");
  const [program = "", ...words] = [
    ...launcher,
    process.execPath,
    "--import",
    probeWritingTo(usageFile),
    ...args,
  ];
  const startedAt = performance.now();
  const [code] = await once(
    spawn(program, words, { stdio: ["ignore", output, "inherit"] }),
    "exit",
  );
  const wallMs = performance.now() - startedAt;
  closeSync(output);
  if (code !== 0) throw new Error(`${args.join(" ")} exited with ${code}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usageFile, "utf8"));
  return {
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    wallMs,
    peakMb: maxRSS / 1024,
    output: readFileSync(outputFile, "utf8"),
  };
}

/** @returns The time from a Node program's launch until its output matches. It is then ended. */
export async function msUntilOutput(
  args: readonly string[],
  input: string,
  wanted: RegExp,
  env: NodeJS.ProcessEnv = process.env,
): Promise<number> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  child.stdin.write(input);
  let output = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    if (wanted.test(output)) break;
  }
  const ms = performance.now() - startedAt;
  child.kill();
  child.stdout.resume();
  await exited;
  if (!wanted.test(output)) throw new Error(`${args.join(" ")} never wrote ${wanted}.`);
  return ms;
}
