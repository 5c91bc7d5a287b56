import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../platform/database/database.ts";
import { LogWriter } from "../../platform/database/group-commit.ts";
import { askingAudience, WAITING_STAGES } from "../listings.ts";
import { type ListQuery, type ListRow, listSql } from "./list-query.ts";
import { LogReader } from "./log-reader.ts";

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

  /** @returns The rows of one page of a list, in order. */
  async list(query: ListQuery): Promise<ListRow[]> {
    const rows = await this.database.use((client) => client.$queryRaw<ListRow[]>(listSql(query)));
    // SQLite's integers arrive as BigInt.
    return rows.map(({ gameId, section }) => ({ gameId, section: Number(section) }));
  }

  /** @returns How many of the player's games wait for somebody whom they have challenged. */
  countOpenChallenges(playerId: string): Promise<number> {
    const where = { audience: askingAudience(playerId), stage: { in: [...WAITING_STAGES] } };
    return this.database.use((client) => client.listing.count({ where }));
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
   * @param leastDowntimeMs - The total as this server knows it, with its own stalls. Servers that
   *   stall together each claim the same total, so the stall counts once.
   * @returns All outages so far, added up, in milliseconds.
   */
  async beat(now: number, longestGapMs: number, leastDowntimeMs: number): Promise<number> {
    const at = sql`CAST(${now} AS DOUBLE PRECISION)`;
    const least = sql`CAST(${leastDowntimeMs} AS DOUBLE PRECISION)`;
    const total = sql`"downtimeMs" + CASE WHEN ${at} - "beatAt" > ${longestGapMs} THEN ${at} - "beatAt" ELSE 0 END`;
    const [row] = await this.database.use((client) =>
      client.$queryRaw<[{ downtimeMs: number }]>(sql`
        UPDATE "Heartbeat" SET
          "downtimeMs" = CASE WHEN ${total} > ${least} THEN ${total} ELSE ${least} END,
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
