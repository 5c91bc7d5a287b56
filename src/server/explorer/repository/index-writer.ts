// Writes the index. A game has some twenty rows in it, so the SQL is hand-written.
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  type Columns,
  type RowOf,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { IndexAudience } from "../../platform/database/generated/sqlite/client.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { FeedEntry } from "../../platform/feed/types.ts";
import { DRAW, GAME_COLUMNS, type IndexedGame, movesOf, TEXT_FIELDS } from "../indexed-game.ts";
import { OPENINGS } from "../positions.ts";

export type { IndexAudience };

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

/** Deletes the rows of `table` whose keys are in `keys`. */
function deleting(table: Table, keys: Sql): Sql {
  return sql`DELETE FROM ${nameOf(table)} WHERE (${keyOf(table)}) IN (SELECT ${keyOf(table)} FROM ${keys})`;
}

/** @returns What adds a row's counts to the stored ones, and deletes the stored row once it has no games. */
function counting<Name extends Table, const Of extends Columns>(
  table: Name,
  columns: Of,
  counts: readonly string[],
): (row: RowOf<(typeof KEYS)[Name]> & RowOf<Of> & { games: number }) => BulkRow[] {
  const sums = counts.map((name) => `"${name}" = "${table}"."${name}" + excluded."${name}"`);
  const adding = sql`ON CONFLICT (${keyOf(table)}) DO UPDATE SET ${raw(sums.join(", "))}`;
  const add = bulkInsert(3, table, columns, adding);
  const drop = bulkStatement(
    4,
    KEYS[table],
    (keys) => sql`${deleting(table, keys)} AND "games" = 0`,
  );
  return (row) => (row.games < 0 ? [add(row), drop(row)] : [add(row)]);
}

/** Stores a new audience, or updates the `filledAt` of a stored one. */
export const saveAudience = bulkInsert(
  0,
  "IndexAudience",
  { owner: "text", number: "integer", filledAt: "float?" },
  replacing(["owner"], ["filledAt"]),
);

/** The first step of a rebuild. */
export const DELETE_AUDIENCES = bulkStatement(0, {}, () => sql`DELETE FROM "IndexAudience"`)({});

const deleteGame = bulkStatement(1, KEYS.IndexedGame, (given) => deleting("IndexedGame", given));
const insertGame = bulkInsert(2, "IndexedGame", { ...KEYS.IndexedGame, ...GAME_COLUMNS });

const TEXT_COLUMNS = { ...KEYS.SearchText, text: "text", games: "integer" } as const;
const changeText = counting("SearchText", TEXT_COLUMNS, ["games"]);

const STEP_COLUMNS = {
  ...KEYS.OpeningStep,
  previous: "bigint?",
  previousMove: "integer?",
  games: "integer",
  firstWins: "integer",
  secondWins: "integer",
  draws: "integer",
} as const;
const STEP_COUNTS = ["games", "firstWins", "secondWins", "draws"];
const changeStep = counting("OpeningStep", STEP_COLUMNS, STEP_COUNTS);

const CLEARING_ROWS = TABLES.map((table) => {
  const first = sql`${nameOf(table)} ORDER BY ${keyOf(table)} LIMIT ${raw(String(ROWS_PER_CLEARING))}`;
  return bulkStatement(1, {}, () => deleting(table, first))({});
});

/** One game in one audience. */
type Place = RowOf<typeof KEYS.IndexedGame>;
type GameRow = Place & IndexedGame;
type TextRow = RowOf<typeof TEXT_COLUMNS>;
type StepRow = RowOf<typeof STEP_COLUMNS>;

/** The queries that the indexer needs to work out its changes. The feed commits the rows that result. */
export class IndexWriter {
  constructor(private readonly database: Database) {}

