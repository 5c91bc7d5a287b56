import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, it } from "vitest";
import { Api } from "../support/api.ts";
import { newSqlite } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

let database: ReturnType<typeof newSqlite>;
beforeEach(() => {
  database = newSqlite();
  return database.remove;
});
const serve = (more = {}) => spawnServer({ DATABASE_URL: database.url, ...more });

it("on SIGTERM to npm start ends streams and long polls and exits cleanly, and the game is there afterwards", async () => {
  const server = await spawnServer({ DATABASE_URL: database.url }, ["npm", "start"]);
  const api = new Api(server.url);
  const game = await api.create({ kind: "othello" });
  const stream = await openStream(server.url, game.id);
  const poll = api.get(`/v1/games/${game.id}?after=2&wait=50`);
  await api.play(game, "d3");
  await expect
    .poll(async () => (await api.get("/metrics")).text)
    .toContain("flipdrop_open_replies 2");
  expect(await server.stop()).toBe(0);
  await stream.ended;
  expect((await poll).status).toBe(200);

  expect(readFileSync(database.path, "latin1")).not.toContain(game.token.slice(3));
  const again = await serve();
  expect((await new Api(again.url).play(game, "c3")).ply).toBe(2);
  await again.stop();
});

it.skipIf(process.platform === "win32")(
  "closes the database on Ctrl-C to npm start, which both the terminal and npm deliver",
  async () => {
    const env = { ...process.env, PORT: "0", DATABASE_URL: database.url };
    const npm = spawn("npm", ["start"], { env, detached: true });
    const closed = once(npm, "close");
    let output = "";
    for (const stream of [npm.stdout, npm.stderr]) stream.on("data", (chunk) => (output += chunk));
    await expect.poll(() => output).toContain("Flipdrop is at");
    await new Api(/http:[^,]+/.exec(output)[0]).create({ kind: "othello" });

    // As a terminal does, to the whole process group.
    process.kill(-npm.pid, "SIGINT");
    await closed;
    expect(output).toContain('"signal":"SIGINT","msg":"Stopping"');
    expect(output).not.toContain("second");
    expect(existsSync(`${database.path}-wal`)).toBe(false);
  },
);

it("refuses a second server on the same file under any name, and a port in use", async () => {
  const server = await serve();
  symlinkSync(database.path, `${database.path}.link`);
  await expect(serve()).rejects.toThrow(/^exit 1: Another Flipdrop server is using .*\n$/);
  await expect(serve({ DATABASE_URL: `${database.url}.link` })).rejects.toThrow(
    /Another Flipdrop server/,
  );
  await expect(
    serve({ DATABASE_URL: `${database.url}2`, PORT: new URL(server.url).port }),
  ).rejects.toThrow(/^exit 1: PORT \d+ is in use.*\n$/);
  await server.stop();
});

it("refuses a database from a newer release, untouched", async () => {
  await (await serve()).stop();
  new Sqlite(database.path)
    .exec(
      "INSERT INTO _prisma_migrations (id, checksum, finished_at, migration_name) VALUES ('x', 'x', 1, '9999_future')",
    )
    .close();
  const before = readFileSync(database.path);
  await expect(serve()).rejects.toThrow(/^exit 1: .*newer release.*9999_future.*\n$/);
  expect(readFileSync(database.path).equals(before)).toBe(true);
});

it("stops with one line on a wrong setting or a file that is no database", async () => {
  await expect(serve({ RATE_LIMIT: "many" })).rejects.toThrow(/^exit 1: RATE_LIMIT must .*\n$/);
  writeFileSync(database.path, "Not a database, but somebody's notes. ".repeat(9));
  await expect(serve()).rejects.toThrow(/^exit 1: .*not a database.*DATABASE_URL.*\n$/);
});
