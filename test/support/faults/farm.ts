import { onTestFinished } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { pick, type Random } from "../../../src/engine/random.ts";
import { startCluster } from "../cluster.ts";
import { lightFetch } from "../light-http.ts";
import { freePort, spawnServer } from "../process.ts";

/** Several servers on one PostgreSQL, for the current test. */
export async function startFarm(count: number, routing: Random, environment = {}) {
  const cluster = await startCluster();
  const ports: number[] = [];
  while (ports.length < count) ports.push(await freePort());
  const serve = (port) =>
    spawnServer({ PORT: String(port), DATABASE_URL: cluster.url, RATE_LIMIT: "0", ...environment });
  const servers = await Promise.all(ports.map(serve));
  onTestFinished(() =>
    Promise.all(servers.map((server) => server.stop("SIGKILL"))).then(cluster.remove),
  );
  return {
    cluster,
    urls: servers.map(({ url }) => url),
    /** Each of its tries goes to any of the servers. */
    newClient: (options = {}) =>
      new Flipdrop("http://127.0.0.1:0", {
        retryForMs: 600_000,
        fetch: (url, init) => lightFetch(url.replace(":0/", `:${pick(ports, routing)}/`), init),
        ...options,
      }),
    /** Kills those servers, and starts them again after `meanwhile`. */
    async kill(victims: number[], meanwhile = async () => {}) {
      await Promise.all(victims.map((victim) => servers[victim].stop("SIGKILL")));
      await meanwhile();
      for (const victim of victims) servers[victim] = await serve(ports[victim]);
    },
  };
}