  /** @returns The audiences of those owners who have one, by owner. */
  async findAudiences(owners: readonly string[]): Promise<Map<string, IndexAudience>> {
    const rows = await this.database.select<IndexAudience>(
      sql`SELECT "owner", "number", "filledAt" FROM "IndexAudience"
        WHERE "owner" IN (SELECT "id" FROM ${this.database.tableOfIds(owners)})`,
    );
    return new Map(rows.map((row) => [row.owner, row]));
  }

  /** @returns A number above that of every audience. */
  async nextAudienceNumber(): Promise<number> {
    const [row] = await this.database.select<{ next: number | null }>(
      sql`SELECT max("number") + 1 AS "next" FROM "IndexAudience"`,
    );
    return row?.next ?? 0;
  }

  /** Adds an entry for the indexer to the feed. */
  request(entry: FeedEntry): Promise<void> {
    return this.database.groupCommit({ rows: [feedRow(entry)] });
  }

  /** @returns The rows that are stored at any of those places. */
  async findGames(places: readonly Place[]): Promise<GameRow[]> {
    if (places.length === 0) return [];
    // A hash comes back as a number only if it is read as a float, which holds it exactly.
    const columns = Object.entries(GAME_COLUMNS).map(([name, type]) =>
      type === "bigint?" ? `CAST("${name}" AS DOUBLE PRECISION) AS "${name}"` : `"${name}"`,
    );
    return this.database.select(
      sql`SELECT "audience", "gameId", ${raw(columns.join(", "))} FROM "IndexedGame"
        WHERE ("audience", "gameId") IN (SELECT * FROM ${this.database.tableOf(KEYS.IndexedGame, places)})`,
    );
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

/**
 * @returns The rows that take some games out of the index and put others in. The changes to a text
 * or an opening step are added up first, so that each is written once.
 */
export function rowsToReplace(removed: readonly GameRow[], added: readonly GameRow[]): BulkRow[] {
  const texts = new Map<string, TextRow>();
  const steps = new Map<string, StepRow>();
  for (const game of removed) {
    countTexts(texts, game, -1);
    countSteps(steps, game, -1);
  }
  for (const game of added) {
    countTexts(texts, game, 1);
    countSteps(steps, game, 1);
  }
  return [
    ...removed.map(deleteGame),
    ...added.map(insertGame),
    ...[...texts.values()].flatMap(changeText),
    ...[...steps.values()].flatMap(changeStep),
  ];
}

function countTexts(sums: Map<string, TextRow>, game: GameRow, change: 1 | -1): void {
  for (const [field, columns] of Object.entries(TEXT_FIELDS)) {
    for (const hash of columns.flatMap((column) => game[column] ?? [])) {
      const key = `${field} ${hash}`;
      // A game that is removed brings no text, and needs none: its texts are stored already.
      const text = game.texts?.get(hash) ?? "";
      sums.set(key, { field, hash, text, games: (sums.get(key)?.games ?? 0) + change });
    }
  }
}

function countSteps(sums: Map<string, StepRow>, game: GameRow, change: 1 | -1): void {
  const { audience, kind, line: wholeLine, outcome } = game;
  if (typeof wholeLine !== "string") return;
  const visits = OPENINGS.get(kind)?.visitsOf(movesOf(wholeLine)) ?? [];
  for (const [ply, { hash, move }] of visits.entries()) {
    // A position at an odd ply is kept in the row of the next, if there is one. That halves the rows.
    if (ply % 2 === 1 && ply + 1 < visits.length) continue;
    const line = wholeLine.slice(0, ply);
    const key = `${audience} ${kind} ${line} ${move}`;
    const { games = 0, firstWins = 0, secondWins = 0, draws = 0 } = sums.get(key) ?? {};
    sums.set(key, {
      audience,
      position: hash,
      line,
      move,
      previous: visits[ply - 1]?.hash,
      previousMove: visits[ply - 1]?.move,
      games: games + change,
      firstWins: firstWins + (outcome === 0 ? change : 0),
      secondWins: secondWins + (outcome === 1 ? change : 0),
      draws: draws + (outcome === DRAW ? change : 0),
    });
  }
}
