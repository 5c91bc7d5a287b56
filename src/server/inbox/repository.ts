import { bulkInsert } from "../platform/database/bulk-rows.ts";
import type { Database, Transaction } from "../platform/database/database.ts";

/** Every game adds several rows, and `createMany` costs more for them than its moves do. */
const insertEvent = bulkInsert(0, "PlayerEvent", {
  playerId: "text",
  position: "bigint",
  type: "text",
  gameId: "text",
  version: "integer",
});

/** Something that has happened in one of a player's games. */
export interface StoredPlayerEvent {
  readonly playerId: string;
  /** Of the feed's row that told of it. */
  readonly position: number;
  readonly type: string;
  readonly gameId: string;
  /** The game's, once it had happened. */
  readonly version: number;
}

/** Each player's stored events. */
export class InboxRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add(transaction: Transaction, events: readonly StoredPlayerEvent[]): Promise<void> {
    return transaction.write(events.map(insertEvent));
  }

  /** @returns A player's first events after that position, in order. */
  async after(playerId: string, position: number, limit: number): Promise<StoredPlayerEvent[]> {
    const rows = await this.#database.query((client) =>
      client.playerEvent.findMany({
        where: { playerId, position: { gt: position } },
        orderBy: { position: "asc" },
        take: limit,
      }),
    );
    return rows.map((row) => ({ ...row, position: Number(row.position) }));
  }

  /** @returns The position of a player's latest event; 0 if they have none. */
  async head(playerId: string): Promise<number> {
    const latest = await this.#database.query((client) =>
      client.playerEvent.findFirst({ where: { playerId }, orderBy: { position: "desc" } }),
    );
    return Number(latest?.position ?? 0);
  }
}
