// Reads the index. Every query looks at a bounded number of rows, since SQLite runs it with the event loop stopped.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../../../engine/games.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Criterion } from "../criteria.ts";
import { NO_YEAR, TEXT_FIELDS, YEARS, yearOf } from "../indexed-game.ts";
import type { Target } from "../positions.ts";
import { HASH_RANGE } from "../texts.ts";
import { bigint, hasWords, integer, linesTo, passesAll, stepsAt } from "./conditions.ts";

/** Sorts after every character of an id or a line. */
const AFTER_ALL = "~";
/** Words that are in more texts than this are in many games, which a walk soon finds. */
const MOST_TEXTS = 1000;
const TEXTS_PER_SCAN = 20_000;

const PLAYER_FIELDS = ["firstPlayer", "secondPlayer"];

const ORDERS = {
  newest: { start: AFTER_ALL, end: "", ahead: raw("<"), direction: raw("DESC"), first: raw("max") },
  oldest: { start: "", end: AFTER_ALL, ahead: raw(">"), direction: raw("ASC"), first: raw("min") },
};

/** The games that are wanted, and in which order. */
export interface IndexQuery {
  readonly audience: number;
  readonly criteria: readonly Criterion[];
  readonly order: keyof typeof ORDERS;
}

/** Games that pass one criterion, in no order. */
export interface Sample {
  readonly criterion: Criterion;
  readonly ids: string[];
  /** Whether no other game passes it. */
  readonly isWhole: boolean;
}

/** The games from one id through another, in a query's order. */
export interface Stretch {
  readonly first: string;
  /** Null if it runs to the end. */
  readonly last: string | null;
}

/** How the counted games that played one move at a position ended. */
export interface MoveCounts {
  readonly move: number;
  readonly firstWins: number;
  readonly secondWins: number;
  readonly draws: number;
}

/** Answers searches and the explorer. */
export class IndexReader {
  constructor(private readonly database: Database) {}

  /** @returns The counts of each move that was played at the position, by whatever moves it was reached. */
  movesAt(audience: number, target: Target): Promise<MoveCounts[]> {
    const sum = (name: string): Sql => raw(`CAST(sum("${name}") AS INTEGER) AS "${name}"`);
    return this.database.select(
      sql`SELECT "move", ${sum("firstWins")}, ${sum("secondWins")}, ${sum("draws")}
        FROM ${stepsAt(audience, target)} GROUP BY "move"`,
    );
  }

  /** @returns Up to `most` games that pass the criterion, read from its own index; null if it has none. */
  async sample(audience: number, criterion: Criterion, most: number): Promise<Sample | null> {
    const inAudience = sql`"audience" = ${integer(audience)}`;
    const passing = (...criteria: Criterion[]): Sql =>
      sql`SELECT "gameId" FROM "IndexedGame" AS game WHERE ${inAudience} AND ${passesAll(audience, criteria)}`;
    const foundFor = (keys: Sql, test: Sql): Sql =>
      sql`SELECT "gameId" FROM ${keys} ${this.database.lookUp(sql`"IndexedGame"`, sql`${inAudience} AND ${test}`)}`;
    const withHashIn = (given: Sql, column: string): Sql =>
      foundFor(given, sql`${raw(`"${column}"`)} = CAST(given."id" AS BIGINT)`);
    const read = async (sources: readonly Sql[], isWhole = true): Promise<Sample> => {
      const ids = await this.#values(sql`${join(sources, " UNION ALL ")} LIMIT ${integer(most)}`);
      return { criterion, ids, isWhole: isWhole && ids.length < most };
    };
    switch (criterion.type) {
      case "period":
        return read([sql`${passing(criterion)} ORDER BY "day"`]);
      case "origin":
        return read(GAME_KINDS.map(({ kind }) => passing(criterion, { type: "kind", kind })));
      case "rated":
        return criterion.isRated ? read([passing(criterion)]) : null;
      case "player": {
        const given = this.database.tableOfIds([String(criterion.hash)]);
        return read(PLAYER_FIELDS.map((column) => withHashIn(given, column)));
      }
      case "position":
        return read(
          criterion.targets.map((target) =>
            foundFor(
              sql`(${linesTo(audience, target)}) AS step`,
              sql`"kind" = ${target.kind} AND found."line" >= step."line" AND found."line" < step."line" || ${AFTER_ALL}`,
            ),
          ),
        );
      case "text": {
        const hashes = await this.#textsWith(criterion.field, criterion.words);
        const given = this.database.tableOfIds(hashes);
        const sources = TEXT_FIELDS[criterion.field].map((column) => withHashIn(given, column));
        return read(sources, hashes.length < MOST_TEXTS);
      }
      default:
        return null;
    }
  }

