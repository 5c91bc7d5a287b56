// The inverted index. A game has dozens of rows here, so all of its SQL is hand-written.
import { empty, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import {
  type BulkRow,
  type BulkStatement,
  bulkStatement,
} from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { IndexChanges, PostingList, TextList } from "../index-changes.ts";
import { type KeyRange, keysOf } from "../terms.ts";

/** A position with this many games gets a tally when it is next looked at. Until then its postings are counted. */
const GAMES_TO_TALLY = 64;

/** The part of a list to read. */
export interface StampRange {
  readonly order: "newest" | "oldest";
  /** The first stamp of interest. */
  readonly from: number;
  readonly limit: number;
}

const integer = (place: number): Sql => raw(`CAST(value->>${place} AS INTEGER)`);
const bigint = (place: number): Sql => raw(`CAST(value->>${place} AS BIGINT)`);
/** Every row that is sent begins with its list. */
const LIST = sql`${integer(0)}, ${bigint(1)}`;
const IS_OF_LIST = sql`"audience" = ${integer(0)} AND "term" = ${bigint(1)}`;
const IS_EMPTY = sql`(SELECT true FROM "Posting" WHERE ${IS_OF_LIST} LIMIT 1) IS NULL`;
const HAS_TALLY = sql`(SELECT true FROM "PositionTally" WHERE ${IS_OF_LIST} LIMIT 1) IS NOT NULL`;

const ADD_POSTINGS = bulkStatement(
  1,
  (rows) => sql`INSERT INTO "Posting" ("audience", "term", "stamp", "continuation", "games")
    SELECT ${LIST}, ${bigint(2)}, ${integer(3)}, ${integer(4)} FROM ${rows} WHERE true
    ON CONFLICT ("audience", "term", "stamp", "continuation") DO UPDATE SET "games" = "Posting"."games" + excluded."games"`,
);

const DROP_EMPTY_POSTINGS = bulkStatement(
  2,
  (
    rows,
  ) => sql`DELETE FROM "Posting" WHERE "games" = 0 AND ("audience", "term", "stamp", "continuation")
    IN (SELECT ${LIST}, ${bigint(2)}, ${integer(3)} FROM ${rows})`,
);

const ADD_TO_TALLIES = bulkStatement(
  3,
  (rows) => sql`INSERT INTO "PositionTally" ("audience", "term", "continuation", "games")
    SELECT ${LIST}, ${integer(2)}, ${integer(3)} FROM ${rows} WHERE ${HAS_TALLY}
    ON CONFLICT ("audience", "term", "continuation") DO UPDATE SET "games" = "PositionTally"."games" + excluded."games"`,
);

const DROP_EMPTY_TALLIES = bulkStatement(
  4,
  (
    rows,
  ) => sql`DELETE FROM "PositionTally" WHERE "games" = 0 AND ("audience", "term", "continuation")
    IN (SELECT ${LIST}, ${integer(2)} FROM ${rows})`,
);

const START_TALLIES = bulkStatement(
  5,
  (rows) => sql`INSERT INTO "PositionTally" ("audience", "term", "continuation", "games")
    SELECT "audience", "term", "continuation", sum("games") FROM "Posting"
    WHERE ("audience", "term") IN (
      SELECT ${LIST} FROM ${rows} WHERE CASE WHEN ${HAS_TALLY} THEN false
        ELSE (SELECT true FROM "Posting" WHERE ${IS_OF_LIST} LIMIT 1 OFFSET ${raw(String(GAMES_TO_TALLY - 1))}) END
    ) GROUP BY "audience", "term", "continuation"`,
);

const ADD_KEYS = bulkStatement(
  6,
  (rows) => sql`INSERT INTO "TermKey" ("audience", "term", "key")
    SELECT ${LIST}, value->>2 FROM ${rows} WHERE true ON CONFLICT DO NOTHING`,
);

const DROP_UNUSED_KEYS = bulkStatement(
  7,
  (rows) => sql`DELETE FROM "TermKey" WHERE ("audience", "term", "key") IN (
    SELECT ${LIST}, value->>2 FROM ${rows} WHERE ${IS_EMPTY})`,
);

/** Which games have which terms, and how those that passed through a position went on. */
export class PostingRepository {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** @returns The rows that store the changes in the index as it now is. */
  async rowsFor(changes: IndexChanges): Promise<BulkRow[]> {
    const { gaining, losing, toTally } = changes;
    const unkeyed = await this.#emptyAmong([...gaining.values()]);
    const { postings, tallies } = changes.sums();
    const rows: BulkRow[] = [];
    for (const { audience, term, stamp, continuation, games } of postings) {
      rows.push([ADD_POSTINGS, [audience, term, stamp, continuation, games]]);
      if (games < 0) rows.push([DROP_EMPTY_POSTINGS, [audience, term, stamp, continuation]]);
    }
    for (const { audience, term, continuation, games } of tallies) {
      rows.push([ADD_TO_TALLIES, [audience, term, continuation, games]]);
      if (games < 0) rows.push([DROP_EMPTY_TALLIES, [audience, term, continuation]]);
    }
    for (const { audience, term } of toTally) rows.push([START_TALLIES, [audience, term]]);
    const keyRows = (statement: BulkStatement, lists: readonly TextList[]): BulkRow[] =>
      lists.flatMap(({ audience, term, field, value }) =>
        keysOf(field, value).map((key): BulkRow => [statement, [audience, term, key]]),
      );
    const mayEmpty = [...losing].flatMap(([key, list]) => (gaining.has(key) ? [] : list));
    return rows.concat(keyRows(ADD_KEYS, unkeyed), keyRows(DROP_UNUSED_KEYS, mayEmpty));
  }

  /** @returns How many of the games at a position have each continuation. */
  async tally(list: PostingList): Promise<{ continuation: number; games: number }[]> {
    const read = (table: string): Promise<{ continuation: number; games: number }[]> =>
      this.#database.select(
        sql`SELECT "continuation", CAST(sum("games") AS INTEGER) AS "games" FROM ${raw(`"${table}"`)}
          WHERE "audience" = ${list.audience} AND "term" = CAST(${String(list.term)} AS BIGINT)
          GROUP BY "continuation"`,
      );
    const kept = await read("PositionTally");
    return kept.length > 0 ? kept : read("Posting");
  }

  /** @returns The terms under those keys; null if there are more keys than `most`. */
  async termsUnder(
    audience: number,
    { from, to }: KeyRange,
    most: number,
  ): Promise<number[] | null> {
    const terms = await this.#numbers(
      sql`SELECT string_agg(CAST("term" AS TEXT), ',') AS "numbers" FROM (
        SELECT "term" FROM "TermKey" WHERE "audience" = ${audience} AND "key" >= ${from} AND "key" < ${to}
        ORDER BY "key" LIMIT CAST(${most + 1} AS INTEGER)) AS found`,
    );
    return terms.length > most ? null : [...new Set(terms)];
  }

  /** @returns The first stamps of the games that have any of the terms, in order and each once, and whether more may follow. */
  async stamps(
    audience: number,
    terms: readonly number[],
    range: StampRange,
  ): Promise<{ stamps: number[]; hasMore: boolean }> {
    const { order, from, limit } = range;
    const [onward, backward, direction] =
      order === "newest" ? [raw("<="), raw(">="), raw("DESC")] : [raw(">="), raw("<="), empty];
    const most = sql`CAST(${limit} AS INTEGER)`;
    const stampsOfList = (bound: Sql): Sql => sql`"stamp" FROM "Posting"
      WHERE ${IS_OF_LIST} AND "stamp" ${onward} CAST(${String(from)} AS BIGINT) ${bound} ORDER BY "stamp" ${direction}`;
    const tableOf = (some: readonly number[]): Sql =>
      this.#database.tableOf(some.map((term) => [audience, term]));

    let [wanted, bound] = [terms, empty];
    if (terms.length > limit) {
      // Only the lists that begin first can have any of the first stamps.
      const heads = await this.#database.select<{ term: string; head: string }>(
        sql`SELECT CAST("term" AS TEXT) AS "term", CAST("first" AS TEXT) AS "head" FROM (
          SELECT ${bigint(1)} AS "term", (SELECT ${stampsOfList(empty)} LIMIT 1) AS "first" FROM ${tableOf(terms)}
        ) AS heads WHERE "first" IS NOT NULL ORDER BY "first" ${direction} LIMIT ${most}`,
      );
      wanted = heads.map(({ term }) => Number(term));
      const last = heads[limit - 1]?.head;
      if (last) bound = sql`AND "stamp" ${backward} CAST(${last} AS BIGINT)`;
    }
    const found = await this.#numbers(
      sql`SELECT (SELECT string_agg(CAST("stamp" AS TEXT), ',') FROM (
        SELECT DISTINCT ${stampsOfList(bound)} LIMIT ${most}) AS head) AS "numbers" FROM ${tableOf(wanted)}`,
    );
    const stamps = [...new Set(found)].sort((a, b) => (order === "newest" ? b - a : a - b));
    return { stamps: stamps.slice(0, limit), hasMore: bound !== empty || stamps.length >= limit };
  }

  async #emptyAmong(lists: readonly TextList[]): Promise<TextList[]> {
    if (lists.length === 0) return [];
    const table = this.#database.tableOf(
      lists.map(({ audience, term }, place) => [audience, term, place]),
    );
    const places = await this.#numbers(
      sql`SELECT string_agg(value->>2, ',') AS "numbers" FROM ${table} WHERE ${IS_EMPTY}`,
    );
    return places.map((place) => lists[place] as TextList);
  }

  /** Prisma's cost is by the row, so many numbers come back as one text. */
  async #numbers(query: Sql): Promise<number[]> {
    const rows = await this.#database.select<{ numbers: string | null }>(query);
    return rows.flatMap(({ numbers }) => numbers?.split(",").map(Number) ?? []);
  }
}
