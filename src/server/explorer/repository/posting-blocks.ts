// Postings as the leaves of a B-tree: a row each would take five times the disk on PostgreSQL.
// A block's key is that of its last posting, so a posting belongs in the first block whose key is not below its own.

import { empty, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import {
  type BulkRow,
  bulkInsert,
  bulkStatement,
  type RowOf,
  replacing,
} from "../../platform/database/bulk-rows.ts";
import type { Database } from "../../platform/database/database.ts";
import type { PostingChange, PostingList } from "../index-changes.ts";
import { merged, type Posting, readBlock, toBlocks } from "../posting-block.ts";
import { AFTER_ALL } from "../terms.ts";

/** The key of an audience's last block, which takes all that follows the others. */
const LAST_KEY = AFTER_ALL;
const KEY_RADIX = 32;
const HIGH_DIGITS = 6;
const LOW_DIGITS = 5;
const LOW_RANGE = KEY_RADIX ** LOW_DIGITS;
export const LAST_STAMP = Number.MAX_SAFE_INTEGER;

const IS_OF_AUDIENCE = sql`"audience" = given."audience"`;
const PLACE = { audience: "integer", key: "text" } as const;

const saveBlock = bulkInsert(
  1,
  "PostingBlock",
  { ...PLACE, body: "bytes" },
  replacing(["audience", "key"], ["body"]),
);

const deleteBlock = bulkStatement(
  2,
  PLACE,
  (given) => sql`DELETE FROM "PostingBlock" WHERE ("audience", "key") IN (SELECT * FROM ${given})`,
);

/** The part of a list to read. */
export interface BlockRange {
  readonly order: "newest" | "oldest";
  /** The first stamp of interest. */
  readonly from: number;
  /** The most blocks to read. All but one of them hold some of the list. */
  readonly blocks: number;
}

/** A list from its start, however long it is. */
export const WHOLE_LIST: BlockRange = { order: "oldest", from: 0, blocks: 2 ** 31 - 1 };

/** Some of a list, in the order that was asked for. */
export interface ListPart {
  readonly postings: readonly Posting[];
  /** Whether more may follow. */
  readonly isCut: boolean;
}

/** Reads and rewrites blocks. Only the indexer writes, so what it has read stays true until it commits. */
export class PostingBlocks {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** @returns That range of each list. */
  async read(
    lists: readonly PostingList[],
    { order, from, blocks }: BlockRange,
  ): Promise<ListPart[]> {
    if (lists.length === 0) return [];
    const isBackward = order === "newest";
    const [first, last] = isBackward ? [0, from] : [from, LAST_STAMP];
    const table = this.#database.tableOf(
      { ...PLACE, firstKey: "text", place: "text" },
      lists.map(({ audience, term }, place) => ({
        audience,
        key: keyOf({ term, stamp: last }),
        firstKey: keyOf({ term, stamp: first }),
        place: String(place),
      })),
    );
    // Prisma's cost is by the row, so all come back as one text: for each list, its place and its blocks.
    const [row] = await this.#database.select<{ found: string | null }>(
      sql`SELECT string_agg("place" || (
        SELECT string_agg(',' || ${this.#database.hexOf(sql`"body"`)}, '') FROM (
          SELECT "body" FROM "PostingBlock"
          WHERE ${IS_OF_AUDIENCE} AND "key" >= "firstKey" AND "key" <= ${coveringKey()}
          ORDER BY "key" ${isBackward ? raw("DESC") : empty} LIMIT CAST(${blocks} AS INTEGER)
        ) AS part), ';') AS "found" FROM ${table}`,
    );
    const parts = lists.map((): ListPart => ({ postings: [], isCut: false }));
    for (const found of row?.found?.split(";") ?? []) {
      const [place, ...bodies] = found.split(",");
      const { term } = lists[Number(place)] as PostingList;
      const postings: Posting[] = [];
      for (const hex of bodies)
        for (const posting of readBlock(Buffer.from(hex, "hex"), term))
          if (first <= posting.stamp && posting.stamp <= last) postings.push(posting);
      postings.sort((a, b) => a.stamp - b.stamp);
      if (isBackward) postings.reverse();
      parts[Number(place)] = { postings, isCut: bodies.length === blocks };
    }
    return parts;
  }

  /**
   * @param changes - In order, by audience first.
   * @returns The rows that store them, and those of the changes whose block had nothing of their list before, or has nothing after.
   */
  async rewrite(
    changes: readonly PostingChange[],
  ): Promise<{ rows: BulkRow[]; lone: PostingChange[] }> {
    const keys = changes.map(keyOf);
    const stored = await this.#blocksFor(
      changes.map(({ audience }, index) => ({ audience, key: keys[index] as string })),
    );
    const rows: BulkRow[] = [];
    const lone: PostingChange[] = [];
    for (let start = 0, end = 0, next = 0; start < changes.length; start = end) {
      const { audience } = changes[start] as PostingChange;
      const block = stored[next]?.audience === audience ? stored[next++] : undefined;
      const key = block?.key ?? LAST_KEY;
      while (changes[end]?.audience === audience && (keys[end] as string) <= key) end++;

      const own = changes.slice(start, end);
      const before = block ? readBlock(block.body) : [];
      const after = merged(before, own);
      for (const change of own)
        if (!(change.games > 0 ? before : after).some(({ term }) => term === change.term))
          lone.push(change);
      rows.push(...rowsReplacing(audience, key, after));
    }
    return { rows, lone };
  }

  #blocksFor(
    places: readonly RowOf<typeof PLACE>[],
  ): Promise<{ audience: number; key: string; body: Uint8Array }[]> {
    if (places.length === 0) return Promise.resolve([]);
    return this.#database.select(
      sql`SELECT "audience", "key", "body" FROM "PostingBlock" WHERE ("audience", "key") IN (
        SELECT "audience", ${coveringKey()} FROM ${this.#database.tableOf(PLACE, places)}
      ) ORDER BY "audience", "key"`,
    );
  }
}

/** The key of the block that a given row's key belongs in. */
function coveringKey(): Sql {
  return sql`(SELECT min("key") FROM "PostingBlock" WHERE ${IS_OF_AUDIENCE} AND "key" >= given."key")`;
}

function keyOf({ term, stamp }: Pick<Posting, "term" | "stamp">): string {
  return digitsOf(term) + digitsOf(stamp);
}

/** V8 spells a small integer many times faster than a large one, so this takes the number in two parts. */
function digitsOf(number: number): string {
  const high = Math.floor(number / LOW_RANGE);
  const spell = (part: number, digits: number): string =>
    (part | 0).toString(KEY_RADIX).padStart(digits, "0");
  return spell(high, HIGH_DIGITS) + spell(number - high * LOW_RANGE, LOW_DIGITS);
}

function rowsReplacing(audience: number, oldKey: string, postings: readonly Posting[]): BulkRow[] {
  const blocks = toBlocks(postings);
  const saved = blocks.flatMap(({ body, last }, index) => {
    const key = oldKey === LAST_KEY && index === blocks.length - 1 ? LAST_KEY : last && keyOf(last);
    return key === undefined ? [] : { key, body };
  });
  const rows = saved.map((block) => saveBlock({ audience, ...block }));
  return saved.some(({ key }) => key === oldKey)
    ? rows
    : [...rows, deleteBlock({ audience, key: oldKey })];
}
