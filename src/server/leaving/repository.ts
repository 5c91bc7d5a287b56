import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database, Transaction } from "../platform/database/database.ts";
import type { Erasure } from "../platform/database/generated/sqlite/client.ts";
import { feedRow } from "../platform/feed/repository.ts";

export type { Erasure };

/** Is notified when a player has been deleted. */
export const ERASURES_TOPIC = "erasures";

/** An erasure's `pauseMs` until it has first found nothing left. */
export const SHORTEST_PAUSE_MS = 1000;

/** SQLite deletes with the event loop stopped. */
const ROWS_PER_DELETION = 500;

/** The tables whose rows belong to the player in their column `playerId`, each with its key. */
const OWNED_TABLES = {
  Rating: ["playerId", "pool", "kind"],
  RatingStep: ["playerId", "pool", "kind", "number"],
  PublicRecord: ["playerId"],
  PlayerEvent: ["playerId", "position"],
  Import: ["id"],
  Seeker: ["playerId"],
};

/** The queue of deleted players who are still being erased, and the rows that go with a player. */
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  /** Queues a player, in the transaction that deletes them. */
  async add(transaction: Transaction, data: Erasure): Promise<void> {
    await transaction.client.erasure.create({ data });
    transaction.notify(ERASURES_TOPIC);
  }

  /**
   * Takes the erasure that has been due longest, and puts it off so that no other server takes it.
   * @returns Null if none is due, or another server was first.
   */
  lease(now: number, until: number): Promise<Erasure | null> {
    return this.database.query(async ({ erasure }) => {
      const due = await erasure.findFirst({
        where: { dueAt: { lte: now } },
        orderBy: { dueAt: "asc" },
      });
      if (!due) return null;
      const where = { playerId: due.playerId, dueAt: due.dueAt };
      const { count } = await erasure.updateMany({ where, data: { dueAt: until } });
      return count > 0 ? due : null;
    });
  }

  /** Stores how far an erasure has come. */
  async save({ playerId, ...data }: Erasure): Promise<void> {
    await this.database.query(({ erasure }) => erasure.updateMany({ where: { playerId }, data }));
  }

  /** @returns How many erasures have not yet come to the end of their first pass. */
  countUnerased(): Promise<number> {
    const where = { pauseMs: SHORTEST_PAUSE_MS };
    return this.database.query(({ erasure }) => erasure.count({ where }));
  }

  /** Takes a player out of the queue. */
  async finish(playerId: string): Promise<void> {
    await this.database.query(({ erasure }) => erasure.deleteMany({ where: { playerId } }));
  }

  /** @returns Whether it has deleted any of the player's ratings, events or imports. There may be more. */
  async deleteSomeRowsOf(playerId: string): Promise<boolean> {
    for (const [name, columns] of Object.entries(OWNED_TABLES)) {
      const [table, key] = [raw(`"${name}"`), raw(`"${columns.join('", "')}"`)];
      const count = await this.database.query((client) =>
        client.$executeRaw(sql`DELETE FROM ${table} WHERE (${key}) IN (
          SELECT ${key} FROM ${table} WHERE "playerId" = ${playerId} LIMIT ${ROWS_PER_DELETION})`),
      );
      if (count > 0) return true;
    }
    return false;
  }

  /** @returns The id of one of an app's users who has not been deleted, if there is any. */
  async someUserOf(appId: string): Promise<string | undefined> {
    const where = { appId, appUser: { not: null } };
    return (await this.database.query(({ player }) => player.findFirst({ where })))?.id;
  }

  /** The feed's newest row is never pruned, and may hold the player's words. This adds one that holds none. */
  coverFeed(playerId: string): Promise<void> {
    const rows = [feedRow({ type: "player-erased", subject: playerId })];
    return this.database.groupCommit({ rows });
  }
}
