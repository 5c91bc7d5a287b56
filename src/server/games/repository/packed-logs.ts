// Moves finished games' events from `Event`, where each is a row, to `PackedLog`.

import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkStatement, replacing } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { StoredEvent } from "../game-change.ts";
import { EVENTS_PER_PAGE, packEvents } from "./log-packing.ts";

/**
 * A game is packed once nothing has happened to it for this long. That outlasts any statement on
 * PostgreSQL, so no write that began before its last event can still take a version that packing frees.
 */
export const PACK_AFTER_MS = 15_000;

/** It comes first, so that the game is locked before its events are, as when it is deleted. */
const endLease = bulkStatement(
  0,
  { id: "text", lease: "float" },
  (given) => sql`UPDATE "Game" SET "unpackedSince" = NULL
    WHERE ("id", "unpackedSince") IN (SELECT "id", "lease" FROM ${given})`,
);

/** It comes after the events of the same commit. A server that has stalled past its lease must not put an older page back. */
const savePage = bulkStatement(
  3,
  { gameId: "text", page: "integer", version: "integer", body: "bytes" },
  (given) => sql`INSERT INTO "PackedLog" ("gameId", "page", "version", "body")
    SELECT * FROM ${given} WHERE (SELECT true FROM "Game" WHERE "id" = given."gameId")
    ${replacing(["gameId", "page"], ["version", "body"])} WHERE excluded."version" > "PackedLog"."version"`,
);

const deleteEvents = bulkStatement(
  3,
  { id: "text", through: "integer" },
  (given) => sql`DELETE FROM "Event" WHERE ("gameId", "version") IN (
    SELECT "gameId", "version" FROM ${given} CROSS JOIN "Event"
    WHERE "gameId" = given."id" AND "version" <= "through")`,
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
  const rows: BulkRow[] = isNew ? [] : [deleteEvents({ id: gameId, through: log.length })];
  for (let page = 0; page * EVENTS_PER_PAGE < log.length; page++) {
    const events = log.slice(page * EVENTS_PER_PAGE, (page + 1) * EVENTS_PER_PAGE);
    rows.push(rowOfPage({ gameId, page, events }));
  }
  return rows;
}

function rowOfPage(logPage: LogPage): BulkRow {
  const { gameId, page, events } = logPage;
  return savePage({ gameId, page, version: versionOf(logPage), body: packEvents(events) });
}

function versionOf({ page, events }: LogPage): number {
  return page * EVENTS_PER_PAGE + events.length;
}

/** The queue of games to pack, which is the column `unpackedSince`, and their packed pages. */
export class PackedLogRepository {
  constructor(private readonly database: Database) {}

  /**
   * Takes games from the head of the queue and puts them at its end, so that no other server takes
   * them meanwhile, and one that cannot be packed holds up no others.
   * @param until - The latest `unpackedSince` to take.
   * @param lease - Their new `unpackedSince`.
   * @returns Their ids.
   */
  lease(until: number, lease: number, limit: number): Promise<string[]> {
    const isDue = { unpackedSince: { lte: until } };
    return this.database.query(async (client) => {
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

  /** @returns The version of the last packed event of each of those games that has one, by id. */
  async versionsOf(gameIds: string[]): Promise<Map<string, number>> {
    const pages = await this.database.query((client) =>
      client.packedLog.findMany({
        where: { gameId: { in: gameIds } },
        select: { gameId: true, version: true },
        orderBy: { page: "asc" },
      }),
    );
    return new Map(pages.map(({ gameId, version }) => [gameId, version]));
  }

  /**
   * Replaces events with their packed pages in one transaction. A game leaves the queue with its last
   * page, unless a later event has ended its lease.
   * @param pages - Each game's follow on from those that are packed already.
   */
  save(pages: readonly LogPage[], lease: number): Promise<void> {
    const ended = pages.filter(({ events }) => events.length < EVENTS_PER_PAGE);
    const rows = [
      ...ended.map(({ gameId }) => endLease({ id: gameId, lease })),
      ...pages
        .filter(({ events }) => events.length > 0)
        .flatMap((page): BulkRow[] => [
          rowOfPage(page),
          deleteEvents({ id: page.gameId, through: versionOf(page) }),
        ]),
    ];
    return this.database.transaction((transaction) => transaction.write(rows));
  }
}
