import { randomUUID } from "node:crypto";
import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import pg from "pg";
import type { ChangeNotifier } from "../../change-notifier.ts";
import { chunksOf } from "../../paging.ts";

const CHANNEL = "flipdrop";
/** PostgreSQL takes 8,000 bytes in one notification. */
const TOPICS_PER_NOTIFICATION = 120;
const RECONNECT_DELAY_MS = 250;
/** A connection that only listens never finds out that it is dead, so it is asked now and then. */
const PROBE_INTERVAL_MS = 5000;

/** Notifications between servers, over LISTEN and NOTIFY. They name the topics that changed, and no more. */
export class Notifications {
  readonly #sender = randomUUID();
  #session: pg.Client | null = null;
  #timer: NodeJS.Timeout | undefined;

  /** @param connection - How to reach the database. Listening takes a connection of its own. */
  constructor(private readonly connection: pg.ClientConfig) {}

  /**
   * @param topics - Ids of games and players.
   * @returns Statements that tell the other servers, if and when their transaction commits.
   */
  statementsFor(topics: readonly string[]): Sql[] {
    return chunksOf(topics, TOPICS_PER_NOTIFICATION).map(
      (some) => sql`SELECT pg_notify(${CHANNEL}, ${[this.#sender, ...some].join(" ")})`,
    );
  }

  /**
   * Listens until `close`, connecting again whenever the connection is lost.
   * @param notifier - Is told what other servers commit.
   */
  async listen(notifier: ChangeNotifier): Promise<void> {
    const session = new pg.Client(this.connection);
    this.#session = session;
    const reconnect = (): void => {
      if (this.#session !== session) return;
      void this.close();
      this.#timer = setTimeout(() => void this.listen(notifier), RECONNECT_DELAY_MS);
    };
    session.on("error", reconnect).on("end", reconnect);
    session.on("notification", ({ payload = "" }) => {
      const [sender, ...topics] = payload.split(" ");
      if (sender !== this.#sender) notifier.notify(topics);
    });
    try {
      await session.connect();
      await session.query(`LISTEN ${CHANNEL}`);
    } catch {
      reconnect();
    }
    if (this.#session !== session) return;
    this.#timer = setInterval(() => session.query("SELECT 1").catch(reconnect), PROBE_INTERVAL_MS);
    notifier.notifyAll();
  }

  /** Stops listening. */
  async close(): Promise<void> {
    const session = this.#session;
    this.#session = null;
    clearTimeout(this.#timer);
    await session?.end();
  }
}
