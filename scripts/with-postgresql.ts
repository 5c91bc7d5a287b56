// Runs a command with TEST_POSTGRES_URL naming a PostgreSQL that lasts as long as the command.
import { spawnSync } from "node:child_process";
import { startCluster } from "../test/support/cluster.ts";

const [command = "", ...args] = process.argv.slice(2);
const cluster = await startCluster();
const { status } = spawnSync(command, args, {
  stdio: "inherit",
  env: { ...process.env, TEST_POSTGRES_URL: cluster.url },
});
await cluster.remove();
process.exitCode = status ?? 1;
