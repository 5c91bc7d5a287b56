import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { namingAudiencesOf } from "../../games/index.ts";
import type { Database, Transaction } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";
import { isIdleTournament } from "../../tournaments/index.ts";

/** Each takes some ten look-ups, with the event loop stopped. */
const PLAYERS_PER_STEP = 100;

const ID = sql`"Player"."id"`;

/** Unlike NOT EXISTS, this keeps PostgreSQL from reading the whole of the other table. */
const none = (rows: Sql): Sql => sql`(SELECT true FROM ${rows} LIMIT 1) IS NULL`;

/** Each of a player's audiences is a prefix and their id. */
const HAS_NO_GAMES = join(
  namingAudiencesOf("").map((prefix) => none(sql`"Listing" WHERE "audience" = ${prefix} || ${ID}`)),
  " AND ",
);

/**
 * A banned player stays on the operator's record, and an app's users are known to their app.
 * @param keepsPlayer - A test of a row of `Tournament`.
 * @returns A test of a row of `Player`: they are anonymous and idle, and have nothing but unfinished games.
 */
function isSpare(idleSince: number, keepsPlayer: Sql): Sql {
  return sql`"username" IS NULL AND "appId" IS NULL AND "bannedAt" IS NULL AND "deletedAt" IS NULL
    AND "activeAt" < ${float(idleSince)}
    AND ${none(sql`"Listing" WHERE "audience" = ${ID} AND "stage" = 'finished'`)}
    AND ${none(sql`"Rating" WHERE "playerId" = ${ID}`)}
    AND ${none(sql`"Import" WHERE "playerId" = ${ID}`)}
    AND ${none(sql`"Tournament" WHERE "organiser" = ${ID} AND ${keepsPlayer}`)}
    AND ${none(sql`"Entrant" JOIN "Tournament" ON "Tournament"."id" = "tournamentId" WHERE "playerId" = ${ID} AND ${keepsPlayer}`)}`;
}

/** A player who would have nothing once idle tournaments are gone, but for any unfinished games. */
interface Candidate {
  readonly id: string;
  /** 1 or 0. */
  readonly hasGames: number;
}

/** Finds the players that pruning takes. */
export class IdlePlayerRepository {
  constructor(private readonly database: Database) {}

  /** @returns The candidates among the next players after that id, and the last id looked at; null at the end. */
  async candidatesAfter(
    after: string,
    idleSince: number,
  ): Promise<{ candidates: Candidate[]; next: string | null }> {
    const test = isSpare(idleSince, sql`NOT ${isIdleTournament(idleSince)}`);
    const rows = await this.database.select<{ id: string; hasGames: number | null }>(
      sql`SELECT "id", CASE WHEN ${test} THEN CAST(NOT (${HAS_NO_GAMES}) AS INTEGER) END AS "hasGames"
        FROM "Player" WHERE "id" > ${after} ORDER BY "id" LIMIT ${integer(PLAYERS_PER_STEP)}`,
    );
    return {
      candidates: rows.flatMap(({ id, hasGames }) => (hasGames === null ? [] : { id, hasGames })),
      next: rows[PLAYERS_PER_STEP - 1]?.id ?? null,
    };
  }

  /** @returns Those of the players who are still idle, and have nothing. Their last events and their record are deleted. */
  async claimEmpty(
    { client }: Transaction,
    candidates: readonly string[],
    idleSince: number,
  ): Promise<string[]> {
    const rows = await client.$queryRaw<{ id: string }[]>(
      sql`SELECT "id" FROM "Player" WHERE "id" IN (${join(candidates)})
        AND ${isSpare(idleSince, sql`true`)} AND ${HAS_NO_GAMES}`,
    );
    const ids = rows.map(({ id }) => id);
    const where = { playerId: { in: ids } };
    await client.playerEvent.deleteMany({ where });
    await client.publicRecord.deleteMany({ where });
    return ids;
  }
}
