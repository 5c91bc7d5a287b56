import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packageFile } from "../../src/package-files.ts";

const END_THREADS_AS_THEY_START = `
  const { startThreadPool } = await import(process.argv[1]);
  for (let ms = 20; ms < 200; ms += 3) {
    const pool = await startThreadPool("dist/search/pool/worker.js", { minThreads: 2 });
    pool.on("error", () => {});
    await new Promise((resolve) => setTimeout(resolve, ms));
    await pool.destroy();
  }
  console.log("alive");`;

test("a process outlives threads that are ended while they load", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--input-type=module",
    "--eval",
    END_THREADS_AS_THEY_START,
    packageFile("dist/thread-pool.js"),
  ]);
  expect(stdout).toBe("alive\n");
});
