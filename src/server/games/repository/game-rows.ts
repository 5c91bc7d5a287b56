// The rows that store a change to a game. Moves are the hot path, so these go by group commit.

import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import {
  botLevelOnTurn,
  deadlineAt,
  expiryOf,
  type Game,
  isContested,
} from "../../../engine/game/game.ts";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  type RowOf,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import { boardKeyOf } from "../board-key.ts";
import { feedEntriesOf } from "../feed-entries.ts";
import type { GameChange } from "../game-change.ts";
import { awaitedPlayers, challengedPlayers, listingsOf, stageOf } from "../listings.ts";
import { deleteChallenge } from "./challenges.ts";
import { deleteListing, erasureRowsOf } from "./erasure.ts";
import { packedRowsOf } from "./packed-logs.ts";

/** A game, and what must be found of it without a replay. `prisma/schema.prisma` explains each. */
const STATE_COLUMNS = {
  id: "text",
  awaitedA: "text?",
  awaitedB: "text?",
  deadline: "float?",
  botSince: "float?",
  unpackedSince: "float?",
  expiresAt: "float?",
  contestedBoard: "float?",
} as const;

type State = RowOf<typeof STATE_COLUMNS>;

const CHANGING = Object.keys(STATE_COLUMNS).filter((name) => name !== "id");
const SET_STATE = raw(CHANGING.map((name) => `"${name}" = given."${name}"`).join(", "));

const insertGame = bulkInsert(1, "Game", { ...STATE_COLUMNS, creationKey: "text?" });

/**
 * The key alone would let a write through if packing has freed its version, or if the database has lost
 * the event that it builds on. Such a write names no game instead, and so is refused as any lost race is.
 */
const insertEvent = bulkStatement(
  2,
  { id: "text", version: "integer", body: "text", base: "integer?" },
  (given) => sql`INSERT INTO "Event" ("gameId", "version", "body")
    SELECT CASE WHEN "base" IS NULL OR "base" = coalesce(
      (SELECT max("version") FROM "Event" WHERE "gameId" = given."id"),
      (SELECT max("version") FROM "PackedLog" WHERE "gameId" = given."id")
    ) THEN "id" ELSE '' END, "version", "body" FROM ${given}`,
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
 * @returns Every row that a change writes: its events, what is derived from them, and the feed's.
 */
export function rowsOfChange(change: GameChange, packAfterMs: number): BulkRow[] {
  const { id, before, after, events, log } = change;
  const rows: BulkRow[] = feedEntriesOf(change).map(feedRow);
  const base = before?.version;
  let version = base ?? 0;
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
  else if (differ(stateOf(before), state)) rows.push(updateGame(state));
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

function stateOf(game: Game, unpackedSince?: number): State {
  const [awaitedA, awaitedB] = awaitedPlayers(game);
  const botSince = botLevelOnTurn(game) === null ? null : (game.line.at(-1)?.at ?? game.createdAt);
  const isGuarded = isContested(game) && !game.result;
  return {
    id: game.id,
    awaitedA,
    awaitedB,
    deadline: deadlineAt(game),
    botSince,
    unpackedSince,
    expiresAt: expiryOf(game),
    contestedBoard: isGuarded ? boardKeyOf(game.rules, game.position.board) : null,
  };
}

function differ(first: State, second: State): boolean {
  const others = Object.values(second);
  return Object.values(first).some((value, column) => value !== others[column]);
}