  /** @returns Those of the games that pass, in the order given. */
  async passingAmong({ audience, criteria }: IndexQuery, ids: string[]): Promise<string[]> {
    if (criteria.length === 0) return ids;
    const passing = new Set(
      await this.#values(
        sql`SELECT "id" FROM ${this.database.tableOfIds(ids)} WHERE (
          SELECT ${passesAll(audience, criteria)} FROM "IndexedGame" AS game
          WHERE "audience" = ${integer(audience)} AND "gameId" = given."id")`,
        "id",
      ),
    );
    return ids.filter((id) => passing.has(id));
  }

  /**
   * Skips to the next game whose kind, origin and year could pass, however far away it is.
   * @returns The stretch of that many games which begins there; null if there is no such game.
   */
  async nextStretch(
    { audience, criteria, order }: IndexQuery,
    after: string | undefined,
    games: number,
  ): Promise<Stretch | null> {
    const { start, ahead, direction, first } = ORDERS[order];
    const shelves = this.database.tableOf(
      { kind: "text", imported: "integer", year: "integer" },
      shelvesFor(criteria),
    );
    // Comparing the year together with the id keeps PostgreSQL from walking the primary key instead.
    const [head] = await this.database.select<{ id: string | null }>(
      sql`SELECT ${first}((
        SELECT "gameId" FROM "IndexedGame"
        WHERE "audience" = ${integer(audience)} AND "kind" = given."kind" AND "imported" = given."imported"
          AND ("year", "gameId") ${ahead} (given."year", ${after ?? start}) AND given."year" ${ahead}= "year"
        ORDER BY "year" ${direction}, "gameId" ${direction} LIMIT 1
      )) AS "id" FROM ${shelves}`,
    );
    if (!head?.id) return null;
    const [last = null] = await this.#values(
      sql`SELECT "gameId" FROM "IndexedGame" WHERE "audience" = ${integer(audience)} AND "gameId" ${ahead}= ${head.id}
        ORDER BY "gameId" ${direction} LIMIT 1 OFFSET ${integer(games - 1)}`,
    );
    return { first: head.id, last };
  }

  /** @returns The first `limit` games of the stretch that pass, in order. */
  async passingIn(query: IndexQuery, { first, last }: Stretch, limit: number): Promise<string[]> {
    const { audience, criteria, order } = query;
    const { end, ahead, direction } = ORDERS[order];
    // IS TRUE hides the criteria from the planner, which might else read a whole index of one of them.
    const ids = await this.#values(
      sql`SELECT "gameId" FROM "IndexedGame" AS game WHERE "audience" = ${integer(audience)}
          AND "gameId" ${ahead}= ${first} AND ${last ?? end} ${ahead}= "gameId"
          AND (${passesAll(audience, criteria)}) IS TRUE
        ORDER BY "gameId" ${direction} LIMIT ${integer(limit)}`,
    );
    return inOrder(ids, order);
  }

  /** @returns The hashes of the texts that have all the words, up to `MOST_TEXTS`. */
  async #textsWith(field: string, words: readonly string[]): Promise<string[]> {
    const found: string[] = [];
    for (let from = 0; from < HASH_RANGE && found.length < MOST_TEXTS; ) {
      const rest = sql`SELECT "hash" FROM "SearchText" WHERE "field" = ${field} AND "hash" >= ${bigint(from)}`;
      const [until = HASH_RANGE] = await this.#values(
        sql`${rest} ORDER BY "hash" LIMIT 1 OFFSET ${integer(TEXTS_PER_SCAN)}`,
        "hash",
      );
      from = Number(until);
      const matching = sql`${rest} AND "hash" < ${bigint(from)} AND ${hasWords(words)}`;
      const room = integer(MOST_TEXTS - found.length);
      found.push(...(await this.#values(sql`${matching} LIMIT ${room}`, "hash")));
    }
    return found;
  }

  /** Prisma's cost is by the row, so the values of a column come back as one text, in no order. */
  async #values(query: Sql, column = "gameId"): Promise<string[]> {
    const [row] = await this.database.select<{ found: string | null }>(
      sql`SELECT string_agg(CAST(${raw(`"${column}"`)} AS TEXT), ',') AS "found" FROM (${query}) AS found`,
    );
    return row?.found?.split(",") ?? [];
  }
}

/** @returns The ids by age. */
export function inOrder(ids: readonly string[], order: IndexQuery["order"]): string[] {
  return order === "oldest" ? ids.toSorted() : ids.toSorted().reverse();
}

/** @returns Each combination of a kind, an origin and a year that a game which passes can have. */
function shelvesFor(
  criteria: readonly Criterion[],
): { kind: string; imported: number; year: number }[] {
  let kinds = GAME_KINDS.map(({ kind }) => kind);
  let origins = [0, 1];
  let years = [NO_YEAR, ...yearsBetween(YEARS.first, YEARS.last)];
  for (const each of criteria) {
    if (each.type === "kind") kinds = [each.kind];
    if (each.type === "position") kinds = each.targets.map(({ kind }) => kind);
    if (each.type === "origin") origins = [each.imported];
    if (each.type === "period") years = yearsBetween(yearOf(each.first), yearOf(each.last));
  }
  return kinds.flatMap((kind) =>
    origins.flatMap((imported) => years.map((year) => ({ kind, imported, year }))),
  );
}

function yearsBetween(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
