import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database, Transaction } from "../../platform/database/database.ts";
import { bigint, float, integer } from "../../platform/database/parameters.ts";
import type { Webhook, WebhookJson } from "../schemas.ts";

/** Is notified when a webhook may have something to post. */
export const DELIVERIES_TOPIC = "deliveries";

/** Counting reads every row that it counts. */
const MAX_PENDING_COUNTED = 10_000;

/** How far a webhook has got in its app's events. `prisma/schema.prisma` explains each field. */
export interface Delivery {
  readonly appId: string;
  readonly position: number;
  readonly dueAt: number;
  readonly lease: string | null;
  readonly failures: number;
  readonly lastError: string | null;
  readonly missed: number;
}

/** Each webhook's place in its app's events. These are written many times a second, so the SQL is by hand. */
export class DeliveryRepository {
  constructor(private readonly database: Database) {}

  /** Starts a new webhook after its app's latest event. One that exists keeps its place, and is due at once. */
  async begin(transaction: Transaction, appId: string): Promise<void> {
    const { playerEvent, delivery } = transaction.client;
    const latest = await playerEvent.findFirst({
      where: { playerId: appId },
      orderBy: { position: "desc" },
    });
    const due = { dueAt: 0, lease: null, failures: 0 };
    const create = { ...due, appId, position: latest?.position ?? 0, missed: 0 };
    await delivery.upsert({ where: { appId }, create, update: due });
    transaction.notify(DELIVERIES_TOPIC);
  }

  /** Forgets a webhook's place, with all that it had yet to post. */
  async end({ client }: Transaction, appId: string): Promise<void> {
    await client.delivery.deleteMany({ where: { appId } });
  }

  /** @returns All but those of banned apps, each with the position of its app's latest event. */
  all(): Promise<(Delivery & { head: number | null })[]> {
    return this.database.select(
      sql`SELECT "Delivery"."appId", CAST("position" AS DOUBLE PRECISION) AS "position",
          "dueAt", "lease", "failures", "lastError", "missed",
          (SELECT CAST(max("PlayerEvent"."position") AS DOUBLE PRECISION) FROM "PlayerEvent"
            WHERE "playerId" = "Delivery"."appId") AS "head"
        FROM "Delivery"
        WHERE (SELECT "bannedAt" FROM "Player" WHERE "id" = "Delivery"."appId") IS NULL`,
    );
  }

  /** @returns Whether the lease is taken. It is not if the row has changed since it was read. */
  claim({ appId, position, dueAt }: Delivery, lease: string, until: number): Promise<boolean> {
    return this.#update(
      sql`UPDATE "Delivery" SET "lease" = ${lease}, "dueAt" = ${time(until)}
        WHERE "appId" = ${appId} AND "position" = ${bigint(position)} AND "dueAt" = ${time(dueAt)}`,
    );
  }

  /** @returns Whether it is stored. It is not if that lease has been lost. */
  save(delivery: Delivery, heldLease: string): Promise<boolean> {
    const { appId, position, dueAt, lease, failures, lastError, missed } = delivery;
    return this.#update(
      sql`UPDATE "Delivery" SET "position" = ${bigint(position)}, "dueAt" = ${time(dueAt)},
          "lease" = nullif(${lease ?? ""}, ''), "failures" = ${bigint(failures)},
          "lastError" = nullif(${lastError ?? ""}, ''), "missed" = ${bigint(missed)}
        WHERE "appId" = ${appId} AND "lease" = ${heldLease}`,
    );
  }

  /** @returns The webhook as the API shows it; nothing if it has just been removed. */
  async json(appId: string, { url, types }: Webhook): Promise<WebhookJson | undefined> {
    const [row] = await this.database.select<Pick<WebhookJson, "pending" | "lastError" | "missed">>(
      sql`SELECT (SELECT CAST(count(*) AS INTEGER) FROM (
          SELECT 1 FROM "PlayerEvent" WHERE "playerId" = "appId" AND "PlayerEvent"."position" > "Delivery"."position"
            AND "type" IN (SELECT * FROM ${this.database.tableOfIds(types)}) LIMIT ${integer(MAX_PENDING_COUNTED)}
        ) AS waiting) AS "pending", "lastError", "missed" FROM "Delivery" WHERE "appId" = ${appId}`,
    );
    return row && { url, types, ...row };
  }

  #update(statement: Sql): Promise<boolean> {
    return this.database.writeIf(statement, []);
  }
}

function time(at: number): Sql {
  return float(Math.ceil(at));
}
