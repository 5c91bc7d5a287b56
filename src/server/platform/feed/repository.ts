import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, type BulkStatement, givenTable } from "../database/bulk-rows.ts";
import type { Database } from "../database/database.ts";
import type { Client } from "../database/driver.ts";
import type { Cursor, FeedBackfill, FeedEntry, Positioned, SubjectRange, Writes } from "./types.ts";

/** @returns What is notified whenever the feed has gained a row of that type. */
export function feedTopicOf(type: string): string {
  return `feed:${type}`;
}

/** Any number would do, so long as every server uses the same. */
const FEED_LOCK = 0x4665_6564;

const HEAD = sql`(SELECT coalesce(max("position"), 0) FROM "FeedRow")`;

/** A consumer's cursor, and the position of the feed's newest row, which is 0 if there has been none. */
export interface Standing {
  readonly cursor: Cursor;
  readonly head: number;
}

interface CursorRow {
  readonly head: string;
  readonly position: string;
  readonly after: string | null;
  readonly through: string | null;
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
      rows.map((row, index) => ({ ...row, number: index + 1 })),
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

  /** @returns Where a consumer and the feed stand; null for a consumer that has never run. */
  async standingOf(consumer: string): Promise<Standing | null> {
    const [row] = await this.database.select<CursorRow>(
      sql`SELECT CAST(${HEAD} AS TEXT) AS "head", CAST("position" AS TEXT) AS "position",
        "unreadAfter" AS "after", "unreadThrough" AS "through" FROM "FeedCursor" WHERE "consumer" = ${consumer}`,
    );
    if (!row) return null;
    const { head, position, after, through } = row;
    const unread = after === null || through === null ? null : { after, through };
    return { head: Number(head), cursor: { position: Number(position), unread } };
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

  /** @returns Whether any row after that position is about one of those subjects. */
  async hasRowAbout({ after, through }: SubjectRange, afterPosition: number): Promise<boolean> {
    const where = { position: { gt: afterPosition }, subject: { gt: after, lte: through } };
    return (await this.database.query((client) => client.feedRow.findFirst({ where }))) !== null;
  }

  /** Gives a new consumer a cursor at the head of the feed, unless another server has. */
  async createCursor(consumer: string, backfill: FeedBackfill | undefined): Promise<void> {
    await this.database.transaction(async (transaction) => {
      // The head must stand still. Else rows after it could be pruned before the cursor is seen, and
      // the last subject could be deleted between the two reads.
      await transaction.lock(FEED_LOCK);
      const { client } = transaction;
      const through = await backfill?.lastSubject(transaction);
      const unread = through ? { unreadAfter: "", unreadThrough: through } : {};
      const create = { consumer, position: await headOf(client), ...unread };
      await client.feedCursor.upsert({ where: { consumer }, create, update: {} });
    });
  }

  /**
   * Moves a cursor and does its consumer's writes in one transaction.
   * @returns False if another server has moved it first, and so nothing was done.
   */
  moveCursor(consumer: string, from: Cursor, to: Cursor, writes: Writes): Promise<boolean> {
    const move = sql`UPDATE "FeedCursor" SET "position" = ${bigint(to.position)},
        "unreadAfter" = ${to.unread?.after ?? null}, "unreadThrough" = ${to.unread?.through ?? null}
      WHERE "consumer" = ${consumer} AND "position" = ${bigint(from.position)}
        AND "unreadAfter" IS NOT DISTINCT FROM ${from.unread?.after ?? null}`;
    if (typeof writes !== "function") return this.database.writeIf(move, writes);
    return this.database.transaction(async (transaction) => {
      const isMoved = (await transaction.client.$executeRaw(move)) > 0;
      if (isMoved) await writes(transaction);
      return isMoved;
    });
  }

  /**
   * Deletes the oldest rows that every consumer has dealt with. The newest stays, to number the next.
   * @returns Whether there are more such rows than the limit.
   */
  prune(limit: number): Promise<boolean> {
    return this.database.query(async (client) => {
      // The head is read before the cursors: a consumer that starts in between starts past it.
      const head = await headOf(client);
      const slowest = await client.feedCursor.findFirst({ orderBy: { position: "asc" } });
      const oldest = await client.feedRow.findFirst({
        select: { position: true },
        orderBy: { position: "asc" },
      });
      const unneeded = Math.min(head - 1, Number(slowest?.position ?? head));
      const through = Math.min(unneeded, Number(oldest?.position ?? 0) + limit - 1);
      if (oldest && through >= oldest.position)
        await client.feedRow.deleteMany({ where: { position: { lte: through } } });
      return through < unneeded;
    });
  }
}

async function headOf({ feedRow: rows }: Pick<Client, "feedRow">): Promise<number> {
  const newest = await rows.findFirst({
    select: { position: true },
    orderBy: { position: "desc" },
  });
  return Number(newest?.position ?? 0);
}

function bigint(position: number): Sql {
  return sql`CAST(${String(position)} AS BIGINT)`;
}
