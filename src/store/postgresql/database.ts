import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import pg from "pg";
import { packageFile } from "../../package-files.ts";
import { type Adapter, commitAll, connectAdapter } from "../adapter.ts";
import type { Client, CommitListener, Database } from "../database.ts";
import { rethrowSorted } from "../errors.ts";
import { PrismaClient } from "../generated/postgresql/client.ts";
import { migrate } from "../migrate.ts";
import { Notifications } from "./notifications.ts";

/** Any number would do, so long as every server uses the same. */
const MIGRATION_LOCK = 0x466c_6970;
const POOL_SIZE = 5;
const CONNECT_TIMEOUT_MS = 2000;
/** A database that has gone silent must fail requests, not hold them. */
const LONGEST_SILENCE_MS = 10_000;

/**
 * @param url - `postgresql://…`, naming a database that exists.
 * @returns The database, migrated.
 */
export async function openPostgresql(url: string): Promise<Database> {
  const connection: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: "flipdrop",
  };
  await migrateOnce(connection);
  const impatient = { ...connection, stream: impatientSocket };
  const [adapter, options] = await connectAdapter(
    new PrismaPg({
      ...impatient,
      max: POOL_SIZE,
      idleTimeoutMillis: LONGEST_SILENCE_MS / 2,
      // A server that vanishes in mid-commit must not keep its games locked.
      idle_in_transaction_session_timeout: LONGEST_SILENCE_MS,
    }),
  );
  const client = new PrismaClient(options) as unknown as Client;
  await client.$connect();
  return new PostgresqlDatabase(client, adapter, new Notifications(impatient));
}

/**
 * pg's own query timeout keeps the connection, and so can return it to the pool in the middle of
 * a transaction. Ending the connection rolls that back.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(LONGEST_SILENCE_MS, () =>
    socket.destroy(new Error("PostgreSQL has gone silent")),
  );
}

async function migrateOnce(connection: pg.ClientConfig): Promise<void> {
  const session = new pg.Client(connection);
  // A lost connection also fails the query under way, which is where it is reported.
  session.on("error", () => {});
  await session.connect();
  try {
    // Servers that start together take turns. The lock ends with the session.
    await session.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate({
      folder: packageFile("prisma/postgresql/migrations"),
      timestampType: "TIMESTAMPTZ",
      execute: (script) => session.query(script),
      column: async (text) => (await session.query({ text, rowMode: "array" })).rows.flat(),
    });
  } finally {
    await session.end();
  }
}

class PostgresqlDatabase implements Database {
  readonly shared = true;
  readonly #client: Client;
  readonly #adapter: Adapter;
  readonly #notifications: Notifications;

  constructor(client: Client, adapter: Adapter, notifications: Notifications) {
    this.#client = client;
    this.#adapter = adapter;
    this.#notifications = notifications;
  }

  use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    return work(this.#client).catch(rethrowSorted);
  }

  async transact(statements: readonly Sql[], topics: readonly string[]): Promise<void> {
    const all = [...statements, ...this.#notifications.statementsFor(topics)];
    await this.use(() => commitAll(this.#adapter, all));
  }

  elementsOf(json: string): Sql {
    return sql`jsonb_array_elements(CAST(${json} AS jsonb))`;
  }

  listen(listener: CommitListener): Promise<void> {
    return this.#notifications.listen(listener);
  }

  async close(): Promise<void> {
    await this.#notifications.close();
    await this.#client.$disconnect();
  }
}
