import { execFileSync } from "node:child_process";
import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { LogReader } from "../../src/server/games/repository/log-reader.ts";
import { copyDatabase } from "../../src/server/platform/database/copy.ts";
import {
  CorruptDatabaseError,
  UnavailableError,
} from "../../src/server/platform/database/errors.ts";
import { openDatabase } from "../../src/server/platform/database/open-database.ts";
import { TestServer } from "../support/api.ts";
import { type Cluster, startCluster, startPgbouncer } from "../support/cluster.ts";
import { damagePages } from "../support/damage.ts";
import { newPostgresql, newSqlite, queryPostgresql } from "../support/databases.ts";
import { spawnServer } from "../support/process.ts";
import { openStream } from "../support/stream.ts";

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.remove());

const newUrl = async () => (await newPostgresql(cluster.url)).url;
const opens = async (url) => (await openDatabase(url)).close();

async function serverOn(url: string) {
  const database = { url, remove: async () => {} };
  const api = await Object.assign(new TestServer(), { database }).start();
  onTestFinished(() => api.stop());
  return api;
}

async function throughPgbouncer(url: string) {
  const pgbouncer = await startPgbouncer(url);
  onTestFinished(pgbouncer.remove);
  return pgbouncer.url;
}

describe("connections", () => {
  it("serves through PgBouncer in session mode, with word of other servers' moves", async () => {
    const url = await throughPgbouncer(await newUrl());
    const [one, other] = [await serverOn(url), await serverOn(url)];
    const { id, host } = await one.createRemote();
    const stream = await openStream(other.url, id);
    await one.play(host, "1");
    await stream.reach(3);
    expect(stream.versions()).toEqual([1, 2, 3]);
    stream.close();
  });

  it("sets its timeouts through PgBouncer, and keeps an operator's shorter one", async () => {
    const url = await newUrl();
    await queryPostgresql(
      url,
      `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET lock_timeout = '2s'`,
    );
    const database = await openDatabase(await throughPgbouncer(url));
    const settings = await database.query(
      (client) => client.$queryRaw`SELECT current_setting('lock_timeout') AS lock,
        current_setting('statement_timeout') AS statement,
        current_setting('idle_in_transaction_session_timeout') AS idle, current_setting('jit') AS jit`,
    );
    await database.close();
    expect(settings).toEqual([{ lock: "2s", statement: "9s", idle: "10s", jit: "off" }]);
  });

  it("leaves no backend waiting behind a lock once its query has failed", async () => {
    const url = await newUrl();
    const databases = [await openDatabase(url), await openDatabase(await throughPgbouncer(url))];
    const locker = new pg.Client(url);
    await locker.connect();
    await locker.query('BEGIN; LOCK TABLE "Game"');
    const failures = await Promise.all(
      databases.map((database) =>
        database.query((client) => client.game.count()).catch((error) => error),
      ),
    );
    const waiting = await queryPostgresql(url, "SELECT pid FROM pg_locks WHERE NOT granted");
    await Promise.all([locker.end(), ...databases.map((database) => database.close())]);
    expect(failures).toEqual([expect.any(UnavailableError), expect.any(UnavailableError)]);
    expect(waiting).toEqual([]);
  });
});

describe("what is in the database already", () => {
  const tablesOf = (url) =>
    queryPostgresql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");

  it("may be unrelated tables", async () => {
    const url = await newUrl();
    await queryPostgresql(url, "CREATE TABLE notes (text text)");
    await opens(url);
    await opens(url);
    expect(await tablesOf(url)).toEqual(
      expect.arrayContaining([{ tablename: "notes" }, { tablename: "Game" }]),
    );
  });

  it.each([
    ["Game", 'CREATE TABLE "Game" (title text)', /"Game" already exists/],
    [
      "_prisma_migrations",
      "CREATE TABLE _prisma_migrations AS SELECT '20240101000000_init' AS migration_name, now() AS finished_at",
      /another application's Prisma migrations \(20240101000000_init\)/,
    ],
  ])(
    "may not be another application's %s, and is left as it was",
    async (tablename, script, message) => {
      const url = await newUrl();
      await queryPostgresql(url, script);
      await expect(openDatabase(url)).rejects.toThrow(message);
      expect(await tablesOf(url)).toEqual([{ tablename }]);
    },
  );
});

it("tells a role without CREATE what it lacks while a migration is pending, and then serves with it", async () => {
  const ownerUrl = await newUrl();
  const url = ownerUrl.replace("flipdrop@", "limited@");
  await queryPostgresql(
    ownerUrl,
    "CREATE ROLE limited LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC",
  );
  const lacking = /role limited may not apply migration 0001_games.*USAGE and CREATE on the schema/;
  await expect(openDatabase(url)).rejects.toThrow(lacking);
  await queryPostgresql(ownerUrl, "GRANT USAGE ON SCHEMA public TO limited");
  await expect(openDatabase(url)).rejects.toThrow(lacking);

  await opens(ownerUrl);
  await expect(openDatabase(url)).rejects.toThrow(/_prisma_migrations.*Grant it SELECT/);
  await queryPostgresql(
    ownerUrl,
    "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO limited",
  );
  const api = await serverOn(url);
  expect((await api.play(await api.create({ kind: "othello" }), "d3")).ply).toBe(1);
});

