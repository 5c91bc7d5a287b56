import { sqltag as sql } from "@prisma/client/runtime/client";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { bulkInsert, replacing } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { FeedEntry } from "../../platform/feed/types.ts";
import { PUBLIC } from "../indexed-game.ts";

const savePlayer = bulkInsert(
  0,
  "IndexedPlayer",
  { playerId: "text", audience: "integer", filledAt: "float?" },
  replacing(["playerId"], ["filledAt"]),
);

/** A player whose own games are in the index. */
export interface IndexedPlayer {
  readonly playerId: string;
  readonly audience: number;
  /** When the games that they had before were all in it. */
  readonly filledAt: number | null;
}

/** Asks for the games of the player whose id is `subject` to be indexed as they now stand. */
export interface ReindexEntry extends FeedEntry {
  readonly type: "reindex";
  /** The last game that has been dealt with, and the last that they had at the outset. */
  readonly after?: string | undefined;
  readonly through?: string | undefined;
  /** Whether they are to have an audience of their own, if they have none. */
  readonly addsAudience: boolean;
}

/** Whose games are in the index, besides the public ones. */
export class AudienceRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** @returns Those of the players who have an audience, by id. */
  async find(playerIds: readonly string[]): Promise<Map<string, IndexedPlayer>> {
    if (playerIds.length === 0) return new Map();
    const rows = await this.#database.select<IndexedPlayer>(
      sql`SELECT "playerId", "audience", "filledAt" FROM "IndexedPlayer"
        WHERE "playerId" IN (SELECT "id" FROM ${this.#database.tableOfIds(playerIds)})`,
    );
    return new Map(rows.map((row) => [row.playerId, row]));
  }

  /** @returns The highest number that an audience has. */
  async lastAudience(): Promise<number> {
    const last = await this.#database.query((client) =>
      client.indexedPlayer.findFirst({
        where: { audience: { gt: PUBLIC } },
        orderBy: { audience: "desc" },
      }),
    );
    return last?.audience ?? PUBLIC;
  }

  /** @returns The row that stores the player. */
  rowFor(player: IndexedPlayer): BulkRow {
    return savePlayer(player);
  }

  /** Adds the entry to the feed. */
  request(entry: ReindexEntry): Promise<void> {
    return this.#database.groupCommit({ rows: [feedRow(entry)] });
  }
}
