import { Webhook } from "standardwebhooks";
import { onTestFinished } from "vitest";
import { type ServerProcess, spawnServer } from "./process.ts";

/** Runs a program of examples/ until the test ends. It is one process, so a signal reaches it. */
export async function startExample(file: string, environment): Promise<ServerProcess> {
  const command = [process.execPath, "--import", "tsx", `examples/${file}`];
  const example = await spawnServer(environment, command);
  onTestFinished(async () => void (await example.stop("SIGKILL")));
  return example;
}

/** Posts an event as a webhook does, and gives the reply's status. */
export async function deliver(url: string, secret: string, event): Promise<number> {
  const [body, now] = [JSON.stringify(event), new Date()];
  const headers = {
    "webhook-id": event.id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(event.id, now, body),
  };
  return (await fetch(url, { method: "POST", headers, body })).status;
}
