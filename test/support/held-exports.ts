import { vi } from "vitest";
import type { TestServer } from "./api.ts";

/** Makes a server's next export send one part, and then wait to be finished or failed. */
export function holdExports({ server }: TestServer) {
  const held = { finish: () => {}, fail: () => {} };
  const released = new Promise<void>((resolve, reject) => {
    held.finish = resolve;
    held.fail = () => reject(new Error("The database went away"));
  });
  async function* parts() {
    // More than a proxy buffers before it passes anything on.
    yield " ".repeat(20_000);
    await released;
    yield "[]";
  }
  vi.spyOn(server.features.archive.exports, "many").mockResolvedValueOnce(parts());
  return held;
}
