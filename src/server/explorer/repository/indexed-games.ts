// Writes the index. A game has some twenty rows in it, so the SQL is hand-written.
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkInsert, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { GameRow, IndexChanges, Place } from "../index-changes.ts";

/** SQLite deletes with the event loop stopped, so a table is emptied this many rows at a time. */
const ROWS_PER_CLEARING = 1000;

const KEYS = {
  IndexedGame: { audience: "integer", gameId: "text" },
  SearchText: { field: "text", hash: "bigint" },
  OpeningStep: { audience: "integer", position: "bigint", line: "text", move: "integer" },
} as const;
const TABLES = ["IndexedGame", "SearchText", "OpeningStep"] as const;
type Table = (typeof TABLES)[number];

const nameOf = (table: Table): Sql => raw(`"${table}"`);
const keyOf = (table: Table): Sql => raw(`"${Object.keys(KEYS[table]).join('", "')}"`);

/** An `ON CONFLICT` clause that adds a row's counts to those that are stored. */
function adding(table: Table, counts: readonly string[]): Sql {
  const sums = counts.map((name) => `"${name}" = "${table}"."${name}" + excluded."${name}"`);
  return sql`ON CONFLICT (${keyOf(table)}) DO UPDATE SET ${raw(sums.join(", "))}`;
}

/** Deletes the rows of `table` whose keys are in `keys`. */
function deleting(table: Table, keys: Sql): Sql {
  return sql`DELETE FROM ${nameOf(table)} WHERE (${keyOf(table)}) IN (SELECT ${keyOf(table)} FROM ${keys})`;
}

const deleteGame = bulkStatement(1, KEYS.IndexedGame, (given) => deleting("IndexedGame", given));

const insertGame = bulkInsert(2, "IndexedGame", {
  ...KEYS.IndexedGame,
  kind: "text",
  imported: "integer",
  year: "integer",
  day: "integer?",
  firstName: "bigint?",
  secondName: "bigint?",
  event: "bigint?",
  tag: "bigint?",
  firstPlayer: "bigint?",
  secondPlayer: "bigint?",
  rated: "integer?",
  line: "text?",
  outcome: "integer?",
});

const addToText = bulkInsert(
  3,
  "SearchText",
  { ...KEYS.SearchText, text: "text", games: "integer" },
  adding("SearchText", ["games"]),
);

const addToStep = bulkInsert(
  4,
  "OpeningStep",
  {
    ...KEYS.OpeningStep,
    previous: "bigint?",
    previousMove: "integer?",
    games: "integer",
    firstWins: "integer",
    secondWins: "integer",
    draws: "integer",
  },
  adding("OpeningStep", ["games", "firstWins", "secondWins", "draws"]),
);

const dropTextIfUnused = bulkStatement(
  5,
  KEYS.SearchText,
  (given) => sql`${deleting("SearchText", given)} AND "games" = 0`,
);

const dropStepIfUnused = bulkStatement(
  6,
  KEYS.OpeningStep,
  (given) => sql`${deleting("OpeningStep", given)} AND "games" = 0`,
);

const CLEARING_ROWS = TABLES.map((table) => {
  const first = sql`${nameOf(table)} ORDER BY ${keyOf(table)} LIMIT ${raw(String(ROWS_PER_CLEARING))}`;
  return bulkStatement(1, {}, () => deleting(table, first))({});
});

/** The games in the index, with the texts and the opening steps that are counted from them. */
export class IndexedGameRepository {
  constructor(private readonly database: Database) {}

  /** @returns The rows that are stored at any of those places. */
  async find(places: readonly Place[]): Promise<GameRow[]> {
    if (places.length === 0) return [];
    // A hash comes back as a number only if it is read as a float, which holds it exactly.
    const hash = (name: string): Sql => raw(`CAST("${name}" AS DOUBLE PRECISION) AS "${name}"`);
    return this.database.select(
      sql`SELECT "audience", "gameId", "kind", "imported", "year", "day", "rated", "line", "outcome",
          ${hash("firstName")}, ${hash("secondName")}, ${hash("event")}, ${hash("tag")},
          ${hash("firstPlayer")}, ${hash("secondPlayer")}
        FROM "IndexedGame"
        WHERE ("audience", "gameId") IN (SELECT * FROM ${this.database.tableOf(KEYS.IndexedGame, places)})`,
    );
  }

  /** @returns The rows that store the changes. */
  rowsFor({ removed, added, texts, steps }: IndexChanges): BulkRow[] {
    const rows = [...removed.map(deleteGame), ...added.map(insertGame)];
    for (const text of texts.values()) {
      rows.push(addToText(text));
      if (text.games < 0) rows.push(dropTextIfUnused(text));
    }
    for (const step of steps.values()) {
      rows.push(addToStep(step));
      if (step.games < 0) rows.push(dropStepIfUnused(step));
    }
    return rows;
  }

  /** @returns The rows that delete the next part of the index; none once it is empty. */
  async rowsToClear(): Promise<BulkRow[]> {
    for (const table of TABLES) {
      const rows = await this.database.select(sql`SELECT 1 FROM ${nameOf(table)} LIMIT 1`);
      if (rows.length > 0) return CLEARING_ROWS;
    }
    return [];
  }
}
