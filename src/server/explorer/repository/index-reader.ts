// Reads the index. Every query looks at a bounded number of rows, since SQLite runs it with the event loop stopped.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../../../engine/games.ts";
import type { IndexFilters } from "../../games/index.ts";
import type { Database } from "../../platform/database/database.ts";
import type { OpeningStep } from "../../platform/database/generated/sqlite/client.ts";
import { bigint, integer } from "../../platform/database/parameters.ts";
import { type Days, TEXT_FIELDS, yearsOf } from "../indexed-game.ts";
import type { Period } from "../periods.ts";
import type { Target } from "../positions.ts";
import { HASH_RANGE, hashOf, wordsOf } from "../texts.ts";

/** A search reads up to this many games from the index of each filter. */
const SAMPLE_SIZE = 4000;
/** How many games one query walks past. */
export const GAMES_PER_STRETCH = 4000;
/** A search looks up the games of this many names or events at most. If more match, it walks instead. */
const MOST_TEXTS = 1000;
const TEXTS_PER_SCAN = 20_000;
/** Sorts after every character of an id or a line. */
const AFTER_ALL = "~";
const KINDS = GAME_KINDS.map(({ kind }) => kind);

const ORDERS = {
  newest: { start: AFTER_ALL, end: "", ahead: raw("<"), direction: raw("DESC"), first: raw("max") },
  oldest: { start: "", end: AFTER_ALL, ahead: raw(">"), direction: raw("ASC"), first: raw("min") },
};

/** The games that are wanted, and in which order. `period` and `targets` stand for the dates and the moves. */
interface IndexQuery extends Omit<IndexFilters, "since" | "until" | "timeZone" | "moves"> {
  readonly order: keyof typeof ORDERS;
  readonly kind?: string | undefined;
  readonly period?: Period | undefined;
  readonly targets?: readonly Target[] | undefined;
  /** Only games that the explorer counts. */
  readonly isCounted?: boolean;
}

/** Some games that pass one filter, in no order. */
export interface Sample {
  readonly test: Sql;
  readonly ids: string[];
  /** Whether no other game passes it. */
  readonly isWhole: boolean;
}

/** The games from the id `first` through `last`, or to the end if that is null. */
type Stretch = { readonly first: string; readonly last: string | null };

/** How the counted games that played one move at a position ended. */
export type MoveCounts = Pick<OpeningStep, "move" | "firstWins" | "secondWins" | "draws">;

/** Waits until the index is up to date, and reads a player's games in it, or for null the public ones. */
export type OpenIndex = (playerId: string | null, query: IndexQuery) => Promise<IndexReader>;

/** The queries of one search, or of one request to the explorer. */
export class IndexReader {
  readonly #inAudience: Sql;
  /** Each filter as a test of a row of `IndexedGame` that is named `game`. The quickest come first. */
  readonly #tests: Sql[] = [];
  /** One for each filter that has an index of its own. */
  readonly #samplers: (() => Promise<Sample>)[] = [];

