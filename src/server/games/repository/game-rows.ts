// The rows that store a change to a game. Moves are the hot path, so these go by group commit.

import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Game } from "../../../engine/game/game.ts";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import { feedEntriesOf } from "../feed-entries.ts";
import type { GameChange } from "../game-change.ts";
import { challengedPlayers, listingsOf, stageOf } from "../listings.ts";
import { deleteChallenge } from "./challenges.ts";
import { deleteListing, erasureRowsOf } from "./erasure.ts";
import { isSameState, SET_STATE, STATE_COLUMNS, stateOf, VERSION_IN_TABLES } from "./game-state.ts";
import { type Run, settlingRowsOf } from "./journal-rows.ts";
import { packedRowsOf } from "./packed-logs.ts";

const insertGame = bulkInsert(1, "Game", { ...STATE_COLUMNS, creationKey: "text?" });

/**
 * The key alone would let a write through if packing has freed its version, or if the database has lost
 * the event that it builds on. Such a write names no game instead, and so is refused as any lost race is.
 */
const insertEvent = bulkStatement(
  2,
  { id: "text", version: "integer", body: "text", base: "integer?" },
  (given) => sql`INSERT INTO "Event" ("gameId", "version", "body")
    SELECT CASE WHEN "base" IS NULL OR "base" = ${VERSION_IN_TABLES}
      THEN "id" ELSE '' END, "version", "body" FROM ${given}`,
);

const updateGame = bulkStatement(
  3,
  STATE_COLUMNS,
  (given) => sql`UPDATE "Game" SET ${SET_STATE} FROM ${given} WHERE "Game"."id" = given."id"`,
);

const upsertListing = bulkInsert(
  4,
  "Listing",
  { gameId: "text", audience: "text", stage: "text", kind: "text", tag: "text?" },
  replacing(["gameId", "audience"], ["stage", "tag"]),
);

const deleteGame = bulkStatement(
  5,
  { id: "text" },
  (given) => sql`DELETE FROM "Game" WHERE "id" IN (SELECT "id" FROM ${given})`,
);

/**
 * @param packAfterMs - Unless it is 0, a game that ends is left for the packing job.
 * @param unsettled - The game's moves that only the journal has.
 * @returns Every row that a change writes: its events, what is derived from them, and the feed's.
 */
export function rowsOfChange(change: GameChange, packAfterMs: number, unsettled?: Run): BulkRow[] {
  const { id, before, after, events, log } = change;
  const rows: BulkRow[] = feedEntriesOf(change).map(feedRow);
  // A game that ends or goes needs no row for each of those moves.
  const skipsUnsettled = unsettled && (!after || after.result);
  if (unsettled && !skipsUnsettled) rows.push(...settlingRowsOf(unsettled));
  const base = skipsUnsettled ? undefined : before?.version;
  let version = before?.version ?? 0;
  if (!after) {
    // A deletion claims the next version too, so it cannot cross with a join or a move.
    rows.push(insertEvent({ id, version: version + 1, body: "{}", base }), deleteGame({ id }));
    return rows;
  }
  // Most records without a result are never played on, so they too arrive packed.
  const isPackedNow = before
    ? after.result !== null && packAfterMs === 0
    : after.result !== null || after.setup.imported !== undefined;
  if (isPackedNow) rows.push(...packedRowsOf(id, log, !before));
  // A last event is inserted even so, since that checks what it builds on.
  if (before || !isPackedNow) {
    for (const event of events)
      rows.push(insertEvent({ id, version: ++version, body: JSON.stringify(event), base }));
  }

  const state = stateOf(after, after.result && !isPackedNow ? events.at(-1)?.at : undefined);
  if (!before)
    rows.push(insertGame(Object.assign({ creationKey: events[0]?.receipt?.key }, state)));
  else if (!isSameState(stateOf(before), state)) rows.push(updateGame(state));
  const isListedAlike =
    before?.setup === after.setup &&
    before.players === after.players &&
    stageOf(before) === stageOf(after);
  if (!isListedAlike) rows.push(...listingRowsOf(before, after));
  const last = events.at(-1);
  if (last?.type === "erased") rows.push(...erasureRowsOf(change, last.playerId));
  return rows;
}

function listingRowsOf(before: Game | null, after: Game): BulkRow[] {
  const gameId = after.id;
  const { kind, tag } = after.setup;
  const listings = listingsOf(after);
  const rows = [...listings].map(([audience, stage]) =>
    upsertListing({ gameId, audience, stage, kind, tag }),
  );
  if (!before) return rows;
  for (const audience of listingsOf(before).keys())
    if (!listings.has(audience)) rows.push(deleteListing({ gameId, audience }));
  for (const playerId of challengedPlayers(before))
    if (!challengedPlayers(after).includes(playerId))
      rows.push(deleteChallenge({ gameId, playerId }));
  return rows;
}
