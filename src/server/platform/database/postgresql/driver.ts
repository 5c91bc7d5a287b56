import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import pg from "pg";
import { UserError } from "../../../../user-error.ts";
import type { ChangeNotifier } from "../../change-notifier.ts";
import { connectAdapter } from "../adapter.ts";
import type { Client, Driver, OtherServers } from "../driver.ts";
import { PrismaClient } from "../generated/postgresql/client.ts";
import { migrate, type ProgressReport } from "../migrate.ts";
import { DirectQueries } from "./direct.ts";
import { installTextEscaping, type Repertoire, readRepertoire, textEscaping } from "./encoding.ts";
import { postgresqlMigratable } from "./migratable.ts";
import { Notifications } from "./notifications.ts";
import { explainTlsFailure, withExplicitSslMode } from "./tls.ts";

/** Any number would do, so long as every server uses the same. */
const MIGRATION_LOCK = 0x466c_6970;
const POOL_SIZE = 5;
const CONNECT_TIMEOUT_MS = 2000;
/** A database that has gone silent must fail requests, not hold them. */
const LONGEST_SILENCE_MS = 10_000;

/**
 * A backend that waits for a lock does not notice that its client has gone. So it gives up just
 * before the client would, or each new connection would add another waiting backend.
 */
const LONGEST_STATEMENT_MS = LONGEST_SILENCE_MS - 1000;

/** Races are settled by keys and locks, and a statement must see what was committed while it waited for one. */
const READ_COMMITTED = "SET default_transaction_isolation = 'read committed'";

const SESSION_TIMEOUTS_MS = {
  statement_timeout: LONGEST_STATEMENT_MS,
  // The statement timeout does not cover the locks that a COMMIT takes.
  lock_timeout: LONGEST_STATEMENT_MS,
  // A server that vanishes in mid-commit must not keep its games locked.
  idle_in_transaction_session_timeout: LONGEST_SILENCE_MS,
};

/**
 * @param url - `postgresql://…`, naming a database that exists.
 * @returns The database, migrated.
 */
export async function openPostgresql(url: string, report?: ProgressReport): Promise<Driver> {
  const connection: pg.ClientConfig = {
    connectionString: withExplicitSslMode(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    fallback_application_name: "flipdrop",
  };
  const repertoire = await prepareDatabase(connection, report);
  const withTimeouts = { ...connection, stream: socketWithTimeout };
  const pool = new pg.Pool({
    ...withTimeouts,
    max: POOL_SIZE,
    idleTimeoutMillis: LONGEST_SILENCE_MS / 2,
    onConnect: configureSession,
    pipeline: true,
  });
  const [adapter, options] = await connectAdapter(
    new PrismaPg(pool, { disposeExternalPool: true }),
  );
  const escapeText = textEscaping(repertoire);
  installTextEscaping(adapter, escapeText);
  const client = new PrismaClient(options) as unknown as Client;
  await client.$connect();
  return new PostgresqlDriver(
    client,
    new DirectQueries(pool, escapeText),
    new Notifications(withTimeouts),
  );
}

/**
 * pg's own query timeout keeps the connection, and so can return it to the pool in the middle of
 * a transaction. Ending the connection rolls that back.
 */
function socketWithTimeout(): Socket {
  const socket = new Socket();
  return socket.setTimeout(LONGEST_SILENCE_MS, () =>
    socket.destroy(new Error("PostgreSQL has gone silent")),
  );
}

/**
 * PgBouncer refuses these as start-up parameters, so they are set before the pool hands a
 * connection out. A shorter timeout that the operator has set stays.
 */
async function configureSession(session: pg.ClientBase): Promise<void> {
  // Every query is short, but the planner can take a list for dear enough to compile, which costs 50 ms.
  await session.query(`SET jit = off; ${READ_COMMITTED}`);
  await session.query(
    `SELECT set_config(key, value, false) FROM json_each_text($1)
    WHERE CAST(current_setting(key) AS interval) NOT BETWEEN '1 ms' AND CAST(value || ' ms' AS interval)`,
    [JSON.stringify(SESSION_TIMEOUTS_MS)],
  );
}

/** Migrates the database, and finds out which characters it can hold. */
async function prepareDatabase(
  connection: pg.ClientConfig,
  report?: ProgressReport,
): Promise<Repertoire> {
  const session = new pg.Client(connection);
  // A lost connection also fails the query under way, which is where it is reported.
  session.on("error", () => {});
  try {
    await session.connect().catch((error: NodeJS.ErrnoException) => {
      const advice = explainTlsFailure(error);
      throw advice === null ? error : new UserError(advice);
    });
    await session.query(READ_COMMITTED);
    // Servers that start together take turns. The lock ends with the session.
    await session.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate(postgresqlMigratable(session), report);
    return await readRepertoire(session);
  } finally {
    await session.end();
  }
}

class PostgresqlDriver implements Driver {
  readonly otherServers: OtherServers = {
    confirm: (known, read) => read(known),
    allowFor: (ms) => ms,
    follow: (start) => start(),
  };

  constructor(
    readonly client: Client,
    private readonly direct: DirectQueries,
    private readonly notifications: Notifications,
  ) {}

  async schedule<T>(work: () => Promise<T>): Promise<T> {
    return work();
  }

  select<Row>(query: Sql): Promise<Row[]> {
    return this.direct.select(query);
  }

  commit(statements: readonly Sql[], guard?: Sql): Promise<boolean> {
    return this.direct.commit(statements, guard);
  }

  async afterGroupCommit(): Promise<void> {}

  async emptyLog(): Promise<void> {}

  elementsOf(json: string): Sql {
    return sql`jsonb_array_elements(CAST(${json} AS jsonb))`;
  }

  bytesOfHex(text: Sql): Sql {
    return sql`decode(${text}, 'hex')`;
  }

  hexOf(bytes: Sql): Sql {
    return sql`encode(${bytes}, 'hex')`;
  }

  sizeInBytes(): Sql {
    return sql`pg_database_size(current_database())`;
  }

  /** OFFSET keeps the planner from scanning the whole table, as it does when it expects a LIMIT to end that soon. */
  lookUp(table: Sql, test: Sql): Sql {
    return sql`CROSS JOIN LATERAL (SELECT * FROM ${table} AS found WHERE ${test} OFFSET 0) AS found`;
  }

  inLockOrder<Row>(rows: Row[], keyOf: (row: Row) => string): Row[] {
    return rows.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  }

  lock(key: number): Sql[] {
    return [sql`SELECT pg_advisory_xact_lock(CAST(${String(key)} AS bigint))`];
  }

  notify(topics: readonly string[]): Sql[] {
    return this.notifications.statementsFor(topics);
  }

  listen(notifier: ChangeNotifier): Promise<void> {
    return this.notifications.listen(notifier);
  }

  async close(): Promise<void> {
    await this.notifications.close();
    await this.client.$disconnect();
  }
}
