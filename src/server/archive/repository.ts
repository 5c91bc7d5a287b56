import { empty, sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../platform/database/batcher.ts";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  replacing,
} from "../platform/database/bulk-rows.ts";
import type { Database } from "../platform/database/database.ts";
import { ignoreConflict } from "../platform/database/errors.ts";
import type { Import, RecordKey } from "../platform/database/generated/sqlite/client.ts";
import { float, integer } from "../platform/database/parameters.ts";
import { recordKey } from "./fingerprints.ts";

export type { Import };

const KEY_COLUMNS = {
  key: "text",
  gameId: "text",
  completeFor: "text?",
  version: "integer?",
} as const;
const HOLD_COLUMNS = { gameId: "text", importId: "text", version: "integer" } as const;

/** Goes in the group commit of a new game. Two imports of one record at once conflict here. */
export const insertKey = bulkInsert(6, "RecordKey", KEY_COLUMNS);

/** Goes in the group commit of a new game, and has the import hold it. */
export const holdNewGame = bulkInsert(6, "ImportHold", HOLD_COLUMNS);

/** Updates a key that its game has already, and leaves alone one that another game has. */
const upsertKey = bulkInsert(
  7,
  "RecordKey",
  KEY_COLUMNS,
  sql`${replacing(["key"], ["completeFor", "version"])} WHERE "RecordKey"."gameId" = excluded."gameId"`,
);

/** Adds a hold only if another import holds the game. No undo may delete a game that was played here. */
const holdKnownGame = bulkStatement(
  7,
  { gameId: "text", importId: "text" },
  (given) => sql`INSERT INTO "ImportHold" ("gameId", "importId", "version")
    SELECT * FROM (
      SELECT given.*, (SELECT "version" FROM "ImportHold" WHERE "gameId" = given."gameId" LIMIT 1) AS "version" FROM ${given}
    ) AS known WHERE "version" IS NOT NULL ON CONFLICT DO NOTHING`,
);

/** A game that an import holds. */
interface Hold {
  readonly gameId: string;
  /** The game's version when it was imported. */
  readonly version: number;
  /** 1 if another import holds it too. */
  readonly isShared: 1 | null;
  /** 1 if a public one does. */
  readonly isSharedInPublic: 1 | null;
}

/** Imports, the games that each holds, and the keys by which records in files are recognised as stored games. */
export class ImportRepository {
  readonly #findKey = batchedLookup(
    (keys) =>
      this.database.query((client) => client.recordKey.findMany({ where: { key: { in: keys } } })),
    ({ key }) => key,
  );

  constructor(private readonly database: Database) {}

  /** Stores an import, unless an earlier try of it has. */
  async add(data: Import): Promise<void> {
    await this.database
      .transaction(({ client }) => client.import.create({ data }))
      .catch(ignoreConflict);
  }

  /** Records that an import has come to the end of its file. */
  async finish(id: string): Promise<void> {
    await this.database.transaction(({ client }) =>
      client.import.updateMany({ where: { id }, data: { unfinished: null } }),
    );
  }

  /** @returns How many games an import holds. */
  async countHolds(importId: string): Promise<number> {
    const [row] = await this.database.select<{ count: number }>(
      sql`SELECT CAST(count(*) AS INTEGER) AS "count" FROM "ImportHold" WHERE "importId" = ${importId}`,
    );
    return row?.count ?? 0;
  }

  find(id: string): Promise<Import | null> {
    return this.database.query((client) => client.import.findUnique({ where: { id } }));
  }

  /** @returns A player's imports, newest first, from the one after `last`. */
  list(
    playerId: string,
    limit: number,
    last?: Pick<Import, "createdAt" | "id">,
  ): Promise<Import[]> {
    const older = last
      ? sql`AND ("createdAt", "id") < (${float(last.createdAt)}, ${last.id})`
      : empty;
    return this.database.select(sql`SELECT * FROM "Import" WHERE "playerId" = ${playerId} ${older}
      ORDER BY "createdAt" DESC, "id" DESC LIMIT ${integer(limit)}`);
  }

  /** @param rows - Other rows for the same commit. */
  async delete(id: string, rows: readonly BulkRow[]): Promise<void> {
    await this.database.transaction(async (transaction) => {
      await transaction.client.import.deleteMany({ where: { id } });
      await transaction.write(rows);
    });
  }

  /** Has an import hold a stored game too, if another import holds it. */
  share(importId: string, gameId: string): Promise<void> {
    return this.database
      .groupCommit({ rows: [holdKnownGame({ gameId, importId })] })
      .catch(ignoreConflict);
  }

  /** @returns The oldest games that an import holds. */
  holdsOf(importId: string, limit: number): Promise<Hold[]> {
    const others = sql`SELECT 1 FROM "ImportHold" AS other CROSS JOIN "Import"
      WHERE other."gameId" = own."gameId" AND other."importId" <> own."importId" AND "Import"."id" = other."importId"`;
    return this.database.select(
      sql`SELECT "gameId", "version", (${others} LIMIT 1) AS "isShared",
          (${others} AND "visibility" = 'public' LIMIT 1) AS "isSharedInPublic"
        FROM "ImportHold" AS own WHERE "importId" = ${importId} ORDER BY "gameId" LIMIT CAST(${limit} AS INTEGER)`,
    );
  }

  /** Ends an import's hold on games, which stay. */
  async release(importId: string, gameIds: readonly string[]): Promise<void> {
    await this.database.transaction(({ client }) =>
      client.importHold.deleteMany({ where: { importId, gameId: { in: [...gameIds] } } }),
    );
  }

  /** @returns The id of the game with that key, if any has it. */
  async findGame(key: string): Promise<string | undefined> {
    return (await this.#findKey(key))?.gameId;
  }

  /** @returns Those of the games that may need more keys for the player, as they now stand. */
  async incompleteAmong(gameIds: readonly string[], playerId: string): Promise<string[]> {
    const rows = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM ${this.database.tableOfIds(gameIds)} WHERE (
        SELECT true FROM "RecordKey" WHERE "gameId" = given."id" AND "completeFor" = ${playerId}
          AND ("version" IS NULL OR "version" = (SELECT max("version") FROM "Event" WHERE "gameId" = given."id")) LIMIT 1
      ) IS NULL ORDER BY "id"`,
    );
    return rows.map(({ id }) => id);
  }

  /** @param gameIds - A few hundred at most. */
  keysOf(gameIds: readonly string[]): Promise<RecordKey[]> {
    return this.database.query((client) =>
      client.recordKey.findMany({ where: { gameId: { in: [...gameIds] } } }),
    );
  }

  /** @returns How many games have a key with that fingerprint. */
  async countCopies(fingerprint: string): Promise<number> {
    // Nearly every fingerprint is new, which a lookup shows for many at once.
    if (!(await this.#findKey(recordKey(fingerprint, 0)))) return 0;
    // A slash is the character after the dot.
    const where = { key: { gt: `${fingerprint}.`, lt: `${fingerprint}/` } };
    return this.database.query((client) => client.recordKey.count({ where }));
  }

  /** Gives stored games keys. One that another game has, or whose game has just been deleted, is left out. */
  async saveKeys(keys: readonly RecordKey[]): Promise<void> {
    // Each is a write of its own, so that the same key twice in one commit fails neither.
    const saveOne = (key: RecordKey): Promise<void> =>
      this.database.groupCommit({ rows: [upsertKey(key)] }).catch(ignoreConflict);
    await Promise.all(keys.map(saveOne));
  }
}
