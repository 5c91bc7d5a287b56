// Hand-written SQL over many rows, for where Prisma's client is too slow. All rows for one statement
// travel as one JSON parameter, which costs a small part of what `createMany` does.
import { empty, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { SqlDialect } from "./driver.ts";

interface ValueOfType {
  readonly text: string;
  readonly integer: number;
  readonly bigint: number;
  readonly float: number;
  readonly bytes: Buffer;
}

const SQL_TYPES: Record<string, string> = {
  integer: "INTEGER",
  bigint: "BIGINT",
  float: "DOUBLE PRECISION",
};

/** The type of each column, by its name. One that ends in `?` may be null. */
export type Columns = Readonly<Record<string, keyof ValueOfType | `${keyof ValueOfType}?`>>;

type ValueOf<Type> = Type extends keyof ValueOfType
  ? ValueOfType[Type]
  : Type extends `${infer Plain}?`
    ? ValueOf<Plain> | null | undefined
    : never;

/** One row of a table with those columns. */
export type RowOf<Of extends Columns> = { readonly [Name in keyof Of]: ValueOf<Of[Name]> };

type AnyRow = Readonly<Record<string, ValueOf<Columns[string]>>>;

/** SQL that writes any number of rows. */
export interface BulkStatement {
  /** Statements run from the lowest to the highest, so that a row comes after those it refers to. */
  readonly order: number;
  /** Gives what to notify when those rows have been stored. */
  topicsOf?(rows: readonly AnyRow[]): string[];
  toSql(rows: AnyRow[], dialect: SqlDialect): Sql[];
}

/** A row, with the statement that writes it. */
export type BulkRow = readonly [BulkStatement, AnyRow];

/** @returns The rows as a table for a FROM clause. It is named `given`, and has those columns in that order. */
export function givenTable(dialect: SqlDialect, columns: Columns, rows: readonly AnyRow[]): Sql {
  const names = Object.keys(columns);
  const json = JSON.stringify(rows.map((row) => names.map((name) => jsonValueOf(row[name]))));
  return sql`(SELECT ${selectionOf(columns, dialect)} FROM ${dialect.elementsOf(json)}) AS given`;
}

function selectionOf(columns: Columns, dialect: SqlDialect): Sql {
  const values = Object.entries(columns).map(([name, type], place) => {
    const [text, plain] = [`value->>${place}`, type.replace("?", "")];
    if (plain === "bytes") return `${dialect.bytesOfHex(raw(text)).sql} AS "${name}"`;
    return plain === "text"
      ? `${text} AS "${name}"`
      : `CAST(${text} AS ${SQL_TYPES[plain]}) AS "${name}"`;
  });
  return raw(values.join(", "));
}

function jsonValueOf(value: AnyRow[string]): unknown {
  // As text, a fraction keeps all its digits on its way through SQLite's JSON.
  if (typeof value === "number") return Number.isInteger(value) ? value : String(value);
  return value instanceof Buffer ? value.toString("hex") : value;
}

/**
 * @param order - A statement with a lower one runs first.
 * @param columns - The first is the key by which rows are locked.
 * @param toSql - Is given the rows as a `givenTable`.
 * @returns The function that hands the statement a row.
 */
export function bulkStatement<const Of extends Columns>(
  order: number,
  columns: Of,
  toSql: (given: Sql) => Sql,
): (row: RowOf<Of>) => BulkRow {
  const [key = ""] = Object.keys(columns);
  const statement: BulkStatement = {
    order,
    toSql(rows: AnyRow[], dialect: SqlDialect): Sql[] {
      const sorted = dialect.inLockOrder(rows, (row) => String(row[key]));
      return [toSql(givenTable(dialect, columns, sorted))];
    },
  };
  return (row) => [statement, row];
}

/**
 * A `bulkStatement` that inserts each row into the table's columns of the same names.
 * @param onConflict - An `ON CONFLICT` clause.
 */
export function bulkInsert<const Of extends Columns>(
  order: number,
  table: string,
  columns: Of,
  onConflict: Sql = empty,
): (row: RowOf<Of>) => BulkRow {
  const into = raw(`"${table}" ("${Object.keys(columns).join('", "')}")`);
  // SQLite needs a WHERE clause to parse an upsert.
  return bulkStatement(
    order,
    columns,
    (given) => sql`INSERT INTO ${into} SELECT * FROM ${given} WHERE true ${onConflict}`,
  );
}

/** @returns An `ON CONFLICT` clause by which the row with the same key takes the new values of those columns. */
export function replacing(key: readonly string[], columns: readonly string[]): Sql {
  const changes = columns.map((name) => `"${name}" = excluded."${name}"`);
  return raw(`ON CONFLICT ("${key.join('", "')}") DO UPDATE SET ${changes.join(", ")}`);
}

/** @returns The SQL that writes all the rows, in order, and the topics to notify once it has. */
export function compileRows(
  rowLists: readonly (readonly BulkRow[])[],
  dialect: SqlDialect,
): { statements: Sql[]; topics: string[] } {
  const byStatement = new Map<BulkStatement, AnyRow[]>();
  for (const rows of rowLists) {
    for (const [statement, row] of rows) {
      if (!byStatement.get(statement)?.push(row)) byStatement.set(statement, [row]);
    }
  }
  const groups = [...byStatement].sort(([a], [b]) => a.order - b.order);
  return {
    statements: groups.flatMap(([statement, rows]) => statement.toSql(rows, dialect)),
    topics: groups.flatMap(([statement, rows]) => statement.topicsOf?.(rows) ?? []),
  };
}
