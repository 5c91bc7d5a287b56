import { empty, join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../../../engine/games.ts";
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
  readonly order: "newest" | "oldest";
  readonly limit: number;
}

/** A game's place in a list. */
export interface ListRow {
  readonly gameId: string;
  readonly section: number;
}

/**
 * Each pair of a range and a kind is one range of an index, already in order. Merging their heads
 * reads a page's worth of rows from each, whatever the filters leave out.
 * @returns SQL for the page's rows, in order.
 */
export function listSql({ ranges, kind: onlyKind, tag, order, limit }: ListQuery): Sql {
  const kinds = onlyKind === undefined ? GAME_KINDS.map(({ kind }) => kind) : [onlyKind];
  const [beyond, direction] = order === "newest" ? [raw("<"), raw("DESC")] : [raw(">"), empty];
  // SQLite compiles a statement again whenever a bare parameter of its LIMIT is set.
  const most = sql`CAST(${limit} AS INTEGER)`;
  // Whose turn it is changes with every move, so that is looked up, among games in play alone.
  const awaited = sql`AND (SELECT "audience" IN ("awaitedA", "awaitedB") FROM "Game" WHERE "id" = "gameId")`;
  const unbanned = sql`AND (SELECT true FROM "Listing" AS own CROSS JOIN "Player"
    WHERE own."gameId" = "Listing"."gameId" AND "Player"."id" = own."audience" AND "bannedAt" IS NOT NULL LIMIT 1) IS NULL`;
  const heads = ranges.flatMap(({ audience, stage, section = 0, isAwaited, hidesBanned, after }) =>
    kinds.map(
      (kind) => sql`SELECT "gameId", ${raw(String(section))} AS "section" FROM (
        SELECT "gameId" FROM "Listing"
        WHERE "audience" = ${audience} AND "stage" = ${stage} AND "kind" = ${kind}
          ${isAwaited ? awaited : empty}
          ${hidesBanned ? unbanned : empty}
          ${tag === undefined ? empty : sql`AND "tag" = ${tag}`}
          ${after === undefined ? empty : sql`AND "gameId" ${beyond} ${after}`}
        ORDER BY "gameId" ${direction} LIMIT ${most}
      ) AS head`,
    ),
  );
  return sql`${join(heads, " UNION ")} ORDER BY "section", "gameId" ${direction} LIMIT ${most}`;
}
