import { rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Api, expectProblem } from "../support/api.ts";
import { newSqlite } from "../support/databases.ts";
import { CLI, spawnServer } from "../support/process.ts";

it("gives 503 on a full disk, loses nothing, and comes back by itself", async () => {
  const database = newSqlite();
  const folder = dirname(database.path);
  // The small disk exists only in the server's own namespace, and goes when the server does.
  const onSmallDisk = [
    "unshare",
    "--map-root-user",
    "--mount",
    "sh",
    "-c",
    'mount -t tmpfs -o size=4m none "$0" && exec "$@"',
    folder,
  ];
  const server = await spawnServer({ DATABASE_URL: database.url }, [
    ...onSmallDisk,
    process.execPath,
    CLI,
    "serve",
  ]);
  onTestFinished(() => server.stop().then(database.remove));
  const api = new Api(server.url);
  const game = await api.create({ kind: "connect-four" });
  await api.play(game, "1", "2");

  const filler = `/proc/${server.child.pid}/root${folder}/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(5 * 2 ** 20))).toThrow(/ENOSPC/);
  expectProblem(await api.act(game, "moves", { move: "3" }), 503, "busy");
  expectProblem(await api.act(game, "resign"), 503, "busy");
  expectProblem(await api.get("/health"), 503, "busy");
  expect(await api.read(game)).toMatchObject({ ply: 2, status: "playing" });

  rmSync(filler);
  await api.play(game, "4");
  expect((await api.act(game, "resign")).status).toBe(200);
  expect((await api.get(`/v1/games/${game.id}/moves`)).body.moves.map(({ move }) => move)).toEqual([
    "1",
    "2",
    "4",
  ]);
});
