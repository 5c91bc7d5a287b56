import { empty, sqltag as sql } from "@prisma/client/runtime/client";
import { positionAt } from "../../inbox/index.ts";
import type { Database } from "../../platform/database/database.ts";
import { bigint, integer } from "../../platform/database/parameters.ts";
import type { Pruned, Pruner, Pruning } from "../../platform/pruning.ts";

/** SQLite deletes with the event loop stopped. */
const EVENTS_PER_STEP = 500;

const KEY = sql`"playerId", "position"`;

/**
 * Deletes old events. Each player's latest stays, since a program that is up to date has it as its
 * cursor. So do those that a webhook has yet to post.
 */
export class EventPruner implements Pruner {
  constructor(private readonly database: Database) {}

  async pruneSome({ idleSince, dryRun }: Pruning, after: string): Promise<Pruned> {
    const [playerId = "", position = 0] = after.split("~");
    const isAhead = sql`(${KEY}) > (${playerId}, ${bigint(Number(position))})`;
    const [last] = await this.database.select<{ playerId: string; at: number }>(
      sql`SELECT "playerId", CAST("position" AS DOUBLE PRECISION) AS "at" FROM "PlayerEvent"
        WHERE ${isAhead} ORDER BY ${KEY} LIMIT 1 OFFSET ${integer(EVENTS_PER_STEP - 1)}`,
    );
    const old = sql`"PlayerEvent" WHERE ${isAhead}
      ${last ? sql`AND (${KEY}) <= (${last.playerId}, ${bigint(last.at)})` : empty}
      AND "position" < ${bigint(positionAt(idleSince))}
      AND "position" < (SELECT max(own."position") FROM "PlayerEvent" AS own WHERE own."playerId" = "PlayerEvent"."playerId")
      AND "position" <= coalesce((SELECT "Delivery"."position" FROM "Delivery" WHERE "appId" = "playerId"), "position")`;
    const [counted] = await this.database.select<{ count: number }>(
      sql`SELECT CAST(count(*) AS INTEGER) AS "count" FROM ${old}`,
    );
    let count = counted?.count ?? 0;
    if (count > 0 && !dryRun)
      count = await this.database.query((client) => client.$executeRaw(sql`DELETE FROM ${old}`));
    return { count, next: last ? `${last.playerId}~${last.at}` : null };
  }
}
