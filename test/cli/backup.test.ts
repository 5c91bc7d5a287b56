import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { ownServer, TestServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { execute, newSqlite } from "../support/databases.ts";

const backUp = (url, target) => newUser({ DATABASE_URL: url })(["backup", target]);

function scratch() {
  const database = newSqlite();
  onTestFinished(database.remove);
  return { ...database, folder: dirname(database.path) };
}

it("copies a running server's database with every acknowledged move, and a restore plays on", async () => {
  const api = await ownServer();
  const copy = scratch();
  const game = await api.create({ kind: "othello" });
  await api.play(game, "f5", "d6");
  const { body: device } = await api.post("/v1/me/tokens", game.token);

  const made = await backUp(api.database.url, copy.path);
  expect(made.out).toMatch(/^Copied .* and checked it: 1 game, 0\.\d MB\.\n$/);
  expect(readdirSync(copy.folder)).toEqual(["test.db"]);
  expect(statSync(copy.path).mode & 0o777).toBe(0o600);
  await api.send("DELETE", "/v1/me", game);

  const restored = await Object.assign(new TestServer(), { database: copy }).start();
  onTestFinished(() => restored.server.close());
  expect((await restored.play({ id: game.id, token: device.token }, "c3")).ply).toBe(3);
});

it("copies an earlier release's database without changing it, and leaves deleted bytes behind", async () => {
  const { url, path, folder } = scratch();
  await execute(
    url,
    `CREATE TABLE _prisma_migrations (migration_name TEXT, finished_at TEXT);
    INSERT INTO _prisma_migrations VALUES ('0001_games', 'then');
    ${readFileSync("prisma/migrations/0001_games/migration.sql", "utf8")}
    PRAGMA journal_mode = WAL; PRAGMA secure_delete = OFF;
    INSERT INTO "Player" VALUES ('kept words'), ('deleted words');
    DELETE FROM "Player" WHERE "id" = 'deleted words'`,
  );
  const before = readFileSync(path, "latin1");
  expect(before).toContain("ted words");

  expect((await backUp(url, join(folder, "copy.db"))).status).toBe(0);
  expect(readFileSync(path, "latin1") === before).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(["copy.db", "test.db"]);
  expect(readFileSync(join(folder, "copy.db"), "latin1").match(/\w* words/g)).toEqual([
    "kept words",
  ]);
});

it("fails with the cause, and then has made and changed no file", async () => {
  const api = await ownServer();
  await api.create({ kind: "othello" });
  const { url, path, folder } = scratch();
  const [target, taken, link, broken] = ["new.db", "taken.db", "link.db", "broken.db"].map((name) =>
    join(folder, name),
  );
  writeFileSync(taken, "precious");
  symlinkSync(target, link);
  await execute(url, "CREATE TABLE recipes (name TEXT)");
  await backUp(api.database.url, broken);
  // A row that breaks its table's rules is copied without complaint, so only the check finds it.
  const file = new Sqlite(broken).unsafeMode();
  file.exec(`PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = replace(sql, '"deadline" REAL', '"deadline" REAL NOT NULL') WHERE name = 'Game'`);
  file.close();
  const files = readdirSync(folder);

  const cases = [
    [`${url}.mistyped`, target, /^There is no file .*mistyped/],
    [url, target, /is not a Flipdrop database/],
    [`file:${taken}`, target, /cannot be read/],
    [`file:${broken}`, target, /^No backup was made .*damaged/],
    ["postgresql://localhost/flipdrop", target, /pg_dump/],
    [api.database.url, taken, /never overwrites/],
    [api.database.url, link, /never overwrites/],
    [api.database.url, join(path, "new.db"), /^(There is no folder|No backup was made)/],
    [api.database.url, join(folder, "missing", "new.db"), /^There is no folder/],
    [api.database.url, `${api.database.url.slice("file:".length)}-journal`, /needs the name/],
  ] as const;
  for (const [from, to, cause] of cases)
    expect(await backUp(from, to)).toEqual({
      status: 1,
      out: "",
      error: expect.stringMatching(cause),
    });
  expect(readdirSync(folder)).toEqual(files);
  expect([readFileSync(taken, "utf8"), existsSync(target)]).toEqual(["precious", false]);
});
