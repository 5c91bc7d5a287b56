// The inverted index. A game has dozens of postings, so all of its SQL is hand-written.

import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { type BulkRow, bulkInsert, bulkStatement } from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import {
  type IndexChanges,
  listKeyOf,
  type PostingChange,
  type PostingList,
  type TextList,
} from "../index-changes.ts";
import { byPosting, merged, type Posting } from "../posting-block.ts";
import { type KeyRange, keysOf } from "../terms.ts";
import { type BlockRange, PostingBlocks, WHOLE_LIST } from "./posting-blocks.ts";

/** A position with this many games gets a tally when it is next looked at. Until then its postings are counted. */
const GAMES_TO_TALLY = 64;

/** A block that has split holds at least about this many postings. */
const POSTINGS_PER_BLOCK = 40;
/** One block may hold none of a list, and a reader must get past the stamp at which it begins. */
const FEWEST_BLOCKS = 3;

/** The part of a list to read. */
export interface StampRange extends Omit<BlockRange, "blocks"> {
  readonly limit: number;
}

const LIST = { audience: "integer", term: "bigint" } as const;
const TALLY = { ...LIST, continuation: "integer", games: "integer" } as const;
const KEY = { ...LIST, key: "text" } as const;
const HAS_TALLY = sql`(SELECT true FROM "PositionTally"
  WHERE "audience" = given."audience" AND "term" = given."term" LIMIT 1) IS NOT NULL`;

const addToTally = bulkStatement(
  3,
  TALLY,
  (given) => sql`INSERT INTO "PositionTally" ("audience", "term", "continuation", "games")
    SELECT * FROM ${given} WHERE ${HAS_TALLY}
    ON CONFLICT ("audience", "term", "continuation") DO UPDATE SET "games" = "PositionTally"."games" + excluded."games"`,
);

const dropEmptyTally = bulkStatement(
  4,
  { ...LIST, continuation: "integer" },
  (given) => sql`DELETE FROM "PositionTally" WHERE "games" = 0
    AND ("audience", "term", "continuation") IN (SELECT * FROM ${given})`,
);

const startTally = bulkStatement(
  5,
  TALLY,
  (given) => sql`INSERT INTO "PositionTally" ("audience", "term", "continuation", "games")
    SELECT "audience", "term", "continuation", sum("games") FROM ${given} GROUP BY 1, 2, 3`,
);

const addKey = bulkInsert(6, "TermKey", KEY, sql`ON CONFLICT DO NOTHING`);

const dropUnusedKey = bulkStatement(
  7,
  KEY,
  (given) =>
    sql`DELETE FROM "TermKey" WHERE ("audience", "term", "key") IN (SELECT * FROM ${given})`,
);

/** Which games have which terms, and how those that passed through a position went on. */
export class PostingRepository {
  readonly #database: Database;
  readonly #blocks: PostingBlocks;

  constructor(database: Database) {
    this.#database = database;
    this.#blocks = new PostingBlocks(database);
  }

  /** @returns The rows that store the changes in the index as it now is. */
  async rowsFor(changes: IndexChanges): Promise<BulkRow[]> {
    const { postings, tallies } = changes.sums();
    const { rows, lone } = await this.#blocks.rewrite(postings);
    for (const { audience, term, continuation, games } of tallies) {
      rows.push(addToTally({ audience, term, continuation, games }));
      if (games < 0) rows.push(dropEmptyTally({ audience, term, continuation }));
    }
    return rows.concat(
      await this.#newTallies(changes.toTally, postings),
      await this.#keyRows(changes, lone, postings),
    );
  }

