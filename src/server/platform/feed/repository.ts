import { join, sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, type BulkStatement, givenTable } from "../database/bulk-rows.ts";
import type { Database } from "../database/database.ts";
import { asNumber, bigint } from "../database/parameters.ts";
import type { FeedEntry, Positioned, Writes } from "./types.ts";

/** @returns What is notified whenever the feed has gained a row of that type. */
export function feedTopicOf(type: string): string {
  return `feed:${type}`;
}

/** Any number would do, so long as every server uses the same. */
const FEED_LOCK = 0x4665_6564;

const HEAD = sql`(SELECT coalesce(max("position"), 0) FROM "FeedRow")`;

/** Where a consumer and the feed stand. */
export interface Standing {
  /** The position of the last row that the consumer has dealt with. */
  readonly cursor: number;
  /** The position of the feed's newest row; 0 if there has been none. */
  readonly head: number;
}

/**
 * A sequence would let a row commit after a later one had been read, and so be skipped. Here a
 * writer numbers its rows under a lock that lasts until its commit, so positions are in commit
 * order. The statement runs last, to hold that lock briefly.
 */
const APPEND_ROWS: BulkStatement = {
  order: Number.MAX_SAFE_INTEGER,
  topicsOf: (rows) => [...new Set(rows.map(({ type }) => String(type)))].map(feedTopicOf),
  toSql: (rows, dialect) => {
    const given = givenTable(
      dialect,
      { number: "integer", type: "text", subject: "text", body: "text" },
      rows.map(({ type, subject, body }, index) => ({ number: index + 1, type, subject, body })),
    );
    return [
      ...dialect.lock(FEED_LOCK),
      sql`INSERT INTO "FeedRow" ("position", "type", "subject", "body")
        SELECT ${HEAD} + "number", "type", "subject", "body" FROM ${given}`,
    ];
  },
};

/** @returns The row that adds an entry to the feed, for the commit of the change that it tells of. */
export function feedRow(entry: FeedEntry): BulkRow {
  return [APPEND_ROWS, { type: entry.type, subject: entry.subject, body: JSON.stringify(entry) }];
}

/** The feed's rows and its consumers' cursors. */
export class FeedRepository {
  constructor(private readonly database: Database) {}

  /** @returns Nothing for a consumer that has never run. */
  async standingOf(consumer: string): Promise<Standing | undefined> {
    const [row] = await this.database.select<Standing>(
      sql`SELECT ${asNumber(HEAD)} AS "head", ${asNumber(sql`"position"`)} AS "cursor"
        FROM "FeedCursor" WHERE "consumer" = ${consumer}`,
    );
    return row;
  }

  /** @returns The first `limit` rows of those types with a position above `after`, up to `through`. */
  async read(
    types: readonly string[],
    after: number,
    through: number,
    limit: number,
  ): Promise<Positioned<FeedEntry>[]> {
    // Every game has several rows for several consumers, and Prisma's cost is by the row. So all come back as one.
    const [row] = await this.database.select<{ entries: string | null }>(
      sql`SELECT string_agg('[' || "position" || ',' || "body" || ']', ',' ORDER BY "position") AS "entries" FROM (
        SELECT "position", "body" FROM "FeedRow"
        WHERE "position" > ${bigint(after)} AND "position" <= ${bigint(through)}
          AND "type" IN (${join(types)})
        ORDER BY "position" LIMIT CAST(${limit} AS INTEGER)) AS batch`,
    );
    const entries: [number, FeedEntry][] = JSON.parse(`[${row?.entries ?? ""}]`);
    return entries.map(([position, entry]) => Object.assign(entry, { position }));
  }

  /** Gives a new consumer a cursor at the head of the feed, and stores those rows, unless another server has. */
  createCursor(consumer: string, rows: readonly BulkRow[]): Promise<void> {
    return this.database.transaction(async (transaction) => {
      // The head must stand still, or rows after it could be pruned before the cursor is seen.
      await transaction.lock(FEED_LOCK);
      const created = await transaction.client
        .$executeRaw`INSERT INTO "FeedCursor" ("consumer", "position")
        VALUES (${consumer}, ${HEAD}) ON CONFLICT DO NOTHING`;
      if (created > 0) await transaction.write(rows);
    });
  }

  /**
   * Moves a cursor and does its consumer's writes in one transaction.
   * @returns False if another server has moved it first, and so nothing was done.
   */
  moveCursor(consumer: string, from: number, to: number, writes: Writes): Promise<boolean> {
    const move = sql`UPDATE "FeedCursor" SET "position" = ${bigint(to)}
      WHERE "consumer" = ${consumer} AND "position" = ${bigint(from)}`;
    if (typeof writes !== "function") return this.database.writeIf(move, writes);
    return this.database.transaction(async (transaction) => {
      const isMoved = (await transaction.client.$executeRaw(move)) > 0;
      if (isMoved) await writes(transaction);
      return isMoved;
    });
  }

  /**
   * Deletes the oldest rows that every consumer has dealt with. The newest stays, to number the next.
   * @returns Whether there may be more.
   */
  async prune(limit: number): Promise<boolean> {
    const count = await this.database.query(
      (client) => client.$executeRaw`DELETE FROM "FeedRow" WHERE "position" < ${HEAD}
        AND "position" <= (SELECT coalesce(min("position"), ${HEAD}) FROM "FeedCursor")
        AND "position" < (SELECT min("position") FROM "FeedRow") + ${bigint(limit)}`,
    );
    return count === limit;
  }
}
