// The rows that take a deleted player out of a game. Nothing else ever changes a stored event.
import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { GameChange } from "../game-change.ts";
import { audiencesOf } from "../listings.ts";
import { EVENTS_PER_PAGE, packEvents } from "./log-packing.ts";

/** It comes before a page that grows in the same commit is saved. */
const rewritePage = bulkStatement(
  2,
  { id: "text", page: "integer", body: "bytes" },
  (given) => sql`UPDATE "PackedLog" SET "body" = given."body" FROM ${given}
    WHERE "gameId" = given."id" AND "PackedLog"."page" = given."page"`,
);

const rewriteEvent = bulkStatement(
  2,
  { id: "text", version: "integer", body: "text" },
  (given) => sql`UPDATE "Event" SET "body" = given."body" FROM ${given}
    WHERE "gameId" = given."id" AND "Event"."version" = given."version"`,
);

/** Takes a game off one list. It comes after the listings that the same change stores. */
export const deleteListing = bulkStatement(
  5,
  { gameId: "text", audience: "text" },
  (given) => sql`DELETE FROM "Listing" WHERE ("gameId", "audience") IN (SELECT * FROM ${given})`,
);

/** A record's key is a hash of the names. The next import of a player who remains makes it anew. */
const deleteRecordKeys = bulkStatement(
  5,
  { id: "text" },
  (given) => sql`DELETE FROM "RecordKey" WHERE "gameId" IN (SELECT "id" FROM ${given})`,
);

/**
 * @param change - Its last event is `erased`. If the game was over before, all its earlier events are packed.
 * @returns The rows that store the earlier events again, and take the game out of the player's lists.
 */
export function erasureRowsOf({ id, before, log }: GameChange, playerId: string): BulkRow[] {
  const rows = audiencesOf(playerId).map((audience) => deleteListing({ gameId: id, audience }));
  const earlier = log.slice(0, before?.version);
  const pages = new Set<number>();
  for (const [index, event] of earlier.entries()) {
    if (event.type !== "created" && event.type !== "joined") continue;
    if (before?.result) pages.add(Math.floor(index / EVENTS_PER_PAGE));
    else rows.push(rewriteEvent({ id, version: index + 1, body: JSON.stringify(event) }));
  }
  for (const page of pages) {
    const events = earlier.slice(page * EVENTS_PER_PAGE, (page + 1) * EVENTS_PER_PAGE);
    rows.push(rewritePage({ id, page, body: packEvents(events) }));
  }
  return [...rows, deleteRecordKeys({ id })];
}
