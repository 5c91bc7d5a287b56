// Hand-written writes, for where Prisma's client is too slow. All rows for one statement travel as
// one JSON parameter, which costs a small part of what `createMany` does.

import type { Sql } from "@prisma/client/runtime/client";
import type { SqlDialect } from "./driver.ts";

/** The values of one row. SQL reads them as `value->>0`, `value->>1` and so on. */
export type RowValues = readonly (string | number | null | undefined)[];

/** SQL that writes any number of rows. */
export interface BulkStatement {
  /** Statements run from the lowest to the highest, so that a row comes after those it refers to. */
  readonly order: number;
  /** Gives what to notify when those rows have been stored. */
  topicsOf?(rows: readonly RowValues[]): string[];
  toSql(rows: RowValues[], dialect: SqlDialect): Sql[];
}

/** A row, with the statement that writes it. */
export type BulkRow = readonly [BulkStatement, RowValues];

/**
 * @param order - A statement with a lower one runs first.
 * @param toSql - Is given a table of the rows. The first value of each must be its key, as text.
 */
export function bulkStatement(
  order: number,
  toSql: (rows: Sql, dialect: SqlDialect) => Sql,
): BulkStatement {
  return {
    order,
    toSql(rows: RowValues[], dialect: SqlDialect): Sql[] {
      // Servers that lock rows in the same order cannot deadlock.
      if (dialect.isShared) rows.sort(([a], [b]) => (a === b ? 0 : String(a) < String(b) ? -1 : 1));
      return [toSql(dialect.elementsOf(JSON.stringify(rows)), dialect)];
    },
  };
}

/** @returns The SQL that writes all the rows, in order, and the topics to notify once it has. */
export function compileRows(
  rowLists: readonly (readonly BulkRow[])[],
  dialect: SqlDialect,
): { statements: Sql[]; topics: string[] } {
  const byStatement = new Map<BulkStatement, RowValues[]>();
  for (const rows of rowLists) {
    for (const [statement, values] of rows) {
      if (!byStatement.get(statement)?.push(values)) byStatement.set(statement, [values]);
    }
  }
  const groups = [...byStatement].sort(([a], [b]) => a.order - b.order);
  return {
    statements: groups.flatMap(([statement, rows]) => statement.toSql(rows, dialect)),
    topics: groups.flatMap(([statement, rows]) => statement.topicsOf?.(rows) ?? []),
  };
}
