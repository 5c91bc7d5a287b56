import { empty, join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../../../engine/games.ts";
import { IS_BANNED_PLAYER } from "../../players/index.ts";
import type { Stage } from "../listings.ts";

/** The games of one audience at one stage. A list is made of several such ranges. */
export interface ListRange {
  readonly audience: string;
  readonly stage: Stage;
  /** Ranges of a lower section come first. Within a section, games are in order of age. */
  readonly section?: number;
  /** Only games that wait for the player who is the audience. */
  readonly isAwaited?: boolean;
  /** Only games that no banned player has created or joined. */
  readonly hidesBanned?: boolean;
  /** Only games that come after this id. */
  readonly after?: string | undefined;
}

/** One page of one list. */
export interface ListQuery {
  /** At least one. */
  readonly ranges: readonly ListRange[];
  /** Without it, every kind. */
  readonly kind: string | undefined;
  readonly tag: string | undefined;
  /** Only these games. */
  readonly ids?: readonly string[] | undefined;
  readonly order: "newest" | "oldest";
  readonly limit: number;
}

/** A game's place in a list. */
export interface ListRow {
  readonly gameId: string;
  readonly section: number;
}

// Whose turn it is changes with every move, so that is looked up, among games in play alone.
const IS_AWAITED = sql`AND (SELECT "audience" IN ("awaitedA", "awaitedB") FROM "Game" WHERE "id" = "gameId")`;
const HAS_NO_BANNED = sql`AND (SELECT true FROM "Listing" AS own CROSS JOIN "Player"
  WHERE own."gameId" = "Listing"."gameId" AND "Player"."id" = own."audience" AND ${IS_BANNED_PLAYER} LIMIT 1) IS NULL`;

/**
 * @param givenIds - The query's `ids`, if it has any, from `tableOfIds`.
 * @returns SQL for the page's rows, in order.
 */
export function listSql(query: ListQuery, givenIds: Sql | undefined): Sql {
  // SQLite compiles a statement again whenever a bare parameter of its LIMIT is set.
  const byAge = sql`"gameId" ${query.order === "newest" ? raw("DESC") : empty} LIMIT CAST(${query.limit} AS INTEGER)`;
  return sql`${givenIds ? listedAmong(query, givenIds) : heads(query, byAge)} ORDER BY "section", ${byAge}`;
}

/**
 * Each pair of a range and a kind is one range of an index, already in order. Merging their heads
 * reads a page's worth of rows from each, whatever the filters leave out.
 */
function heads(query: ListQuery, byAge: Sql): Sql {
  const kinds = query.kind === undefined ? GAME_KINDS.map(({ kind }) => kind) : [query.kind];
  const each = query.ranges.flatMap((range) =>
    kinds.map(
      (kind) => sql`SELECT "gameId", ${sectionOf(range)} AS "section" FROM (
        SELECT "gameId" FROM "Listing" WHERE ${isInRange(range, { ...query, kind })} ORDER BY ${byAge}
      ) AS head`,
    ),
  );
  return join(each, " UNION ");
}

function listedAmong(query: ListQuery, givenIds: Sql): Sql {
  const cases = query.ranges.map(
    (
      range,
    ) => sql`WHEN (SELECT true FROM "Listing" WHERE "gameId" = given."id" AND ${isInRange(range, query)})
      THEN ${sectionOf(range)}`,
  );
  return sql`WITH listed AS MATERIALIZED (
    SELECT given."id" AS "gameId", CASE ${join(cases, " ")} END AS "section" FROM ${givenIds}
  ) SELECT * FROM listed WHERE "section" IS NOT NULL`;
}

function sectionOf({ section = 0 }: ListRange): Sql {
  return raw(String(section));
}

function isInRange(
  { audience, stage, isAwaited, hidesBanned, after }: ListRange,
  { kind, tag, order }: ListQuery,
): Sql {
  return sql`"audience" = ${audience} AND "stage" = ${stage}
    ${kind === undefined ? empty : sql`AND "kind" = ${kind}`}
    ${isAwaited ? IS_AWAITED : empty}
    ${hidesBanned ? HAS_NO_BANNED : empty}
    ${tag === undefined ? empty : sql`AND "tag" = ${tag}`}
    ${after === undefined ? empty : sql`AND "gameId" ${raw(order === "newest" ? "<" : ">")} ${after}`}`;
}
