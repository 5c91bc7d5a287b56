import { execFile } from "node:child_process";
import { resolve as resolvePath } from "node:path";
import { newDataFolder, userWith } from "../cli/play/support.ts";
import { CLI } from "./process.ts";

/** @returns A way to run the built command as one user, with a data folder of their own. */
export function newUser(environment: Record<string, string>, cwd = ".") {
  const env = { ...userWith(newDataFolder()), ...environment };
  return (args: string[], input = "") =>
    new Promise<{ status: number; out: string; error: string }>((resolve) => {
      const child = execFile(
        process.execPath,
        [resolvePath(CLI), ...args],
        { env, cwd },
        (failure, out, error) => resolve({ status: Number(failure?.code ?? 0), out, error }),
      );
      child.stdin?.end(input);
    });
}
