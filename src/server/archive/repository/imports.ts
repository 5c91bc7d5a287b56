import { sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkInsert, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import { ignoreConflict } from "../../platform/database/errors.ts";

/** Goes in the group commit of the game. */
const holdNewGame = bulkInsert(6, "ImportHold", {
  gameId: "text",
  importId: "text",
  version: "integer",
});

/** A game that no import holds is the player's for good, and so gains no hold. */
const holdKnownGame = bulkStatement(
  7,
  { gameId: "text", importId: "text" },
  (given) => sql`INSERT INTO "ImportHold" ("gameId", "importId", "version")
    SELECT * FROM (
      SELECT given.*, (SELECT "version" FROM "ImportHold" WHERE "gameId" = given."gameId" LIMIT 1) AS "version" FROM ${given}
    ) AS known WHERE "version" IS NOT NULL ON CONFLICT DO NOTHING`,
);

/** One file that a player has sent in. */
export interface StoredImport {
  readonly id: string;
  readonly playerId: string;
  readonly createdAt: number;
  readonly format: string;
  /** How many the file held, whatever became of them. */
  readonly records: number;
  readonly tag: string | null;
  readonly visibility: string;
}

/** A game that an import holds. */
export interface Hold {
  readonly gameId: string;
  /** The game's, when it arrived. */
  readonly version: number;
  /** Whether another import holds it too. */
  readonly isShared: boolean;
  /** Whether a public one does. */
  readonly isSharedInPublic: boolean;
}

/** Imports, and which games each holds. */
export class ImportRepository {
  constructor(private readonly database: Database) {}

  /** Stores an import, unless an earlier try of it has. */
  async add(data: StoredImport): Promise<void> {
    await this.database
      .transaction(({ client }) => client.import.create({ data }))
      .catch(ignoreConflict);
  }

  find(id: string): Promise<StoredImport | null> {
    return this.database.query((client) => client.import.findUnique({ where: { id } }));
  }

  /** @returns A player's imports, newest first, from the one after `last`. */
  list(
    playerId: string,
    limit: number,
    last?: Pick<StoredImport, "createdAt" | "id">,
  ): Promise<StoredImport[]> {
    const older = last && {
      createdAt: { lte: last.createdAt },
      NOT: { createdAt: last.createdAt, id: { gte: last.id } },
    };
    return this.database.query((client) =>
      client.import.findMany({
        where: { playerId, ...older },
        orderBy: [{ createdAt: "desc" }, { id: "desc" }],
        take: limit,
      }),
    );
  }

  /** @param rows - Other rows for the same commit. */
  async delete(id: string, rows: readonly BulkRow[]): Promise<void> {
    await this.database.transaction(async (transaction) => {
      await transaction.client.import.deleteMany({ where: { id } });
      await transaction.write(rows);
    });
  }

  /** @returns The row by which an import holds a game that it is storing. */
  rowToHold(importId: string, gameId: string, version: number): BulkRow {
    return holdNewGame({ gameId, importId, version });
  }

  /** Has an import hold a stored game too, if another import holds it. */
  share(importId: string, gameId: string): Promise<void> {
    return this.database
      .groupCommit({ rows: [holdKnownGame({ gameId, importId })] })
      .catch(ignoreConflict);
  }

  /** @returns The oldest games that an import holds. */
  async holdsOf(importId: string, limit: number): Promise<Hold[]> {
    const others = sql`SELECT 1 FROM "ImportHold" AS other CROSS JOIN "Import"
      WHERE other."gameId" = own."gameId" AND other."importId" <> own."importId" AND "Import"."id" = other."importId"`;
    const rows = await this.database.select<{
      gameId: string;
      version: number;
      other: 1 | null;
      public: 1 | null;
    }>(
      sql`SELECT "gameId", "version", (${others} LIMIT 1) AS "other", (${others} AND "visibility" = 'public' LIMIT 1) AS "public"
        FROM "ImportHold" AS own WHERE "importId" = ${importId} ORDER BY "gameId" LIMIT CAST(${limit} AS INTEGER)`,
    );
    return rows.map((row) => ({
      gameId: row.gameId,
      version: row.version,
      isShared: row.other !== null,
      isSharedInPublic: row.public !== null,
    }));
  }

  /** Ends an import's hold on games, which stay. */
  async release(importId: string, gameIds: readonly string[]): Promise<void> {
    await this.database.transaction(({ client }) =>
      client.importHold.deleteMany({ where: { importId, gameId: { in: [...gameIds] } } }),
    );
  }
}
