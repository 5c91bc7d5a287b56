// The rows that store a change to a game. Moves are the hot path, so these go by group commit.

import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import { botLevelOnTurn, deadlineAt, type Game } from "../../../engine/game/game.ts";
import { type BulkRow, bulkStatement, type RowValues } from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import { feedEntriesOf } from "../feed-entries.ts";
import type { GameChange } from "../game-change.ts";
import { awaitedPlayers, listingsOf, stageOf } from "../listings.ts";
import { packedRowsOf } from "./packed-logs.ts";

const STATE_VALUES = raw(`value->>1 AS "awaitedA", value->>2 AS "awaitedB",
  CAST(value->>3 AS DOUBLE PRECISION) AS "deadline", CAST(value->>4 AS DOUBLE PRECISION) AS "botSince",
  CAST(value->>5 AS DOUBLE PRECISION) AS "unpackedSince"`);

const INSERT_GAMES = bulkStatement(
  1,
  (
    rows,
  ) => sql`INSERT INTO "Game" ("id", "awaitedA", "awaitedB", "deadline", "botSince", "unpackedSince", "creationKey")
    SELECT value->>0, ${STATE_VALUES}, value->>6 FROM ${rows}`,
);

/**
 * The key alone would let a write through if packing has freed its version, or if the database has lost
 * the event that it builds on. Such a write names no game instead, and so is refused as any lost race is.
 */
const INSERT_EVENTS = bulkStatement(
  2,
  (rows) => sql`INSERT INTO "Event" ("gameId", "version", "body")
    SELECT CASE WHEN value->>3 IS NULL OR CAST(value->>3 AS INTEGER) = coalesce(
      (SELECT max("version") FROM "Event" WHERE "gameId" = value->>0),
      (SELECT max("version") FROM "PackedLog" WHERE "gameId" = value->>0)
    ) THEN value->>0 ELSE '' END, CAST(value->>1 AS INTEGER), value->>2 FROM ${rows}`,
);

const UPDATE_GAMES = bulkStatement(
  3,
  (rows) => sql`UPDATE "Game" SET "awaitedA" = s."awaitedA", "awaitedB" = s."awaitedB",
      "deadline" = s."deadline", "botSince" = s."botSince", "unpackedSince" = s."unpackedSince"
    FROM (SELECT value->>0 AS "id", ${STATE_VALUES} FROM ${rows}) AS s
    WHERE "Game"."id" = s."id"`,
);

/** SQLite needs `WHERE true` to parse an upsert's SELECT. */
const UPSERT_LISTINGS = bulkStatement(
  4,
  (rows) => sql`INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
    SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM ${rows} WHERE true
    ON CONFLICT ("gameId", "audience") DO UPDATE SET "stage" = excluded."stage"`,
);

const DELETE_GAMES = bulkStatement(
  5,
  (rows) => sql`DELETE FROM "Game" WHERE "id" IN (SELECT value->>0 FROM ${rows})`,
);

/**
 * @param isShared - Whether another server may be writing to the same game. A game that ends is then left for the packing job.
 * @returns Every row that a change writes: its events, what is derived from them, and the feed's.
 */
export function rowsOfChange(change: GameChange, isShared: boolean): BulkRow[] {
  const { id, before, after, events, log } = change;
  const rows: BulkRow[] = feedEntriesOf(change).map(feedRow);
  const base = before?.version;
  let version = base ?? 0;
  if (!after) {
    // A deletion claims the next version too, so it cannot cross with a join or a move.
    rows.push([INSERT_EVENTS, [id, version + 1, "{}", base]], [DELETE_GAMES, [id]]);
    return rows;
  }
  const isPackedNow = after.result !== null && !(before && isShared);
  if (isPackedNow) rows.push(...packedRowsOf(id, log, !before));
  // A last event is inserted even so, since that checks what it builds on.
  if (before || !isPackedNow) {
    for (const event of events)
      rows.push([INSERT_EVENTS, [id, ++version, JSON.stringify(event), base]]);
  }

  const state = stateOf(after);
  const unpackedSince = after.result && !isPackedNow ? events.at(-1)?.at : undefined;
  if (!before) rows.push([INSERT_GAMES, [...state, null, events[0]?.receipt?.key]]);
  else if (
    unpackedSince !== undefined ||
    stateOf(before).some((value, column) => value !== state[column])
  )
    rows.push([UPDATE_GAMES, [...state, unpackedSince]]);

  if (!before || stageOf(before) !== stageOf(after) || before.players !== after.players) {
    for (const [audience, stage] of listingsOf(after)) {
      rows.push([UPSERT_LISTINGS, [id, audience, stage, after.setup.kind, after.setup.tag]]);
    }
  }
  return rows;
}

function stateOf(game: Game): RowValues {
  const [awaitedA, awaitedB] = awaitedPlayers(game);
  const botSince = botLevelOnTurn(game) === null ? null : (game.line.at(-1)?.at ?? game.createdAt);
  return [game.id, awaitedA, awaitedB, deadlineAt(game), botSince];
}
