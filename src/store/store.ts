import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "./database.ts";
import { type ListQuery, listSql } from "./list-query.ts";
import { LogReader } from "./log-reader.ts";
import { LogWriter } from "./log-writer.ts";

/** A game in which something falls due at a time. */
export interface Due {
  readonly id: string;
  readonly at: number;
}

/** Everything that Flipdrop keeps, on either database. */
export class Store {
  readonly database: Database;
  readonly reader: LogReader;
  readonly writer: LogWriter;

  /** @param database - Open and migrated. The store closes it. */
  constructor(database: Database) {
    this.database = database;
    this.reader = new LogReader(database);
    this.writer = new LogWriter(database, this.reader);
  }

  /**
   * @param id - A token's hash.
   * @returns Whether that token was issued.
   */
  async hasPlayer(id: string): Promise<boolean> {
    return (
      (await this.database.use((client) => client.player.findUnique({ where: { id } }))) !== null
    );
  }

  /**
   * @param creationKeys - The `key`s of a few hundred receipts at most.
   * @returns The id of each game that was created with one of them, by that key.
   */
  async findCreated(creationKeys: string[]): Promise<Map<string | null, string>> {
    if (creationKeys.length === 0) return new Map();
    const games = await this.database.use((client) =>
      client.game.findMany({
        where: { creationKey: { in: creationKeys } },
        select: { id: true, creationKey: true },
      }),
    );
    return new Map(games.map(({ creationKey, id }) => [creationKey, id]));
  }

  /**
   * @param query - The list, its filters and the page.
   * @returns The ids of that page's games, newest first.
   */
  async list(query: ListQuery): Promise<string[]> {
    const rows = await this.database.use((client) =>
      client.$queryRaw<{ gameId: string }[]>(listSql(query)),
    );
    return rows.map(({ gameId }) => gameId);
  }

  /**
   * @param column - `deadline` for running clocks, `botSince` for bots on turn.
   * @param limit - The most to give.
   * @param until - The latest time of interest.
   * @returns The games with the earliest such times, earliest first.
   */
  earliest(
    column: "deadline" | "botSince",
    limit: number,
    until: number = Number.MAX_SAFE_INTEGER,
  ): Promise<Due[]> {
    // This runs from the start, and plain SQL spares a server the warming up of Prisma's compiler.
    const time = raw(`"${column}"`);
    return this.database.use((client) =>
      client.$queryRaw<Due[]>(sql`
        SELECT "id", ${time} AS "at" FROM "Game"
        WHERE ${time} <= CAST(${until} AS DOUBLE PRECISION) ORDER BY ${time} LIMIT ${limit}`),
    );
  }

  /**
   * Records that a server is running.
   * @param now - Milliseconds since 1970.
   * @param longestGapMs - A longer silence since any server's last beat counts as an outage.
   * @returns All outages so far, added up, in milliseconds.
   */
  async beat(now: number, longestGapMs: number): Promise<number> {
    const at = sql`CAST(${now} AS DOUBLE PRECISION)`;
    const [row] = await this.database.use((client) =>
      client.$queryRaw<[{ downtimeMs: number }]>(sql`
        UPDATE "Heartbeat" SET
          "downtimeMs" = "downtimeMs" + CASE WHEN ${at} - "beatAt" > ${longestGapMs} THEN ${at} - "beatAt" ELSE 0 END,
          "beatAt" = CASE WHEN ${at} > "beatAt" THEN ${at} ELSE "beatAt" END
        WHERE "id" = 1 RETURNING "downtimeMs"`),
    );
    return row.downtimeMs;
  }

  /** Finishes the writes under way, then closes the database. */
  async close(): Promise<void> {
    await this.writer.finished();
    await this.database.close();
  }
}
