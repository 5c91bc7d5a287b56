import { empty, raw, sqltag as sql } from "@prisma/client/runtime/client";
import { idPrefixOf, type SearchRequest } from "../../games/index.ts";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { IndexedGame } from "../indexed-game.ts";
import { AFTER_ALL } from "../terms.ts";

const saveGame = bulkInsert(
  0,
  "IndexedGame",
  { gameId: "text", body: "text" },
  replacing(["gameId"], ["body"]),
);

const deleteGame = bulkStatement(
  0,
  { id: "text" },
  (given) => sql`DELETE FROM "IndexedGame" WHERE "gameId" IN (SELECT "id" FROM ${given})`,
);

/** A game as it is stored, without the names of its fields, which would be a third of it. This may never change. */
type StoredGame = readonly [
  audiences: IndexedGame["audiences"],
  kind: string,
  isImported: number,
  name: IndexedGame["name"],
  event: IndexedGame["event"],
  date: IndexedGame["date"],
  moves: IndexedGame["moves"] | null,
  outcome: IndexedGame["outcome"] | null,
];

/** The games to look through, of whatever audience, and the most to find among them. */
export interface SkimRange extends Pick<SearchRequest, "order" | "after" | "limit"> {
  readonly games: number;
}

/** What the index holds of each game. */
export class IndexedGameRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** @returns Those of the games that are in the index, by id. */
  find(ids: readonly string[]): Promise<Map<string, IndexedGame>> {
    return this.#withPrefixes(ids);
  }

  /** @returns The games in the index that have those stamps, by id. */
  withStamps(stamps: readonly number[]): Promise<Map<string, IndexedGame>> {
    return this.#withPrefixes(stamps.map(idPrefixOf));
  }

  /**
   * Has the database look for a text in the rows, which is far quicker than to read them.
   * @param text - Not empty.
   * @returns The first games that may have it, and the id up to which those are all; null if to the end.
   */
  async skim(
    text: string,
    { order, after, limit, games }: SkimRange,
  ): Promise<{ ids: string[]; end: string | null }> {
    const isBackward = order === "newest";
    const [first, last] = isBackward ? [AFTER_ALL, ""] : ["", AFTER_ALL];
    const isAhead = sql`"gameId" ${raw(isBackward ? "<" : ">")} ${after ?? first}`;
    const inOrder = sql`ORDER BY "gameId" ${isBackward ? raw("DESC") : empty}`;
    const [edge] = await this.#database.select<{ gameId: string }>(
      sql`SELECT "gameId" FROM "IndexedGame" WHERE ${isAhead} ${inOrder}
        LIMIT 1 OFFSET CAST(${games - 1} AS INTEGER)`,
    );
    // LIKE would ignore case on SQLite, and the two databases have no `instr` in common.
    const [found] = await this.#database.select<{ ids: string | null }>(
      sql`SELECT string_agg("gameId", ',') AS "ids" FROM (
        SELECT "gameId" FROM "IndexedGame"
        WHERE ${isAhead} AND "gameId" ${raw(isBackward ? ">=" : "<=")} ${edge?.gameId ?? last}
          AND replace("body", ${JSON.stringify(text).slice(1, -1)}, '') <> "body"
        ${inOrder} LIMIT CAST(${limit} AS INTEGER)) AS found`,
    );
    const ids = found?.ids?.split(",").sort() ?? [];
    if (isBackward) ids.reverse();
    return { ids, end: ids[limit - 1] ?? edge?.gameId ?? null };
  }

  /**
   * @param game - Null takes it out of the index.
   * @returns The row that stores it.
   */
  rowFor(id: string, game: IndexedGame | null): BulkRow {
    return game
      ? saveGame({ gameId: id, body: JSON.stringify(toStored(game)) })
      : deleteGame({ id });
  }

  async #withPrefixes(prefixes: readonly string[]): Promise<Map<string, IndexedGame>> {
    if (prefixes.length === 0) return new Map();
    const wanted = this.#database.tableOf(
      { from: "text", to: "text" },
      prefixes.map((from) => ({ from, to: from + AFTER_ALL })),
    );
    // Prisma's cost is by the row, so all come back as one.
    const [row] = await this.#database.select<{ games: string | null }>(
      sql`SELECT string_agg((
        SELECT string_agg('["' || "gameId" || '",' || "body" || ']', ',') FROM "IndexedGame"
        WHERE "gameId" >= "from" AND "gameId" < "to"
      ), ',') AS "games" FROM ${wanted}`,
    );
    const found: [string, StoredGame][] = JSON.parse(`[${row?.games ?? ""}]`);
    return new Map(found.map(([id, stored]) => [id, fromStored(stored)]));
  }
}

function toStored({
  audiences,
  kind,
  origin,
  name,
  event,
  date,
  moves,
  outcome,
}: IndexedGame): StoredGame {
  return [audiences, kind, Number(origin === "imported"), name, event, date, moves, outcome];
}

function fromStored([
  audiences,
  kind,
  isImported,
  name,
  event,
  date,
  moves,
  outcome,
]: StoredGame): IndexedGame {
  const origin = isImported ? "imported" : "played";
  return {
    audiences,
    kind,
    origin,
    name,
    event,
    date,
    moves: moves ?? undefined,
    outcome: outcome ?? undefined,
  };
}