  constructor(
    private readonly database: Database,
    audience: number,
    private readonly query: IndexQuery,
  ) {
    const { isCounted, imported, rated, seatedId, period, targets, kind } = query;
    this.#inAudience = sql`"audience" = ${integer(audience)}`;
    if (isCounted) this.#tests.push(sql`game."outcome" IS NOT NULL`);
    if (imported !== undefined) {
      const test = sql`game."imported" = ${integer(Number(imported))}`;
      const sources = KINDS.map((each) => this.#passing(sql`${test} AND game."kind" = ${each}`));
      this.#require(test, sources);
    }
    if (rated === true) this.#require(sql`game."rated" = 1`);
    if (rated === false) this.#tests.push(sql`game."rated" IS NULL`);
    if (seatedId !== undefined) {
      const hash = hashOf(seatedId);
      const test = sql`${bigint(hash)} IN (game."firstPlayer", game."secondPlayer")`;
      this.#require(test, this.#withHashes([String(hash)], ["firstPlayer", "secondPlayer"]));
    }
    if (period) {
      const test = isInPeriod(period);
      this.#require(test, [sql`${this.#passing(test)} ORDER BY "day"`]);
    }
    // A position implies its kind.
    if (targets) this.#requirePosition(targets);
    else if (kind !== undefined) this.#tests.push(sql`game."kind" = ${kind}`);
    if (query.event !== undefined) this.#requireWords("event", wordsOf(query.event));
    if (query.name !== undefined) this.#requireWords("name", wordsOf(query.name));
  }

  /** @returns The counts of each move that was played at the position, by whatever moves it was reached. */
  movesAt(target: Target): Promise<MoveCounts[]> {
    const sum = (name: string): Sql => raw(`CAST(sum("${name}") AS INTEGER) AS "${name}"`);
    return this.database.select(
      sql`SELECT "move", ${sum("firstWins")}, ${sum("secondWins")}, ${sum("draws")}
        FROM ${this.#stepsAt(target)} GROUP BY "move"`,
    );
  }

  /** @returns A sample of the filter that the fewest games pass, among those that have an index. */
  async smallestSample(): Promise<Sample | undefined> {
    const samples: Sample[] = [];
    for (const read of this.#samplers) samples.push(await read());
    samples.sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || a.ids.length - b.ids.length);
    return samples[0];
  }

  /**
   * @param sample - Where the games come from. Its own filter is not checked again.
   * @returns Those of the games that pass, in the order given.
   */
  async passingAmong(ids: string[], sample?: Sample): Promise<string[]> {
    const tests = this.#tests.filter((test) => test !== sample?.test);
    if (tests.length === 0) return ids;
    const query = sql`SELECT "id" FROM ${this.database.tableOfIds(ids)} WHERE (
      SELECT ${allOf(tests)} FROM "IndexedGame" AS game WHERE ${this.#inAudience} AND "gameId" = given."id")`;
    const passing = new Set(await this.#values(query, "id"));
    return ids.filter((id) => passing.has(id));
  }

  /**
   * Skips to the next game whose kind, origin and year could pass, however far away it is.
   * @returns The stretch that begins there; null if there is no such game.
   */
  async nextStretch(after: string | undefined): Promise<Stretch | null> {
    const { start, ahead, direction, first } = ORDERS[this.query.order];
    const columns = { kind: "text", imported: "integer", year: "integer" } as const;
    // Comparing the year together with the id keeps PostgreSQL from walking the primary key instead.
    const [head] = await this.database.select<{ id: string | null }>(
      sql`SELECT ${first}((
        SELECT "gameId" FROM "IndexedGame"
        WHERE ${this.#inAudience} AND "kind" = given."kind" AND "imported" = given."imported"
          AND ("year", "gameId") ${ahead} (given."year", ${after ?? start}) AND given."year" ${ahead}= "year"
        ORDER BY "year" ${direction}, "gameId" ${direction} LIMIT 1
      )) AS "id" FROM ${this.database.tableOf(columns, groupsFor(this.query))}`,
    );
    if (!head?.id) return null;
    const [last = null] = await this.#values(
      sql`${this.#passing(sql`"gameId" ${ahead}= ${head.id}`)}
        ORDER BY "gameId" ${direction} LIMIT 1 OFFSET ${integer(GAMES_PER_STRETCH - 1)}`,
    );
    return { first: head.id, last };
  }

  /** @returns The first `limit` games of the stretch that pass, in order. */
  async passingIn({ first, last }: Stretch, limit: number): Promise<string[]> {
    const { end, ahead, direction } = ORDERS[this.query.order];
    const isInStretch = sql`"gameId" ${ahead}= ${first} AND ${last ?? end} ${ahead}= "gameId"`;
    // IS TRUE hides the filters from the planner, which might otherwise read a whole index of one of them.
    const passing = this.#passing(sql`${isInStretch} AND (${allOf(this.#tests)}) IS TRUE`);
    const query = sql`${passing} ORDER BY "gameId" ${direction} LIMIT ${integer(limit)}`;
    return this.inOrder(await this.#values(query));
  }

  /** @returns The ids in the order of the search. They sort by age. */
  inOrder(ids: readonly string[]): string[] {
    return this.query.order === "oldest" ? ids.toSorted() : ids.toSorted().reverse();
  }

  /** @param sources - Queries that together find the games that pass the test, each through an index. */
  #require(test: Sql, sources = [this.#passing(test)]): void {
    this.#tests.push(test);
    this.#samplers.push(() => this.#sample(test, sources));
  }

  /** The games that begin with one line are one range of an index. */
  #requirePosition(targets: readonly Target[]): void {
    const tests: Sql[] = [];
    const sources: Sql[] = [];
    for (const target of targets) {
      const ply = integer(target.ply);
      const lines = sql`(SELECT DISTINCT "line" FROM ${this.#stepsAt(target)} WHERE length("line") = ${ply})`;
      const begins = sql`found."line" >= step."line" AND found."line" < step."line" || ${AFTER_ALL}`;
      tests.push(sql`game."kind" = ${target.kind} AND substr(game."line", 1, ${ply}) IN ${lines}`);
      sources.push(
        this.#foundFor(sql`${lines} AS step`, sql`"kind" = ${target.kind} AND ${begins}`),
      );
    }
    this.#require(anyOf(tests), sources);
  }

