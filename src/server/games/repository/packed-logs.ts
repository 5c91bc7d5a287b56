// Moves finished games' events from `Event`, where each is a row, to `PackedLog`.
import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { StoredEvent } from "../game-change.ts";
import { EVENTS_PER_PAGE, packEvents } from "./log-packing.ts";

/** It comes first, so that the game is locked before its events are, as when it is deleted. */
const END_LEASES = bulkStatement(
  0,
  (rows) => sql`UPDATE "Game" SET "unpackedSince" = NULL
    WHERE ("id", "unpackedSince") IN (SELECT value->>0, CAST(value->>1 AS DOUBLE PRECISION) FROM ${rows})`,
);

/** It comes after the events of the same commit. A server that has stalled past its lease must not put an older page back. */
const SAVE_PAGES = bulkStatement(
  3,
  (rows, dialect) => sql`INSERT INTO "PackedLog" ("gameId", "page", "version", "body")
    SELECT value->>0, CAST(value->>1 AS INTEGER), CAST(value->>2 AS INTEGER), ${dialect.bytesOfHex(sql`value->>3`)}
    FROM ${rows} WHERE (SELECT true FROM "Game" WHERE "id" = value->>0)
    ON CONFLICT ("gameId", "page") DO UPDATE SET "version" = excluded."version", "body" = excluded."body"
    WHERE excluded."version" > "PackedLog"."version"`,
);

const DELETE_EVENTS = bulkStatement(
  3,
  (rows) => sql`DELETE FROM "Event" WHERE ("gameId", "version") IN (
    SELECT "gameId", "version" FROM ${rows} CROSS JOIN "Event"
    WHERE "gameId" = value->>0 AND "version" <= CAST(value->>1 AS INTEGER))`,
);

/** Up to a page of one game's events. */
export interface LogPage {
  readonly gameId: string;
  /** From 0. */
  readonly page: number;
  readonly events: readonly StoredEvent[];
}

/**
 * @param isNew - Whether the game arrives finished, and so has no events to replace.
 * @returns The rows that store a whole log, packed, in place of any of its events.
 */
export function packedRowsOf(
  gameId: string,
  log: readonly StoredEvent[],
  isNew: boolean,
): BulkRow[] {
  const rows: BulkRow[] = isNew ? [] : [[DELETE_EVENTS, [gameId, log.length]]];
  for (let page = 0; page * EVENTS_PER_PAGE < log.length; page++) {
    const events = log.slice(page * EVENTS_PER_PAGE, (page + 1) * EVENTS_PER_PAGE);
    rows.push(rowOfPage({ gameId, page, events }));
  }
  return rows;
}

function rowOfPage(page: LogPage): BulkRow {
  const body = packEvents(page.events).toString("hex");
  return [SAVE_PAGES, [page.gameId, page.page, versionOf(page), body]];
}

function versionOf({ page, events }: LogPage): number {
  return page * EVENTS_PER_PAGE + events.length;
}

/** The queue of games to pack, which is the column `unpackedSince`, and their packed pages. */
export class PackedLogRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Takes games from the head of the queue and puts them at its end, so that no other server takes
   * them meanwhile, and one that cannot be packed holds up no others.
   * @param until - The latest `unpackedSince` to take.
   * @param lease - Their new `unpackedSince`.
   * @returns Their ids.
   */
  lease(until: number, lease: number, limit: number): Promise<string[]> {
    const isDue = { unpackedSince: { lte: until } };
    return this.#database.query(async (client) => {
      const due = await client.game.findMany({
        where: isDue,
        select: { id: true },
        orderBy: { unpackedSince: "asc" },
        take: limit,
      });
      if (due.length === 0) return [];
      const leased = await client.game.updateManyAndReturn({
        where: { ...isDue, id: { in: due.map(({ id }) => id) } },
        data: { unpackedSince: lease },
        select: { id: true },
      });
      return leased.map(({ id }) => id).sort();
    });
  }

  /**
   * Replaces events with their packed pages in one transaction. A game leaves the queue with its last
   * page, unless a later event has ended its lease.
   * @param pages - Each game's follow on from those that are packed already.
   */
  save(pages: readonly LogPage[], lease: number): Promise<void> {
    const ended = pages.filter(({ events }) => events.length < EVENTS_PER_PAGE);
    const rows = [
      ...ended.map(({ gameId }): BulkRow => [END_LEASES, [gameId, lease]]),
      ...pages
        .filter(({ events }) => events.length > 0)
        .flatMap((page): BulkRow[] => [
          rowOfPage(page),
          [DELETE_EVENTS, [page.gameId, versionOf(page)]],
        ]),
    ];
    return this.#database.transaction((transaction) => transaction.write(rows));
  }
}
