// What a release stored must open, whole, in every later one. See scripts/freeze-database.ts.
import { readdirSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { TestServer } from "../support/api.ts";
import { newDatabase, onPostgresql, queryPostgresql } from "../support/databases.ts";

const FOLDER = onPostgresql ? "prisma/postgresql/migrations" : "prisma/migrations";
const migrations = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .sort();
const literal = (value) =>
  typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);

/** The SQL of a database as the release with that migration left it. */
function scriptFor(migration, tables) {
  const applied = migrations.filter((name) => name <= migration);
  return [
    "CREATE TABLE _prisma_migrations (id TEXT, checksum TEXT, finished_at TIMESTAMP, migration_name TEXT, applied_steps_count INTEGER)",
    ...applied.map(
      (name) =>
        `INSERT INTO _prisma_migrations VALUES ('${name}', '', CURRENT_TIMESTAMP, '${name}', 1)`,
    ),
    ...applied.map((name) => readFileSync(`${FOLDER}/${name}/migration.sql`, "utf8")),
    'DELETE FROM "Heartbeat"',
    ...Object.entries(tables).flatMap(([table, rows]) =>
      rows.map((row) => `INSERT INTO "${table}" VALUES (${Object.values(row).map(literal)})`),
    ),
  ].join(";\n");
}

it.each(migrations)(
  "opens a filled database of %s, with every game as it was, and plays on",
  async (migration) => {
    const { token, tables, games } = JSON.parse(
      readFileSync(`test/server/released/${migration}.json`, "utf8"),
    );
    const database = await newDatabase();
    const script = scriptFor(migration, tables);
    if (onPostgresql) await queryPostgresql(database.url, script);
    else new Sqlite(database.url.slice("file:".length)).exec(script).close();
    const api = await Object.assign(new TestServer(), { database }).start();
    onTestFinished(() => api.stop());

    expect(games).toHaveLength(tables.Game.length);
    expect((await api.get("/v1/games?scope=mine", token)).body.games).toMatchObject(games);
    const playing = games.filter(({ status }) => status === "playing");
    expect(playing).not.toEqual([]);
    for (const { id, legalMoves } of playing) await api.play({ id, token }, legalMoves[0]);
  },
);
