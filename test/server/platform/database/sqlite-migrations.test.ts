import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, it } from "vitest";
import { migrate } from "../../../../src/server/platform/database/migrate.ts";
import { sqliteMigratable } from "../../../../src/server/platform/database/sqlite/migratable.ts";
import { newSqlite } from "../../../support/databases.ts";

/** As Prisma writes the addition of a required column. */
const rebuildGame = (filter = "") => `-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "creationKey" TEXT,
    "awaitedA" TEXT,
    "awaitedB" TEXT,
    "deadline" REAL,
    "botSince" REAL,
    "rated" BOOLEAN NOT NULL DEFAULT false
);
INSERT INTO "new_Game" ("awaitedA", "awaitedB", "botSince", "creationKey", "deadline", "id") SELECT "awaitedA", "awaitedB", "botSince", "creationKey", "deadline", "id" FROM "Game"${filter};
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game"("creationKey");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
`;

let file: Sqlite.Database;
let folder: string;
let steps: string[];

beforeEach(async () => {
  const { path, remove } = newSqlite();
  steps = [];
  folder = join(dirname(path), "migrations");
  cpSync("prisma/migrations/0001_games", join(folder, "0001_games"), { recursive: true });
  file = new Sqlite(path);
  await migrate(sqliteMigratable(file, folder));
  file.exec(`PRAGMA foreign_keys = ON;
    INSERT INTO "Game" ("id") VALUES ('a'), ('b');
    INSERT INTO "Event" VALUES ('a', 1, '{}'), ('a', 2, '{}'), ('b', 1, '{}');
    INSERT INTO "Listing" VALUES ('a', 'public', 'open', 'othello', NULL)`);
  return async () => {
    file.close();
    await remove();
  };
});

function migrateWith(...scripts: string[]) {
  for (const [index, script] of scripts.entries()) {
    const migration = join(folder, `000${index + 2}_next`);
    mkdirSync(migration);
    writeFileSync(join(migration, "migration.sql"), script);
  }
  return migrate(sqliteMigratable(file, folder), (step) => steps.push(step));
}
const count = (table) => file.prepare(`SELECT count(*) FROM "${table}"`).pluck().get();

it("keeps every event and listing through migrations that rebuild their parent, which still cascades", async () => {
  await migrateWith(rebuildGame(), `${rebuildGame()}-- A last line with no line break`);
  expect(["Event", "Listing", "_prisma_migrations"].map(count)).toEqual([3, 1, 3]);
  file.exec(`PRAGMA foreign_keys = ON; DELETE FROM "Game" WHERE "id" = 'a' AND NOT "rated"`);
  expect(["Event", "Listing"].map(count)).toEqual([1, 0]);
});

it.each([
  ["leaves a foreign key dangling", rebuildGame(` WHERE "id" = 'a'`), /0002_next.*key of Event/],
  ["drops a table that others refer to", 'DROP TABLE "Game"', /0002_next.*key of Event/],
  ["fails half way", `${rebuildGame()}INSERT INTO "Missing" VALUES (1);`, /no such table/],
])("changes nothing when a migration %s", async (_name, script, message) => {
  const before = file.serialize();
  await expect(migrateWith(script)).rejects.toThrow(message);
  expect(file.inTransaction).toBe(false);
  expect(file.serialize().equals(before)).toBe(true);
});

it("takes back the migrations before one that fails, so that the last release still opens the file", async () => {
  const before = file.serialize();
  await expect(migrateWith(rebuildGame(), "SELECT * FROM Missing")).rejects.toThrow(
    /no such table/,
  );
  expect(file.serialize().equals(before)).toBe(true);
});

it("tells each step of an upgrade, and nothing when there is none", async () => {
  await migrateWith("SELECT 1", "SELECT 2");
  await migrateWith();
  expect(steps).toEqual(
    ["0002_next", "0003_next", "checking every row"].map(
      (step) => `Upgrading the database to 0003_next: ${step}`,
    ),
  );
});

it("migrates a file in which rows dangled already", async () => {
  file.exec(`PRAGMA foreign_keys = OFF; DELETE FROM "Game" WHERE "id" = 'b'`);
  await migrateWith(rebuildGame());
  expect(["Event", "_prisma_migrations"].map(count)).toEqual([3, 2]);
});
