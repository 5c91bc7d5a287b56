import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../../platform/database/batcher.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Database, OtherServers, Transaction } from "../../platform/database/database.ts";
import type { EarlierTry, Receipt } from "../../platform/idempotency/idempotency.ts";
import type { GameChange } from "../game-change.ts";
import { publicAudienceOf, type Stage, topicsOf } from "../listings.ts";
import { rowsOfChange } from "./game-rows.ts";
import { type ListQuery, type ListRow, listSql } from "./list-query.ts";
import { LogReader } from "./log-reader.ts";
import { PACK_AFTER_MS } from "./packed-logs.ts";

/** Changes that are stored together, or not at all. */
export interface GameWrite {
  readonly changes: readonly GameChange[];
  /** Other rows for the same commit, such as those of a token that is issued with it. */
  readonly rows?: readonly BulkRow[] | undefined;
  /** Runs once all is stored, before any subscriber is woken. */
  readonly onStored?: () => void;
}

/** Games, their logs and their lists. */
export class GameRepository {
  readonly logs: LogReader;
  readonly #packAfterMs: number;
  /** Finds the id of the game that was created with a receipt's key. */
  readonly findCreation = batchedLookup(
    (keys) => this.#findCreations(keys),
    ({ key }) => key,
  );

  constructor(private readonly database: Database) {
    this.logs = new LogReader(database);
    this.#packAfterMs = database.otherServers.allowFor(PACK_AFTER_MS);
  }

  get otherServers(): OtherServers {
    return this.database.otherServers;
  }

  /**
   * @returns Settles once the changes are on disk.
   * @throws ConflictError if another writer was first; UnavailableError if the database is away.
   */
  write({ changes, rows: others = [], onStored }: GameWrite): Promise<void> {
    const rows = [...others];
    const topics: string[] = [];
    for (const change of changes) {
      rows.push(...rowsOfChange(change, this.#packAfterMs));
      topics.push(...topicsOf(change));
    }
    // A write is stored whole or not at all, so its first change tells.
    const isStored = async (): Promise<boolean> => !changes[0] || this.#isStored(changes[0]);
    return this.database.groupCommit({ rows, topics, onStored, isStored });
  }

  /** Stores changes and other rows in a transaction that does other work too. Call it last in that. */
  writeIn(
    transaction: Transaction,
    changes: readonly GameChange[],
    rows: readonly BulkRow[],
  ): Promise<void> {
    for (const topic of changes.flatMap(topicsOf)) transaction.notify(topic);
    const own = changes.flatMap((change) => rowsOfChange(change, this.#packAfterMs));
    return transaction.write([...own, ...rows]);
  }

  /** @returns The rows of one page of a list, in order. */
  list(query: ListQuery): Promise<ListRow[]> {
    return this.database.select(listSql(query, query.ids && this.database.tableOfIds(query.ids)));
  }

  /** @returns How many games a list has at that stage. */
  countListed(audience: string, stage: Stage): Promise<number> {
    return this.database.query((client) => client.listing.count({ where: { audience, stage } }));
  }

  /** @returns Whether a board with one of those keys stands in a rated or tournament game. */
  async hasContestedBoard(keys: readonly number[]): Promise<boolean> {
    const rows = keys.map((key) => ({ key }));
    const given = this.database.tableOf({ key: "float" }, rows);
    const found = await this.database.select(
      sql`SELECT "id" FROM "Game" WHERE "contestedBoard" IN (SELECT "key" FROM ${given}) LIMIT 1`,
    );
    return found.length > 0;
  }

  /**
   * @param column - `deadline` for running clocks, `botSince` for bots on turn, `expiresAt` for seats on offer.
   * @param until - The latest such time of interest.
   * @returns The ids of the games with the earliest such times, earliest first.
   */
  async earliest(
    column: "deadline" | "botSince" | "expiresAt",
    limit: number,
    until = Number.MAX_SAFE_INTEGER,
  ): Promise<string[]> {
    const time = raw(`"${column}"`);
    const games = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM "Game" WHERE ${time} <= CAST(${String(until)} AS DOUBLE PRECISION)
        ORDER BY ${time} LIMIT CAST(${limit} AS INTEGER)`,
    );
    return games.map(({ id }) => id);
  }

  /** @returns The ids of the finished public games that a player has played here, and not imported. */
  async playedInPublic(): Promise<string[]> {
    const games = await this.database.select<{ gameId: string }>(
      sql`SELECT DISTINCT "gameId" FROM "Listing"
        WHERE "audience" LIKE ${publicAudienceOf("%")} AND "stage" = 'finished'`,
    );
    return games.map(({ gameId }) => gameId);
  }

  async #findCreations(keys: string[]): Promise<(Receipt & EarlierTry<string>)[]> {
    const games = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM "Game" WHERE "creationKey" IN (SELECT * FROM ${this.database.tableOfIds(keys)})`,
    );
    const logs = await Promise.all(games.map(({ id }) => this.logs.readTail(id, 0)));
    return games.flatMap(({ id }, index) => {
      const receipt = logs[index]?.[0]?.receipt;
      return receipt ? { ...receipt, outcome: id } : [];
    });
  }

  async #isStored({ id, before, after, events }: GameChange): Promise<boolean> {
    const stored = await this.logs.readTail(id, before?.version ?? 0);
    return after ? JSON.stringify(stored?.[0]) === JSON.stringify(events[0]) : stored === null;
  }
}
