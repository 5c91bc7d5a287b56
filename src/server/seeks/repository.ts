import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkInsert, replacing } from "../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { float, integer } from "../platform/database/parameters.ts";
import { IS_SHOWN_PLAYER } from "../players/index.ts";
import { NOT_WAITING, type Seeker } from "./seeker.ts";

/** Any number would do, so long as every server uses the same. */
const SEEKS_LOCK = 0x5365_656b;
/** Sorts after every character of a queue's key. */
const AFTER_ALL_KEYS = "~";
/** A game that began earlier than this is not expected to end soon. */
const RECENT_GAME_MS = 60 * 60_000;
/** For how long a player's last opponent and sides are remembered. */
const KEPT_FOR_MS = 7 * 24 * 60 * 60_000;
const ROWS_PER_PRUNE = 500;

const SEEKER_COLUMNS = {
  state: "text",
  queue: "text",
  terms: "text",
  serverId: "text",
  ticketId: "text",
  receiptKey: "text?",
  name: "text?",
  rating: "float?",
  since: "float",
  placeUntil: "float",
  offeredTo: "text?",
  gameId: "text?",
  lastOpponent: "text?",
  sideBalance: "integer",
} as const;

/** A round can change a hundred seekers, and Prisma's client takes a statement for each. */
const upsertSeeker = bulkInsert(
  0,
  "Seeker",
  { playerId: "text", ...SEEKER_COLUMNS },
  replacing(["playerId"], Object.keys(SEEKER_COLUMNS)),
);

const upsertLease = bulkInsert(
  0,
  "SeekLease",
  { serverId: "text", until: "float" },
  replacing(["serverId"], ["until"]),
);

/** A sought game has a clock and no bot, so it has a deadline for as long as it is in play. */
const HAS_GAME_IN_PLAY = sql`EXISTS (SELECT 1 FROM "Game" WHERE "id" = "gameId" AND "deadline" IS NOT NULL)`;

/** Which server asks, and when. It knows that it is alive itself, and other servers by their leases. */
export interface Viewpoint {
  readonly serverId: string;
  readonly now: number;
}

/** Each player's last seek, and the leases of the servers that hold seeks. */
export class SeekRepository {
  constructor(private readonly database: Database) {}

  /** Keeps other servers from changing any seeker until the transaction ends. */
  lock(transaction: Transaction): Promise<void> {
    return transaction.lock(SEEKS_LOCK);
  }

  /** @returns Those of the players who have sought before, each with whether their last seek's game is in play. */
  async ofPlayers(
    transaction: Transaction,
    ids: readonly string[],
  ): Promise<(Seeker & { isInPlay: boolean })[]> {
    if (ids.length === 0) return [];
    const rows = await this.#seekers<{ isInPlay: unknown }>(
      transaction,
      sql`SELECT *, ${HAS_GAME_IN_PLAY} AS "isInPlay" FROM "Seeker"
        WHERE "playerId" IN (SELECT "id" FROM ${this.database.tableOfIds(ids)})`,
    );
    return rows.map((row) => ({ ...row, isInPlay: Boolean(row.isInPlay) }));
  }

  /** @returns Those who wait, in the queues that have more than one. */
  inCompany(transaction: Transaction, viewpoint: Viewpoint): Promise<Seeker[]> {
    return this.#seekers(
      transaction,
      sql`SELECT "Seeker".* FROM "Seeker" JOIN "Player" ON "id" = "playerId"
        WHERE ${isWaiting(viewpoint)} AND ${IS_SHOWN_PLAYER} AND "queue" IN (
          SELECT "queue" FROM "Seeker" WHERE "state" = 'waiting' GROUP BY "queue" HAVING count(*) > 1)
        ORDER BY "playerId"`,
    );
  }

  /** @returns Whether somebody who does not wait now is in a recent game of that queue. */
  async hasPlayersInGames({ client }: Transaction, queue: string, now: number): Promise<boolean> {
    const found = await client.$queryRaw<unknown[]>(sql`SELECT "playerId" FROM "Seeker"
      WHERE "state" IN ('paired', 'resting') AND "queue" = ${queue}
        AND "placeUntil" > ${float(now - RECENT_GAME_MS)} AND ${HAS_GAME_IN_PLAY} LIMIT 1`);
    return found.length > 0;
  }

  /** @returns The terms of the queues whose keys have that prefix, each with how many wait: the longest first. */
  async counts(
    prefix: string,
    viewpoint: Viewpoint,
    limit: number,
  ): Promise<{ terms: string; count: number }[]> {
    return this.database.select(sql`
      SELECT min("terms") AS "terms", CAST(count(*) AS INTEGER) AS "count" FROM "Seeker"
      WHERE ${isWaiting(viewpoint)} AND "queue" > ${prefix} AND "queue" < ${prefix + AFTER_ALL_KEYS}
      GROUP BY "queue" ORDER BY count(*) DESC, min("since"), "queue" LIMIT ${integer(limit)}`);
  }

  /** @returns The row that stores a seeker. */
  rowFor(seeker: Seeker): BulkRow {
    return upsertSeeker(seeker);
  }

  /** @returns The row that says until when a server counts as alive. */
  leaseRowFor(serverId: string, until: number): BulkRow {
    return upsertLease({ serverId, until });
  }

  /**
   * Ends the seeks that a dead server has left behind, and forgets players who no longer seek.
   * @returns Whether there may be more.
   */
  prune({ serverId, now }: Viewpoint): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const { client } = transaction;
      await this.lock(transaction);
      await client.seekLease.deleteMany({ where: { until: { lt: now } } });
      await client.seeker.updateMany({
        where: { state: "waiting", serverId: { not: serverId }, placeUntil: { lt: now } },
        data: { state: "resting", ...NOT_WAITING },
      });
      const count = await client.$executeRaw(sql`DELETE FROM "Seeker" WHERE "playerId" IN (
        SELECT "playerId" FROM "Seeker" WHERE "placeUntil" < ${float(now - KEPT_FOR_MS)} LIMIT ${ROWS_PER_PRUNE})`);
      return count === ROWS_PER_PRUNE;
    });
  }

  async #seekers<More>({ client }: Transaction, query: Sql): Promise<(Seeker & More)[]> {
    const rows = await client.$queryRaw<(Seeker & More)[]>(query);
    return rows.map((row) => ({ ...row, sideBalance: Number(row.sideBalance) }));
  }
}

function isWaiting({ serverId, now }: Viewpoint): Sql {
  return sql`"state" = 'waiting' AND ("serverId" = ${serverId}
    OR "serverId" IN (SELECT "serverId" FROM "SeekLease" WHERE "until" > ${float(now)}))`;
}
