import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.ts";
import { newSqlite } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";

/** Longer than the clock below, and too short to count as an outage. */
const STALL_MS = 1050;

it.skipIf(process.platform === "win32")(
  "charges neither player for a stall that a move has sat through",
  async () => {
    const database = newSqlite();
    const server = await spawnServer({ DATABASE_URL: database.url });
    onTestFinished(() => server.stop().then(database.remove));
    const api = new Api(server.url);
    const { host, guest } = await api.createRemote({ clock: { perMove: 1 } });
    await api.play(host, "1");
    await api.play(guest, "2");

    server.child.kill("SIGSTOP");
    const moving = api.act(host, "moves", { move: "3" });
    await setTimeout(STALL_MS);
    const resumedAt = Date.now();
    server.child.kill("SIGCONT");
    const { body } = await moving;
    expect([body.ply, body.result]).toEqual([3, null]);
    expect(Date.parse(body.clock.deadline)).toBeGreaterThanOrEqual(resumedAt + 1000);
    await expect
      .poll(async () => (await api.read(host)).result)
      .toEqual({ winner: 0, reason: "timeout" });
  },
);
