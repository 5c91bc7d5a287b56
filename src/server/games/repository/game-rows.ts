// The SQL of a batch of writes: one statement for each kind of row, however many rows there are.
// Rows travel as one JSON parameter, which costs a small part of what `createMany` does.
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { botLevelOnTurn, deadlineAt, type Game } from "../../../engine/game/game.ts";
import type { Database } from "../../platform/database/database.ts";
import type { GameWrite, Write } from "../game-change.ts";
import { awaitedPlayers, listingsOf, stageOf } from "../listings.ts";

type Row = readonly (string | number | null | undefined)[];

const STATE_VALUES = `value->>1 AS "awaitedA", value->>2 AS "awaitedB",
  CAST(value->>3 AS DOUBLE PRECISION) AS "deadline", CAST(value->>4 AS DOUBLE PRECISION) AS "botSince"`;

/** In the order in which they must run. SQLite needs `WHERE true` to parse an upsert's SELECT. */
const STATEMENTS = {
  newPlayers: (rows: Sql): Sql =>
    sql`INSERT INTO "Player" ("id") SELECT value->>0 FROM ${rows} WHERE true ON CONFLICT DO NOTHING`,
  newGames: (rows: Sql): Sql =>
    sql`INSERT INTO "Game" ("id", "awaitedA", "awaitedB", "deadline", "botSince", "creationKey")
      SELECT value->>0, ${raw(STATE_VALUES)}, value->>5 FROM ${rows}`,
  // If the database has lost the event that a write builds on, the write claims version 1 instead.
  // That is always taken, so a gap is refused as any lost race is.
  events: (rows: Sql): Sql =>
    sql`INSERT INTO "Event" ("gameId", "version", "body")
      SELECT value->>0, CASE WHEN value->>3 IS NULL OR EXISTS (
        SELECT 1 FROM "Event" WHERE "gameId" = value->>0 AND "version" = CAST(value->>3 AS INTEGER)
      ) THEN CAST(value->>1 AS INTEGER) ELSE 1 END, value->>2 FROM ${rows}`,
  changedGames: (rows: Sql): Sql =>
    sql`UPDATE "Game" SET "awaitedA" = s."awaitedA", "awaitedB" = s."awaitedB",
        "deadline" = s."deadline", "botSince" = s."botSince"
      FROM (SELECT value->>0 AS "id", ${raw(STATE_VALUES)} FROM ${rows}) AS s
      WHERE "Game"."id" = s."id"`,
  listings: (rows: Sql): Sql =>
    sql`INSERT INTO "Listing" ("gameId", "audience", "stage", "kind", "tag")
      SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM ${rows} WHERE true
      ON CONFLICT ("gameId", "audience") DO UPDATE SET "stage" = excluded."stage"`,
  deletedGames: (rows: Sql): Sql =>
    sql`DELETE FROM "Game" WHERE "id" IN (SELECT value->>0 FROM ${rows})`,
};

type Rows = Record<keyof typeof STATEMENTS, Row[]>;

/**
 * @param database - Decides how JSON becomes rows.
 * @param writes - What to store in one transaction.
 * @returns The statements that store it.
 */
export function statementsFor(database: Database, writes: readonly Write[]): Sql[] {
  const rows: Rows = {
    newPlayers: writes.flatMap(({ newPlayer }) => (newPlayer ? [[newPlayer]] : [])),
    newGames: [],
    events: [],
    changedGames: [],
    listings: [],
    deletedGames: [],
  };
  // Servers that lock games in the same order cannot deadlock.
  const games = writes.flatMap((write) => write.games).sort((a, b) => (a.id < b.id ? -1 : 1));
  for (const game of games) addRows(rows, game);

  return (Object.keys(STATEMENTS) as (keyof Rows)[])
    .filter((kind) => rows[kind].length > 0)
    .map((kind) => STATEMENTS[kind](database.elementsOf(JSON.stringify(rows[kind]))));
}

function addRows(rows: Rows, { id, before, after, events }: GameWrite): void {
  let version = before?.version ?? 0;
  if (!after) {
    // A deletion claims the next version too, so it cannot cross with a join or a move.
    rows.events.push([id, version + 1, "{}", before?.version]);
    rows.deletedGames.push([id]);
    return;
  }
  for (const event of events)
    rows.events.push([id, ++version, JSON.stringify(event), before?.version]);

  const state = stateRow(after);
  if (!before) rows.newGames.push([...state, events[0]?.receipt?.key]);
  else if (stateRow(before).some((value, column) => value !== state[column]))
    rows.changedGames.push(state);

  if (!before || stageOf(before) !== stageOf(after) || before.players !== after.players) {
    for (const [audience, stage] of listingsOf(after)) {
      rows.listings.push([id, audience, stage, after.setup.kind, after.setup.tag]);
    }
  }
}

function stateRow(game: Game): Row {
  const [awaitedA, awaitedB] = awaitedPlayers(game);
  const botSince = botLevelOnTurn(game) === null ? null : (game.line.at(-1)?.at ?? game.createdAt);
  return [game.id, awaitedA, awaitedB, deadlineAt(game), botSince];
}