  /** A search without any word finds nothing. */
  #requireWords(field: keyof typeof TEXT_FIELDS, words: readonly string[]): void {
    const likes = words.map((word) => sql`"text" LIKE ${`%${word}%`}`);
    const hasWords = words.length > 0 ? allOf(likes) : sql`false`;
    const columns = TEXT_FIELDS[field];
    const hasText = (column: string): Sql =>
      sql`(SELECT true FROM "SearchText" WHERE "field" = ${field} AND "hash" = game.${raw(`"${column}"`)} AND ${hasWords})`;
    const test = anyOf(columns.map(hasText));
    this.#tests.push(test);
    this.#samplers.push(async () => {
      const hashes = await this.#textsPassing(field, hasWords);
      return this.#sample(test, this.#withHashes(hashes, columns), hashes.length < MOST_TEXTS);
    });
  }

  async #sample(test: Sql, sources: readonly Sql[], areAllSources = true): Promise<Sample> {
    const query = sql`${join(sources, " UNION ALL ")} LIMIT ${integer(SAMPLE_SIZE)}`;
    const ids = await this.#values(query);
    return { test, ids, isWhole: areAllSources && ids.length < SAMPLE_SIZE };
  }

  /** @returns The hashes of up to `MOST_TEXTS` rows of `SearchText` that pass the test. */
  async #textsPassing(field: string, test: Sql): Promise<string[]> {
    const found: string[] = [];
    for (let from = 0; from < HASH_RANGE && found.length < MOST_TEXTS; ) {
      const rest = sql`SELECT "hash" FROM "SearchText" WHERE "field" = ${field} AND "hash" >= ${bigint(from)}`;
      const scanEnd = sql`${rest} ORDER BY "hash" LIMIT 1 OFFSET ${integer(TEXTS_PER_SCAN)}`;
      const [until = HASH_RANGE] = await this.#values(scanEnd, "hash");
      from = Number(until);
      const matching = sql`${rest} AND "hash" < ${bigint(from)} AND ${test}`;
      const room = integer(MOST_TEXTS - found.length);
      found.push(...(await this.#values(sql`${matching} LIMIT ${room}`, "hash")));
    }
    return found;
  }

  #passing(test: Sql): Sql {
    return sql`SELECT "gameId" FROM "IndexedGame" AS game WHERE ${this.#inAudience} AND ${test}`;
  }

  /** @returns A query that looks up, for each row of `keys`, the games that pass the test. */
  #foundFor(keys: Sql, test: Sql): Sql {
    const games = this.database.lookUp(sql`"IndexedGame"`, sql`${this.#inAudience} AND ${test}`);
    return sql`SELECT "gameId" FROM ${keys} ${games}`;
  }

  /** @returns For each column, a query for the games that have one of the hashes there. */
  #withHashes(hashes: readonly string[], columns: readonly string[]): Sql[] {
    const given = this.database.tableOfIds(hashes);
    return columns.map((name) =>
      this.#foundFor(given, raw(`"${name}" = CAST(given."id" AS BIGINT)`)),
    );
  }

  /** @returns The games at a position as a table, `step`: their counts by the `line` to it and the `move` from it. */
  #stepsAt({ hash, keptWith }: Target): Sql {
    const isOwnRow = sql`"position" = ${bigint(hash)}`;
    return sql`(SELECT "firstWins", "secondWins", "draws",
        CASE WHEN ${isOwnRow} THEN "line" ELSE substr("line", 1, length("line") - 1) END AS "line",
        CASE WHEN ${isOwnRow} THEN "move" ELSE "previousMove" END AS "move"
      FROM "OpeningStep" WHERE ${this.#inAudience} AND "position" IN (${join([hash, ...keptWith].map(bigint))})
        AND ${bigint(hash)} IN ("position", "previous")) AS step`;
  }

  /** Prisma is slow for each row that it returns, so the column is fetched as one text. Its order is lost. */
  async #values(query: Sql, column = "gameId"): Promise<string[]> {
    const [row] = await this.database.select<{ found: string | null }>(
      sql`SELECT string_agg(CAST(${raw(`"${column}"`)} AS TEXT), ',') AS "found" FROM (${query}) AS found`,
    );
    return row?.found?.split(",") ?? [];
  }
}

const allOf = (tests: readonly Sql[]): Sql => join([sql`true`, ...tests], " AND ");
const anyOf = (tests: readonly Sql[]): Sql => sql`(${join(tests, " OR ")})`;

function isInPeriod({ exactly, ...days }: Period): Sql {
  const isIn = ({ first, last }: Days): Sql =>
    sql`game."day" BETWEEN ${integer(first)} AND ${integer(last)}`;
  if (!exactly) return isIn(days);
  const { from, before } = exactly.ids;
  return sql`${isIn(days)} AND CASE WHEN game."imported" = 1 THEN ${isIn(exactly.days)}
    ELSE game."gameId" >= ${from} AND game."gameId" < ${before} END`;
}

/** @returns Each combination of a kind, an origin and a year that a game which passes can have. */
function groupsFor(query: IndexQuery): { kind: string; imported: number; year: number }[] {
  const kinds = query.targets?.map(({ kind }) => kind) ?? (query.kind ? [query.kind] : KINDS);
  const origins = query.imported === undefined ? [0, 1] : [Number(query.imported)];
  const years = yearsOf(query.period);
  return kinds.flatMap((kind) =>
    origins.flatMap((imported) => years.map((year) => ({ kind, imported, year }))),
  );
}
