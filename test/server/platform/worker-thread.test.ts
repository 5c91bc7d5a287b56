import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { WorkerThread } from "../../../src/server/platform/worker-thread.ts";

const IDLE_MS = 20;

/** The thread of imports, which keeps a file open from one task to the next. */
function importThread() {
  const thread = new WorkerThread("dist/server/archive/services/import-worker.js", {
    name: "open",
    idleTimeout: IDLE_MS,
  });
  onTestFinished(() => thread.close());
  return {
    thread,
    open: () => thread.run({ handle: 1, bytes: Buffer.from("f5"), hints: {} }),
    count: () => thread.run({ handle: 1 }, { name: "count" }),
  };
}

it("answers a task that arrives just as its idle thread ends", async () => {
  const { open } = importThread();
  for (let pauseMs = IDLE_MS - 2; pauseMs < IDLE_MS + 6; pauseMs++) {
    expect(await open()).toMatchObject({ format: "transcript" });
    await setTimeout(pauseMs);
  }
});

it("keeps its thread through a pause in work that needs it, and ends it afterwards", async () => {
  const { thread, open, count } = importThread();
  await thread.keptFor(async () => {
    await open();
    await setTimeout(5 * IDLE_MS);
    expect(await count()).toEqual({ total: 1 });
  });
  await setTimeout(5 * IDLE_MS);
  await expect(count()).rejects.toThrow(/has ended/);
});
