import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../platform/database/database.ts";
import { UnavailableError } from "../../platform/database/errors.ts";

/** One sign of life from a server. */
export interface Heartbeat {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Whether the server has only just started. */
  readonly isFirst: boolean;
  /** A longer silence since any server's last beat counts as an outage. */
  readonly longestGapMs: number;
  /**
   * The downtime as this server knows it, with its own stalls. Servers that stall together each
   * claim the same total, so the stall counts once.
   */
  readonly leastDowntimeMs: number;
}

/** The one row that running servers keep fresh. */
export class HeartbeatRepository {
  constructor(private readonly database: Database) {}

  /** @throws UnavailableError while moves cannot be stored, though this row might still be. */
  checkCommits(): void {
    if (this.database.isFailing) throw new UnavailableError("commits are failing");
  }

  /** @returns All downtime so far, in milliseconds. */
  async write({ at: now, isFirst, longestGapMs, leastDowntimeMs }: Heartbeat): Promise<number> {
    // A database's only server knows at its start that none was running, however briefly.
    const gapMs = isFirst ? this.database.otherServers.allowFor(longestGapMs) : longestGapMs;
    // Servers beat at the same time, so this must be one statement, which Prisma's client cannot write.
    const at = sql`CAST(${now} AS DOUBLE PRECISION)`;
    const least = sql`CAST(${leastDowntimeMs} AS DOUBLE PRECISION)`;
    const total = sql`"downtimeMs" + CASE WHEN ${at} - "beatAt" > ${gapMs} THEN ${at} - "beatAt" ELSE 0 END`;
    const [row] = await this.database.query((client) =>
      client.$queryRaw<[{ downtimeMs: number }]>(sql`
        UPDATE "Heartbeat" SET
          "downtimeMs" = CASE WHEN ${total} > ${least} THEN ${total} ELSE ${least} END,
          "beatAt" = CASE WHEN ${at} > "beatAt" THEN ${at} ELSE "beatAt" END
        WHERE "id" = 1 RETURNING "downtimeMs"`),
    );
    return row.downtimeMs;
  }
}
