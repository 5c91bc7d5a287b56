import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../platform/database/database.ts";
import type { ReviewJson } from "./schemas/review.ts";

/** Stores at most one review for each game. Deleting the game deletes it. */
export class ReviewRepository {
  constructor(private readonly database: Database) {}

  /** @returns The game's review, or null if none is stored. */
  async find(gameId: string): Promise<ReviewJson | null> {
    const row = await this.database.query((client) =>
      client.review.findUnique({ where: { gameId } }),
    );
    return row && JSON.parse(row.body);
  }

  /** Stores a review, unless its game is gone or has one that was allowed as long. */
  async keep(gameId: string, review: ReviewJson): Promise<void> {
    // Servers may finish reviews at the same time, so this is one statement, which Prisma's client cannot write.
    await this.database.query((client) =>
      client.$executeRaw(sql`
        INSERT INTO "Review" ("gameId", "limitMs", "body")
        SELECT "id", CAST(${review.limitMs} AS INTEGER), ${JSON.stringify(review)} FROM "Game" WHERE "id" = ${gameId}
        ON CONFLICT ("gameId") DO UPDATE SET "limitMs" = excluded."limitMs", "body" = excluded."body"
        WHERE excluded."limitMs" > "Review"."limitMs"`),
    );
  }
}
