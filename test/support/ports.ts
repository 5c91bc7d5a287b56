import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

// The system hands out ports from 32768 up, and could give one away while its server is down for a
// restart. So each worker has ports of its own below those.
const FIRST_PORT = 12_000;
const PORTS_PER_WORKER = 500;
const MOST_WORKERS = 40;

const worker = Number(process.env.VITEST_POOL_ID ?? 0) % MOST_WORKERS;
// Another run on this machine is unlikely to be at the same place.
let turn = randomInt(PORTS_PER_WORKER);

/** A port that nothing listens on just now, and that no other test will be given soon. */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < PORTS_PER_WORKER; tries++) {
    const port = FIRST_PORT + worker * PORTS_PER_WORKER + (turn++ % PORTS_PER_WORKER);
    const server = createServer().listen(port, "127.0.0.1");
    const isFree = await once(server, "listening").then(Boolean, () => false);
    await once(server.close(), "close");
    if (isFree) return port;
  }
  throw new Error("All of this worker's ports are in use.");
}
