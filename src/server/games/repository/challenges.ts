import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkInsert, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";

const insertChallenge = bulkInsert(4, "Challenge", {
  gameId: "text",
  playerId: "text",
  senderId: "text",
  address: "text",
});

/** Goes in the commit that answers a challenge, or ends its game. */
export const deleteChallenge = bulkStatement(
  4,
  { gameId: "text", playerId: "text" },
  (given) => sql`DELETE FROM "Challenge" WHERE ("gameId", "playerId") IN (SELECT * FROM ${given})`,
);

/** A seat that waits for the player whom somebody else has reserved it for. */
export interface Challenge {
  readonly gameId: string;
  readonly playerId: string;
  readonly senderId: string;
  /** A hash of the sender's address and the player's id. */
  readonly address: string;
}

/** How many unanswered challenges have something in common with a new one. */
export interface ChallengeCounts {
  readonly bySender: number;
  readonly toPlayer: number;
  readonly bySenderToPlayer: number;
  readonly byAddressToPlayer: number;
}

/** The challenges that nobody has answered. */
export class ChallengeRepository {
  constructor(private readonly database: Database) {}

  /** @returns The row to store with the challenge's game. */
  rowFor(challenge: Challenge): BulkRow {
    return insertChallenge(challenge);
  }

  /** @returns What waits already. A game with two reserved seats counts once for its sender. */
  async countsBeside({ playerId, senderId, address }: Challenge): Promise<ChallengeCounts> {
    const [counts] = await this.database.select<ChallengeCounts>(sql`SELECT
        (SELECT CAST(count(DISTINCT "gameId") AS INTEGER) FROM "Challenge" WHERE "senderId" = ${senderId}) AS "bySender",
        CAST(count(*) AS INTEGER) AS "toPlayer",
        CAST(count(*) FILTER (WHERE "senderId" = ${senderId}) AS INTEGER) AS "bySenderToPlayer",
        CAST(count(*) FILTER (WHERE "address" = ${address}) AS INTEGER) AS "byAddressToPlayer"
      FROM "Challenge" WHERE "playerId" = ${playerId}`);
    return counts as ChallengeCounts;
  }
}
