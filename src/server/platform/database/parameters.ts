import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";

/** @returns A 64-bit parameter for hand-written SQL. It travels as text. */
export function bigint(value: number): Sql {
  return sql`CAST(${String(value)} AS BIGINT)`;
}
