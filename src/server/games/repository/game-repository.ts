import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { batchedLookup } from "../../platform/database/batcher.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Database, OtherServers, Transaction } from "../../platform/database/database.ts";
import { float, integer } from "../../platform/database/parameters.ts";
import type { EarlierTry, Receipt } from "../../platform/idempotency/idempotency.ts";
import type { GameChange } from "../game-change.ts";
import { publicAudienceOf, type Stage, topicsOf } from "../listings.ts";
import { rowsOfChange } from "./game-rows.ts";
import { type Entry, Journal } from "./journal.ts";
import { type ListQuery, type ListRow, listSql } from "./list-query.ts";
import { LogReader } from "./log-reader.ts";
import { PACK_AFTER_MS } from "./packed-logs.ts";

/** Changes that are stored together, or not at all. */
export interface GameWrite {
  /** All but the first are new games. */
  readonly changes: readonly GameChange[];
  /** Other rows for the same commit, such as those of a token that is issued with it. */
  readonly rows?: readonly BulkRow[] | undefined;
  /** Runs once all is stored, before any subscriber is woken. */
  readonly onStored?: () => void;
}

/** Games, their logs and their lists. */
export class GameRepository {
  readonly journal: Journal;
  readonly logs: LogReader;
  readonly #packAfterMs: number;
  /** Finds the id of the game that was created with a receipt's key. */
  readonly findCreation = batchedLookup(
    (keys) => this.#findCreations(keys),
    ({ key }) => key,
  );

  constructor(private readonly database: Database) {
    this.journal = new Journal(database);
    this.logs = new LogReader(database, this.journal);
    this.#packAfterMs = database.otherServers.allowFor(PACK_AFTER_MS);
  }

  get otherServers(): OtherServers {
    return this.database.otherServers;
  }

  /**
   * @returns Settles once the changes are on disk.
   * @throws ConflictError if another writer was first; UnavailableError if the database is away.
   */
  write(write: GameWrite): Promise<void> {
    const before = write.changes[0]?.before;
    return before ? this.journal.guard(before, () => this.#write(write)) : this.#write(write);
  }

  #write({ changes, rows: others = [], onStored }: GameWrite): Promise<void> {
    // Whoever reads the other rows, such as the feed's, must find the change at once.
    const entries = changes.map(
      (change) => (others.length === 0 && this.journal.entryFor(change)) || this.#inTables(change),
    );
    return this.database.groupCommit({
      rows: others.concat(...entries.map(({ rows }) => rows)),
      topics: changes.flatMap(topicsOf),
      onStored() {
        for (const entry of entries) entry.onStored();
        onStored?.();
      },
      // A write is stored whole or not at all, so its first change tells.
      isStored: async () => !changes[0] || this.#isStored(changes[0]),
    });
  }

  /** Stores new games and other rows in a transaction that does other work too. Call it last in that. */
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
    const givenIds = query.ids && this.database.tableOfIds(query.ids);
    const unsettledOf = (playerId: string): Sql | undefined => this.#unsettledOf(playerId);
    return this.database.select(listSql(query, { givenIds, unsettledOf }));
  }

  /** @returns How many games a list has at that stage. */
  countListed(audience: string, stage: Stage): Promise<number> {
    return this.database.query((client) => client.listing.count({ where: { audience, stage } }));
  }

  /** @returns Whether a board with one of those keys stands in a rated or tournament game. */
  async hasContestedBoard(keys: readonly number[]): Promise<boolean> {
    const unsettled = this.journal.states();
    const wanted = new Set<unknown>(keys);
    if (unsettled.some(({ contestedBoard }) => wanted.has(contestedBoard))) return true;
    const rows = keys.map((key) => ({ key }));
    const given = this.database.tableOf({ key: "float" }, rows);
    const found = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM "Game" WHERE "contestedBoard" IN (SELECT "key" FROM ${given})
        LIMIT ${integer(unsettled.length + 1)}`,
    );
    const outOfDate = new Set(found.length > 0 ? unsettled.map(({ id }) => id) : []);
    return found.some(({ id }) => !outOfDate.has(id));
  }

  /**
   * @param column - `deadline` for running clocks, `botSince` for bots on turn, `expiresAt` for seats on offer.
   * @param until - The latest such time of interest.
   * @returns The ids of the games with the earliest such times, earliest first. A deadline may be that of an earlier turn.
   */
  async earliest(
    column: "deadline" | "botSince" | "expiresAt",
    limit: number,
    until = Number.MAX_SAFE_INTEGER,
  ): Promise<string[]> {
    const time = raw(`"${column}"`);
    const games = await this.database.select<{ id: string }>(
      sql`SELECT "id" FROM "Game" WHERE ${time} <= ${float(until)} ORDER BY ${time} LIMIT ${integer(limit)}`,
    );
    return games.map(({ id }) => id);
  }

  /** @returns The ids of some games whose mover's flag has fallen by then. */
  async overdue(limit: number, until: number): Promise<string[]> {
    const due = this.journal.states().filter(({ deadline }) => (deadline ?? Infinity) <= until);
    await this.journal.settle(due.map(({ id }) => id));
    while (true) {
      const ids = await this.earliest("deadline", limit, until);
      const outOfDate = ids.filter((id) => this.journal.runOf(id));
      if (outOfDate.length === 0) return ids;
      await this.journal.settle(outOfDate);
    }
  }

  /** @returns The ids of the finished public games that a player has played here, and not imported. */
  async playedInPublic(): Promise<string[]> {
    const games = await this.database.select<{ gameId: string }>(
      sql`SELECT DISTINCT "gameId" FROM "Listing"
        WHERE "audience" LIKE ${publicAudienceOf("%")} AND "stage" = 'finished'`,
    );
    return games.map(({ gameId }) => gameId);
  }

  #inTables(change: GameChange): Entry {
    const rows = rowsOfChange(change, this.#packAfterMs, this.journal.runOf(change.id));
    return { rows, onStored: () => this.journal.forget(change.id) };
  }

  #unsettledOf(playerId: string): Sql | undefined {
    const rows = this.journal.states(playerId).map(({ id, awaitedA, awaitedB }) => ({
      id,
      awaited: Number(awaitedA === playerId || awaitedB === playerId),
    }));
    return rows[0] && this.database.tableOf({ id: "text", awaited: "integer" }, rows);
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