  /** @returns How many of the games at a position have each continuation, which may come more than once. */
  async tally(list: PostingList): Promise<readonly Pick<Posting, "continuation" | "games">[]> {
    const kept = await this.#database.select<{ continuation: number; games: number }>(
      sql`SELECT "continuation", "games" FROM "PositionTally"
        WHERE "audience" = ${list.audience} AND "term" = CAST(${String(list.term)} AS BIGINT)`,
    );
    return kept.length > 0
      ? kept
      : ((await this.#blocks.read([list], WHOLE_LIST))[0]?.postings ?? []);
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
    const { order, limit } = range;
    const blocks =
      FEWEST_BLOCKS + Math.floor(limit / POSTINGS_PER_BLOCK / Math.max(terms.length, 1));
    const parts = await this.#blocks.read(
      terms.map((term) => ({ audience, term })),
      { ...range, blocks },
    );
    const compare = (a: number, b: number): number => (order === "newest" ? b - a : a - b);
    // Past the end of a list that was cut, the others no longer tell which games come next.
    const [end] = parts
      .flatMap(({ postings, isCut }) => (isCut && postings.at(-1)?.stamp) || [])
      .sort(compare);
    const found = new Set<number>();
    for (const { postings } of parts)
      for (const { stamp } of postings) if (compare(stamp, end ?? stamp) <= 0) found.add(stamp);
    const stamps = [...found].sort(compare);
    return { stamps: stamps.slice(0, limit), hasMore: end !== undefined || stamps.length >= limit };
  }

  async #newTallies(
    positions: readonly PostingList[],
    changes: readonly PostingChange[],
  ): Promise<BulkRow[]> {
    if (positions.length === 0) return [];
    const table = this.#database.tableOf(
      { ...LIST, place: "text" },
      positions.map((list, place) => ({ ...list, place: String(place) })),
    );
    const places = await this.#numbers(
      sql`SELECT string_agg("place", ',') AS "numbers" FROM ${table} WHERE NOT (${HAS_TALLY})`,
    );
    const lists = places.map((place) => positions[place] as PostingList);
    return (await this.#afterChanges(lists, changes, WHOLE_LIST)).flatMap((postings, index) => {
      const { audience, term } = lists[index] as PostingList;
      if (postings.length < GAMES_TO_TALLY) return [];
      return postings.map(({ continuation, games }) =>
        startTally({ audience, term, continuation, games }),
      );
    });
  }

  /**
   * A text has keys while its list has games. A list that is in a block both before and after keeps them.
   * @param lone - The other changes.
   */
  async #keyRows(
    { gaining, losing }: IndexChanges,
    lone: readonly PostingChange[],
    changes: readonly PostingChange[],
  ): Promise<BulkRow[]> {
    const listKeys = [...new Set(lone.map(listKeyOf))];
    const shrinking = listKeys.flatMap((key) => (gaining.has(key) ? [] : (losing.get(key) ?? [])));
    const blocks = FEWEST_BLOCKS + new Set(changes.map(({ stamp }) => stamp)).size;
    const left = await this.#afterChanges(shrinking, changes, { ...WHOLE_LIST, blocks });
    const rowsOf = (rowOf: typeof addKey, lists: readonly TextList[]): BulkRow[] =>
      lists.flatMap(({ audience, term, field, value }) =>
        keysOf(field, value).map((key) => rowOf({ audience, term, key })),
      );
    return [
      ...rowsOf(
        addKey,
        listKeys.flatMap((key) => gaining.get(key) ?? []),
      ),
      ...rowsOf(
        dropUnusedKey,
        shrinking.filter((_, index) => left[index]?.length === 0),
      ),
    ];
  }

  /** @returns That range of each list, as the changes will leave it. */
  async #afterChanges(
    lists: readonly PostingList[],
    changes: readonly PostingChange[],
    range: BlockRange,
  ): Promise<Posting[][]> {
    const terms = new Set(lists.map(({ term }) => term));
    const relevant = changes.filter(({ term }) => terms.has(term));
    return (await this.#blocks.read(lists, range)).map(({ postings }, index) => {
      const { audience, term } = lists[index] as PostingList;
      const own = relevant.filter((change) => change.term === term && change.audience === audience);
      return merged(postings.toSorted(byPosting), own);
    });
  }

  /** Prisma's cost is by the row, so many numbers come back as one text. */
  async #numbers(query: Sql): Promise<number[]> {
    const rows = await this.#database.select<{ numbers: string | null }>(query);
    return rows.flatMap(({ numbers }) => numbers?.split(",").map(Number) ?? []);
  }
}
