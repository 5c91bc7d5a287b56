import { empty, join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { GAME_KINDS } from "../engine/games.ts";
import { askedAudience, type Stage } from "./projection.ts";

/** One page of one list. */
export interface ListQuery {
  /** A player's id, or `PUBLIC_AUDIENCE`. */
  readonly audience: string;
  /** At least one. */
  readonly stages: readonly Stage[];
  /** Without it, every kind. */
  readonly kind: string | undefined;
  readonly tag: string | undefined;
  /** Only games that wait for the player who is the audience. Then no stage is `finished`. */
  readonly awaited: boolean;
  /** Only games older than this id. */
  readonly before: string | undefined;
  readonly limit: number;
}

/**
 * Each pair of a stage and a kind is one range of an index, already in order. Merging the heads
 * of those ranges reads a page's worth of rows from each, whatever the filters leave out.
 * @param query - The page wanted.
 * @returns SQL for its `gameId`s, newest first.
 */
export function listSql({
  audience,
  stages,
  kind: onlyKind,
  tag,
  awaited,
  before,
  limit,
}: ListQuery): Sql {
  const kinds = onlyKind === undefined ? GAME_KINDS.map(({ kind }) => kind) : [onlyKind];
  const filters = sql`
    ${tag === undefined ? empty : sql`AND "tag" = ${tag}`}
    ${before === undefined ? empty : sql`AND "gameId" < ${before}`}`;
  // Whose turn it is changes with every move, so that is looked up, among games in play alone.
  const whose = (stage: Stage): Sql => {
    if (!awaited) return sql`"audience" = ${audience}`;
    if (stage !== "playing") return sql`"audience" = ${askedAudience(audience)}`;
    return sql`"audience" = ${audience} AND (SELECT "audience" IN ("awaitedA", "awaitedB") FROM "Game" WHERE "id" = "gameId")`;
  };
  const heads = stages.flatMap((stage) =>
    kinds.map(
      (kind) => sql`SELECT "gameId" FROM (
        SELECT "gameId" FROM "Listing"
        WHERE ${whose(stage)} AND "stage" = ${stage} AND "kind" = ${kind} ${filters}
        ORDER BY "gameId" DESC LIMIT ${limit}
      ) AS head`,
    ),
  );
  return sql`${join(heads, " UNION ALL ")} ORDER BY "gameId" DESC LIMIT ${limit}`;
}
