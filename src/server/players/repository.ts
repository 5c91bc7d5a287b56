import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkStatement } from "../platform/database/bulk-rows.ts";
import type { Database } from "../platform/database/database.ts";

/** A token is issued in the group commit of the game that it first acts in. SQLite needs `WHERE true` to parse this. */
const INSERT_PLAYERS = bulkStatement(
  0,
  (rows) =>
    sql`INSERT INTO "Player" ("id") SELECT value->>0 FROM ${rows} WHERE true ON CONFLICT DO NOTHING`,
);

/** The ids of the tokens that have been issued. */
export class PlayerRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** @returns Whether the player is stored. */
  async has(id: string): Promise<boolean> {
    return (
      (await this.#database.query((client) => client.player.findUnique({ where: { id } }))) !== null
    );
  }

  /** @returns The row that stores a player, unless they are stored already. */
  rowFor(id: string): BulkRow {
    return [INSERT_PLAYERS, [id]];
  }

  /** Stores a player, unless they are stored already. */
  add(id: string): Promise<void> {
    return this.#database.groupCommit({ rows: [this.rowFor(id)] });
  }
}
