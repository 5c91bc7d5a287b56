// A short ladder with the built command and both starter bots. `bench/pool-ladder.ts` runs a long one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { pageLink } from "../../src/client/index.ts";
import { newDataFolder, userWith } from "../cli/play/support.ts";
import { useServer } from "../support/api.ts";
import { lineEngine } from "../support/engines.ts";
import { gamesOf, ladderCommands, recount, tableOf } from "../support/ladder.ts";

const POOL = "Class 7b & friends";
const PATIENCE = { timeout: 120_000, interval: 100 };
const api = useServer();

it("has bots that are killed and come back, no aborted game, and a table that equals a recount", async () => {
  const link = pageLink(api.url, { pool: POOL, kind: "connect-four", initial: 600 });
  const folder = newDataFolder();
  const bots = await Promise.all(
    Object.entries(ladderCommands(lineEngine())).map(async ([name, commandFor]) => {
      const player = await api.player();
      const [program, ...args] = commandFor(link, name === "python" ? "Team Python!" : name);
      const tokens = { TOKEN: player.token, FLIPDROP_TOKEN: player.token, FLIPDROP: api.url };
      const start = () => {
        const env = { ...userWith(folder), ...tokens };
        const child = spawn(program, args, {
          cwd: folder,
          env,
          stdio: ["ignore", "ignore", "inherit"],
        });
        onTestFinished(() => void child.kill("SIGKILL"));
        return child;
      };
      return { ...player, start };
    }),
  );
  const counts = async () => {
    const table = await tableOf(api.url, POOL);
    return bots.map(({ playerId }) => table[playerId]?.games ?? 0);
  };

  for (const _ of [1, 2]) {
    const before = await counts();
    const children = bots.map(({ start }) => start());
    const fewestNew = async () =>
      Math.min(...(await counts()).map((games, at) => games - before[at]));
    await expect.poll(fewestNew, PATIENCE).toBeGreaterThanOrEqual(2);
    for (const child of children) child.kill("SIGKILL");
    await Promise.all(children.map((child) => once(child, "exit")));
  }

  // A last move may still be on its way to the disk, so the two are read until they agree.
  await expect
    .poll(async () => {
      const games = await gamesOf(
        api.url,
        bots.map(({ token }) => token),
      );
      expect(games.filter(({ result }) => result?.reason === "aborted")).toEqual([]);
      expect(await tableOf(api.url, POOL)).toEqual(recount(games));
      return games.filter(({ result }) => !result).length;
    })
    .toBeLessThanOrEqual(1);
  expect((await api.get("/v1/players/Team-Python-")).status).toBe(200);
});
