// Each criterion as SQL.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Criterion } from "../criteria.ts";
import { TEXT_FIELDS } from "../indexed-game.ts";
import type { Target } from "../positions.ts";

/** SQLite compiles a statement again whenever a bare parameter of its LIMIT is set, and PostgreSQL needs the type. */
export const integer = (value: number): Sql => sql`CAST(${value} AS INTEGER)`;
/** A 64-bit parameter travels as text. */
export const bigint = (value: number): Sql => sql`CAST(${String(value)} AS BIGINT)`;

/** @returns A test of a row of `SearchText`: whether it has all the words. Without any, no row passes. */
export function hasWords(words: readonly string[]): Sql {
  if (words.length === 0) return sql`false`;
  const tests = words.map((word) => sql`"text" LIKE ${`%${word}%`}`);
  return join(tests, " AND ");
}

/** @returns The games at a position as a table, `step`: their counts by the `line` to it and the `move` from it. */
export function stepsAt(audience: number, { hash, keptWith }: Target): Sql {
  const positions = [hash, ...keptWith].map(bigint);
  const isOwnRow = sql`"position" = ${bigint(hash)}`;
  return sql`(SELECT "firstWins", "secondWins", "draws",
      CASE WHEN ${isOwnRow} THEN "line" ELSE substr("line", 1, length("line") - 1) END AS "line",
      CASE WHEN ${isOwnRow} THEN "move" ELSE "previousMove" END AS "move"
    FROM "OpeningStep" WHERE "audience" = ${integer(audience)} AND "position" IN (${join(positions)})
      AND ${bigint(hash)} IN ("position", "previous")) AS step`;
}

/** @returns A query for each `line` by which games have reached a position. */
export function linesTo(audience: number, target: Target): Sql {
  return sql`SELECT DISTINCT "line" FROM ${stepsAt(audience, target)} WHERE length("line") = ${integer(target.ply)}`;
}

/** @returns A test of a row of `IndexedGame`, which is named `game`: whether it passes all the criteria. */
export function passesAll(audience: number, criteria: readonly Criterion[]): Sql {
  return join([sql`true`, ...criteria.map((each) => passes(audience, each))], " AND ");
}

function passes(audience: number, criterion: Criterion): Sql {
  switch (criterion.type) {
    case "kind":
      return sql`game."kind" = ${criterion.kind}`;
    case "origin":
      return sql`game."imported" = ${integer(criterion.imported)}`;
    case "rated":
      return criterion.isRated ? sql`game."rated" = 1` : sql`game."rated" IS NULL`;
    case "player":
      return sql`${bigint(criterion.hash)} IN (game."firstPlayer", game."secondPlayer")`;
    case "period":
      return sql`game."day" BETWEEN ${integer(criterion.first)} AND ${integer(criterion.last)}`;
    case "counted":
      return sql`game."outcome" IS NOT NULL`;
    case "text": {
      const { field, words } = criterion;
      const tests = TEXT_FIELDS[field].map(
        (column) =>
          sql`(SELECT true FROM "SearchText" WHERE "field" = ${field} AND "hash" = game.${raw(`"${column}"`)} AND ${hasWords(words)})`,
      );
      return sql`(${join(tests, " OR ")})`;
    }
    case "position": {
      const tests = criterion.targets.map(
        (target) => sql`game."kind" = ${target.kind}
          AND substr(game."line", 1, ${integer(target.ply)}) IN (${linesTo(audience, target)})`,
      );
      return sql`(${join(tests, " OR ")})`;
    }
  }
}
