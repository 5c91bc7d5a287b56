import { sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../../platform/database/batcher.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { bulkInsert, replacing } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import { ignoreConflict } from "../../platform/database/errors.ts";

const COLUMNS = { key: "text", gameId: "text", completeFor: "text?", version: "integer?" } as const;

/** Goes in the group commit of the game. Two imports of one record at once conflict here. */
const insertKey = bulkInsert(6, "RecordKey", COLUMNS);

/** Another import may give a game its keys meanwhile. */
const upsertKey = bulkInsert(
  7,
  "RecordKey",
  COLUMNS,
  sql`${replacing(["key"], ["completeFor", "version"])} WHERE "RecordKey"."gameId" = excluded."gameId"`,
);

/** One way to recognise a stored game. */
export interface RecordKey {
  /** From `recordKey`. */
  readonly key: string;
  readonly gameId: string;
  /** The player's id, if the game needs no more keys for them. */
  readonly completeFor: string | null;
  /** The version for which that holds; null if the game is over. */
  readonly version: number | null;
}

/** @param number - From 0: which record of a file, or which copy of a record that one file has several times. */
export function recordKey(fingerprint: string, number: number): string {
  return `${fingerprint}.${number}`;
}

/** The keys by which records in files are recognised as stored games. */
export class RecordKeyRepository {
  readonly #find = batchedLookup(
    (keys) =>
      this.database.query((client) => client.recordKey.findMany({ where: { key: { in: keys } } })),
    ({ key }) => key,
  );

  constructor(private readonly database: Database) {}

  /** @returns The id of the game with that key, if any has it. */
  async findGame(key: string): Promise<string | undefined> {
    return (await this.#find(key))?.gameId;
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
  countCopies(fingerprint: string): Promise<number> {
    // A slash is the character after the dot.
    const where = { key: { gt: `${fingerprint}.`, lt: `${fingerprint}/` } };
    return this.database.query((client) => client.recordKey.count({ where }));
  }

  /** @returns The rows that store keys in the same commit as their new game. */
  rowsFor(keys: readonly RecordKey[]): BulkRow[] {
    return keys.map(insertKey);
  }

  /** Gives stored games keys. One that another game has, or whose game has just been deleted, is left out. */
  async save(keys: readonly RecordKey[]): Promise<void> {
    // Each is a write of its own, so that the same key twice in one commit fails neither.
    const saveOne = (key: RecordKey): Promise<void> =>
      this.database.groupCommit({ rows: [upsertKey(key)] }).catch(ignoreConflict);
    await Promise.all(keys.map(saveOne));
  }
}
