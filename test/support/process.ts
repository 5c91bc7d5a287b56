import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { LATE_OPTIMISING } from "./node-flags.ts";

export { freePort } from "./ports.ts";

/** The built command, as users run it. */
export const CLI = "dist/cli/main.js";

/** A server in a process of its own. */
export interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  /** All that it has printed so far. */
  output(): string;
  /** Sends a signal, and gives the exit code once it has ended. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a Node program, and waits until it prints the address at which it listens. */
export async function spawnServer(
  environment: Record<string, string>,
  command: readonly string[] = [process.execPath, ...LATE_OPTIMISING, CLI, "serve"],
): Promise<ServerProcess> {
  const [program = "", ...args] = command;
  const child = spawn(program, args, { env: { ...process.env, PORT: "0", ...environment } });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    let address: string | undefined;
    const read = (chunk: Buffer): void => {
      output += chunk;
      address ??= /http:\/\/[\d.]+:\d+/.exec(output)?.[0];
      if (address) resolve(address);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("close", (code) => reject(new Error(`exit ${code}: ${output}`)));
  });
  return {
    url,
    child,
    output: () => output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
