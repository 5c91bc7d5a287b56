import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";

/** @returns A 64-bit parameter for hand-written SQL. It travels as text. */
export function bigint(value: number): Sql {
  return sql`CAST(${String(value)} AS BIGINT)`;
}

/** @returns A time, or another fraction, as a parameter for hand-written SQL. It travels as text. */
export function float(value: number): Sql {
  return sql`CAST(${String(value)} AS DOUBLE PRECISION)`;
}

/** SQLite compiles a statement again whenever a bare parameter of its LIMIT is set, and PostgreSQL needs the type. */
export function integer(value: number): Sql {
  return sql`CAST(${value} AS INTEGER)`;
}

/** @returns A 64-bit integer as a column that reads back as a number, where it would be a BigInt. */
export function asNumber(value: Sql): Sql {
  return sql`CAST(${value} AS DOUBLE PRECISION)`;
}
