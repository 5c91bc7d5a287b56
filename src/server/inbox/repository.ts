import { sqltag as sql } from "@prisma/client/runtime/client";
import { bulkStatement } from "../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { asNumber, bigint, integer } from "../platform/database/parameters.ts";
import type { StoredType } from "./schemas.ts";

/** A position is at least the time in milliseconds times this: 15 digits, which every JSON reader holds exactly. */
const POSITIONS_PER_MS = 100;

/**
 * Written by hand, since with `createMany` a game's events would cost more than its moves. Positions
 * follow the time, so that a restored database never reuses one.
 */
const insertEvent = bulkStatement(
  0,
  {
    playerId: "text",
    least: "bigint",
    number: "integer",
    type: "text",
    gameId: "text",
    version: "integer",
    result: "text?",
  },
  (
    given,
  ) => sql`INSERT INTO "PlayerEvent" ("playerId", "position", "type", "gameId", "version", "result")
    SELECT "playerId", "number" + coalesce(
      (SELECT max("position") FROM "PlayerEvent" WHERE "playerId" = given."playerId" AND "position" > given."least"),
      given."least"
    ), "type", "gameId", "version", "result" FROM ${given}`,
);

/** Something that has happened in one of a player's games. */
export interface NewPlayerEvent {
  readonly playerId: string;
  readonly type: StoredType;
  /** For `tournament-finished`, the tournament's id. */
  readonly gameId: string;
  /** The game's version just after the event. */
  readonly version: number;
  /** JSON: what an app is told of the game's end if the game has been deleted. */
  readonly result?: string | null;
}

/** An event with its position, which rises with each of the player's events. */
export type StoredPlayerEvent = NewPlayerEvent & { readonly position: number };

/** @returns When the event at that position was stored, in milliseconds since 1970. */
export function storedAt(position: number): number {
  return position / POSITIONS_PER_MS;
}

/** @returns The least position of an event that was stored at that time or later. */
export function positionAt(time: number): number {
  return Math.floor(time * POSITIONS_PER_MS);
}

/** Each player's stored events. */
export class InboxRepository {
  constructor(private readonly database: Database) {}

  /** @param now - In milliseconds since 1970. */
  add(transaction: Transaction, events: readonly NewPlayerEvent[], now: number): Promise<void> {
    const least = positionAt(now);
    return transaction.write(
      events.map((event, index) =>
        insertEvent({ result: null, ...event, least, number: index + 1 }),
      ),
    );
  }

  /** @returns A player's first events after that position, in order. */
  after(playerId: string, position: number, limit: number): Promise<StoredPlayerEvent[]> {
    return this.database.select(
      sql`SELECT "playerId", ${asNumber(sql`"position"`)} AS "position", "type", "gameId", "version", "result"
        FROM "PlayerEvent" WHERE "playerId" = ${playerId} AND "position" > ${bigint(position)}
        ORDER BY "PlayerEvent"."position" LIMIT ${integer(limit)}`,
    );
  }

  /** @returns The position of a player's latest event; 0 if they have none. */
  async head(playerId: string): Promise<number> {
    const [row] = await this.database.select<{ head: number | null }>(
      sql`SELECT ${asNumber(sql`max("position")`)} AS "head" FROM "PlayerEvent" WHERE "playerId" = ${playerId}`,
    );
    return row?.head ?? 0;
  }
}
