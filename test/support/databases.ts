import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import pg from "pg";

/** An empty database, and how to be rid of it. */
export interface TestDatabase {
  url: string;
  remove(): Promise<void>;
}

export const onPostgresql = process.env.TEST_DATABASE === "postgresql";

export function newSqlite(): TestDatabase & { path: string } {
  const folder = mkdtempSync(join(tmpdir(), "flipdrop-"));
  const path = join(folder, "test.db");
  return {
    path,
    url: `file:${path}`,
    remove: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

export async function queryPostgresql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function newPostgresql(
  serverUrl = process.env.TEST_POSTGRES_URL,
): Promise<TestDatabase> {
  if (!serverUrl)
    throw new Error("Set TEST_POSTGRES_URL to a PostgreSQL that may be filled with databases.");
  const name = `flipdrop_${randomBytes(6).toString("hex")}`;
  await queryPostgresql(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    remove: async () =>
      void (await queryPostgresql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

/** The kind of database that this run of the suite is for. */
export async function newDatabase(): Promise<TestDatabase> {
  return onPostgresql ? newPostgresql() : newSqlite();
}

/** Runs SQL behind the back of any server that has the database open. */
export async function execute(url: string, script: string): Promise<void> {
  if (url.startsWith("file:")) new Sqlite(url.slice("file:".length)).exec(script).close();
  else await queryPostgresql(url, script);
}
