// Runs a command with TEST_POSTGRES_URL naming a PostgreSQL that lasts as long as the command.
import { spawnSync } from "node:child_process";
import { startCluster } from "../test/support/cluster.ts";

const [command = "", ...args] = process.argv.slice(2);
const cluster = await startCluster();
// Ctrl-C ends the command, and must leave this process to remove the cluster.
process.on("SIGINT", () => {});
const { status } = spawnSync(command, args, {
  stdio: "inherit",
  env: { ...process.env, TEST_POSTGRES_URL: cluster.url },
});
await cluster.remove();
process.exitCode = status ?? 1;
