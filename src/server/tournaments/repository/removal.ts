import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database, Transaction } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";

/** One version of a tournament. */
export interface TournamentVersion {
  readonly id: string;
  readonly version: number;
}

/** @returns A test of a row of `Tournament`: it never began, and has not changed since that time. */
export function isIdleTournament(since: number): Sql {
  return sql`("Tournament"."start" IS NULL AND "Tournament"."changedAt" < ${float(since)})`;
}

/** Finds tournaments to prune, and deletes tournaments. */
export class RemovalRepository {
  constructor(private readonly database: Database) {}

  /** @returns The first tournaments after that id, each with whether it has been idle since that time. */
  async after(
    id: string,
    idleSince: number,
    limit: number,
  ): Promise<(TournamentVersion & { isIdle: number })[]> {
    return this.database.select(
      sql`SELECT "id", "version", CAST(${isIdleTournament(idleSince)} AS INTEGER) AS "isIdle"
        FROM "Tournament" WHERE "id" > ${id} ORDER BY "id" LIMIT ${integer(limit)}`,
    );
  }

  /**
   * Deletes a tournament with its entrants and rounds, and wakes those who follow it.
   * @returns False, with nothing done, if that is no longer its version.
   */
  async delete(transaction: Transaction, { id, version }: TournamentVersion): Promise<boolean> {
    const { count } = await transaction.client.tournament.deleteMany({ where: { id, version } });
    transaction.notify(id);
    return count > 0;
  }
}
