import { sqltag as sql } from "@prisma/client/runtime/client";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { FeedEntry } from "../../platform/feed/types.ts";

const saveAudience = bulkInsert(
  0,
  "IndexAudience",
  { owner: "text", number: "integer", filledAt: "float?" },
  replacing(["owner"], ["filledAt"]),
);

const deleteAudiences = bulkStatement(0, {}, () => sql`DELETE FROM "IndexAudience"`);

/** The games that one search looks through: the public ones, or one player's own. */
export interface Audience {
  /** A player's id, or `PUBLIC_AUDIENCE`. */
  readonly owner: string;
  /** Stands for it in the index's other tables. */
  readonly number: number;
  /** When the games that were stored before it began had all been indexed. */
  readonly filledAt: number | null;
}

/** Whose games are in the index. */
export class AudienceRepository {
  constructor(private readonly database: Database) {}

  /** @returns The audiences of those owners who have one, by owner. */
  async find(owners: readonly string[]): Promise<Map<string, Audience>> {
    const rows = await this.database.select<Audience>(
      sql`SELECT "owner", "number", "filledAt" FROM "IndexAudience"
        WHERE "owner" IN (SELECT "id" FROM ${this.database.tableOfIds(owners)})`,
    );
    return new Map(rows.map((row) => [row.owner, row]));
  }

  /** @returns A number above that of every audience. */
  async nextNumber(): Promise<number> {
    const [row] = await this.database.select<{ next: number | null }>(
      sql`SELECT max("number") + 1 AS "next" FROM "IndexAudience"`,
    );
    return row?.next ?? 0;
  }

  /** @returns The row that stores the audience. */
  rowFor(audience: Audience): BulkRow {
    return saveAudience(audience);
  }

  /** @returns The row that deletes every audience. */
  rowToDeleteAll(): BulkRow {
    return deleteAudiences({});
  }

  /** Adds an entry for the indexer to the feed. */
  request(entry: FeedEntry): Promise<void> {
    return this.database.groupCommit({ rows: [feedRow(entry)] });
  }
}