describe("encodings", () => {
  const TEXTS = ["Zoë", "Zoë € 李 Ж 🎲", "李\\u674e 00674e"];

  async function urlIn(encoding: string, name: string) {
    await queryPostgresql(
      cluster.url,
      `CREATE DATABASE "${name}" ENCODING '${encoding}' TEMPLATE template0`,
    );
    return cluster.url.replace(/postgres$/, name);
  }
  const tagged = async (api, tag) =>
    (await api.get(`/v1/games?tag=${encodeURIComponent(tag)}`)).body.games;
  const createWith = (api, text) =>
    api.create({ kind: "othello", visibility: "public", tag: text, players: [{ name: text }, {}] });

  it.each(["LATIN1", "WIN1252", "EUC_JP", "SQL_ASCII"])(
    "stores and finds any text in %s",
    async (encoding) => {
      const url = await urlIn(encoding, encoding);
      const [writer, reader] = [await serverOn(url), await serverOn(url)];
      for (const text of TEXTS) {
        const { id } = await createWith(writer, text);
        expect(await tagged(reader, text)).toMatchObject([
          { id, tag: text, players: [{ name: text }, {}] },
        ]);
      }
      // What the encoding has is stored as itself, so rows that were written without escapes match.
      expect(
        await queryPostgresql(url, `SELECT 1 FROM "Listing" WHERE "tag" = 'Zoë' LIMIT 1`),
      ).toHaveLength(1);
    },
  );

  it("copies any text into LATIN1", async () => {
    const sqlite = newSqlite();
    onTestFinished(sqlite.remove);
    const url = await urlIn("LATIN1", "copied");
    const api = await serverOn(sqlite.url);
    const { id } = await createWith(api, TEXTS[1]);
    await api.restart(() => copyDatabase(sqlite.url, url, () => {}));
    expect(await tagged(await serverOn(url), TEXTS[1])).toMatchObject([{ id, tag: TEXTS[1] }]);
  });
});

describe("TLS", () => {
  /** Starts the command, and gives what it wrote to standard error. It must serve. */
  async function noiseOfServing(url: string) {
    const server = await spawnServer({ DATABASE_URL: url });
    expect((await fetch(`${server.url}/health`)).status).toBe(200);
    await server.stop();
    return server
      .output()
      .split("\n")
      .filter((line) => line && !line.startsWith("{"));
  }
  /** The options that the refusal of a URL says to write. */
  async function adviceFor(url: string) {
    const { message } = await opens(url).then(
      () => new Error("It opened"),
      (error) => error,
    );
    expect(message).toMatch(/^[^\n]*DATABASE_URL[^\n]*$/);
    return message.match(/sslmode=[\w&=-]+/g);
  }

  it("says in one line what to write for a server without it", async () => {
    const url = await newUrl();
    await expect(spawnServer({ DATABASE_URL: `${url}?sslmode=prefer` })).rejects.toThrow(
      /^exit 1: PostgreSQL offers no TLS.*write sslmode=disable in DATABASE_URL\.\n$/,
    );
    expect(await adviceFor(`${url}?sslmode=require`)).toEqual(["sslmode=disable"]);
    await opens(`${url}?sslmode=disable`);
  });

  it("verifies certificates, and says what to write for a self-signed one", async () => {
    const secure = await startCluster();
    onTestFinished(secure.remove);
    const [key, certificate, hba] = ["server.key", "server.crt", "pg_hba.conf"].map((name) =>
      join(secure.dataFolder, name),
    );
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
      stdio: "pipe",
    });
    const { uid, gid } = statSync(secure.dataFolder);
    chownSync(key, uid, gid);
    await queryPostgresql(secure.url, "ALTER SYSTEM SET ssl = on");
    await secure.crash();
    writeFileSync(hba, "hostssl all all 127.0.0.1/32 trust\n");
    await secure.start();

    const named = secure.url.replace("127.0.0.1", "localhost");
    const write = (url, advice) => `${url}?${advice.replace("FILE", certificate)}`;
    expect(await adviceFor(named)).toEqual(["sslmode=verify-full"]);
    const advice = await adviceFor(`${named}?sslmode=require`);
    expect(advice).toEqual(["sslmode=verify-full&sslrootcert=FILE", "sslmode=no-verify"]);
    expect(await adviceFor(`${named}?sslmode=prefer`)).toEqual(advice);
    for (const options of advice) await opens(write(named, options));
    const [forAnotherHost] = await adviceFor(write(secure.url, advice[0]));
    await opens(write(secure.url, forAnotherHost));
    expect(await noiseOfServing(write(named, "sslmode=require&sslrootcert=FILE"))).toEqual([]);
  });
});

it("fails only the game on a damaged page, and remembers the damage", async () => {
  const url = await newUrl();
  await opens(url);
  // Each event fills most of a page of its own.
  await queryPostgresql(
    url,
    `
    ALTER TABLE "Event" ALTER "body" SET STORAGE PLAIN;
    INSERT INTO "Game" ("id") VALUES ('whole'), ('damaged');
    INSERT INTO "Event" SELECT "id", 1, rpad('{}', 6000) FROM "Game"`,
  );
  await queryPostgresql(url, "CHECKPOINT");
  const [{ path }] = await queryPostgresql(url, `SELECT pg_relation_filepath('"Event"') AS path`);
  await cluster.crash();
  damagePages(join(cluster.dataFolder, path), 8192, "damaged");
  await cluster.start();

  // A table this small would be read whole.
  const opened = await openDatabase(`${url}?options=-c%20enable_seqscan%3Doff`);
  const logs = new LogReader(opened);
  const reads = await Promise.allSettled(["whole", "damaged"].map((id) => logs.readPage(id, 0)));
  await opened.close();
  expect(reads).toMatchObject([{ value: [{}] }, { reason: expect.any(CorruptDatabaseError) }]);
  expect(() => opened.checkIntact()).toThrow(/damaged \(invalid page/);
});
