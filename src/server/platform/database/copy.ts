import { empty, join, raw, sqltag as sql } from "@prisma/client/runtime/client";
import { UserError } from "../../../user-error.ts";
import type { Client } from "./driver.ts";
import { CorruptDatabaseError, UnavailableError } from "./errors.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { openDatabase } from "./open-database.ts";
import { checkSource } from "./sqlite/file.ts";
import { listTables, type Table } from "./sqlite/tables.ts";

type Row = Readonly<Record<string, unknown>>;
type Reader = Pick<Client, "$queryRaw">;

const PAGE_ROWS = 5000;
const LONGEST_COPY_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Copies a SQLite database into an empty PostgreSQL one, and compares every row before it commits.
 * @param fromUrl - `file:PATH`. No server may be using it.
 * @param toUrl - `postgresql://…`. It gets everything or nothing.
 * @param report - Is told each table's number of rows, once that table is copied and checked.
 * @throws UserError with the cause.
 */
export async function copyDatabase(
  fromUrl: string,
  toUrl: string,
  report: (table: string, rows: number) => void,
): Promise<void> {
  await checkSource(fromUrl);
  const from = await openDatabase(fromUrl);
  try {
    const to = await openDatabase(toUrl);
    await from
      .query((source) =>
        to.transaction(({ client }) => copyTables(source, client, report), LONGEST_COPY_MS),
      )
      .finally(() => to.close());
  } catch (error) {
    if (error instanceof UnavailableError || error instanceof CorruptDatabaseError)
      throw new UserError(`Nothing was copied: ${error.message}`);
    throw error;
  } finally {
    await from.close();
  }
}

async function copyTables(
  source: Reader,
  target: Prisma.TransactionClient,
  report: (table: string, rows: number) => void,
): Promise<void> {
  await target.$executeRaw`LOCK TABLE "Player", "Game" IN EXCLUSIVE MODE`;
  if (await target.player.findFirst()) {
    throw new UserError("The PostgreSQL database already holds players. Copy into an empty one.");
  }
  const tables = await listTables(source);
  // A migration or a server that only started may have put rows there.
  for (const { name } of tables.toReversed())
    await target.$executeRaw`DELETE FROM ${raw(`"${name}"`)}`;

  for (const table of tables) {
    const name = raw(`"${table.name}"`);
    let count = 0;
    for (let last: Row | undefined, isDone = false; !isDone; ) {
      const rows = await readPage(source, table, last);
      await target.$executeRaw(
        sql`INSERT INTO ${name} SELECT * FROM jsonb_populate_recordset(CAST(NULL AS ${name}), CAST(${toJson(rows)} AS jsonb))`,
      );
      if (toJson(await readPage(target, table, last)) !== toJson(rows)) {
        throw new UserError(
          `The copy of ${table.name} differs from the original, so nothing was kept.`,
        );
      }
      count += rows.length;
      last = rows.at(-1);
      isDone = rows.length < PAGE_ROWS;
    }
    report(table.name, count);
  }
}

function readPage(
  client: Reader,
  { name, primaryKey }: Table,
  after: Row | undefined,
): Promise<Row[]> {
  const key = raw(primaryKey.map((column) => `"${column}"`).join(", "));
  const later = after
    ? sql`WHERE (${key}) > (${join(primaryKey.map((column) => after[column]))})`
    : empty;
  return client.$queryRaw(
    sql`SELECT * FROM ${raw(`"${name}"`)} ${later} ORDER BY ${key} LIMIT ${PAGE_ROWS}`,
  );
}

/** SQLite's integers arrive as BigInt and PostgreSQL's as numbers. Bytes are spelled as PostgreSQL reads them. */
function toJson(rows: readonly Row[]): string {
  return JSON.stringify(rows, (_key, value) => {
    if (value instanceof Uint8Array) return `\\x${Buffer.from(value).toString("hex")}`;
    return typeof value === "bigint" ? Number(value) : value;
  });
}
