import type { Client } from "../driver.ts";
import { Prisma } from "../generated/sqlite/client.ts";

/** One of Flipdrop's tables. */
export interface Table {
  readonly name: string;
  readonly primaryKey: readonly string[];
}

/**
 * Finds the table of every Prisma model, so that a new model needs no other mention.
 * @param client - Of a migrated SQLite database.
 * @returns The tables, each ahead of those that refer to it.
 */
export async function listTables(client: Pick<Client, "$queryRaw">): Promise<Table[]> {
  const tables: Table[] = [];
  const visited = new Set<string>();
  const visit = async (name: string): Promise<void> => {
    if (visited.has(name)) return;
    visited.add(name);
    const parents = await client.$queryRaw<
      { table: string }[]
    >`SELECT "table" FROM pragma_foreign_key_list(${name})`;
    for (const { table } of parents) await visit(table);
    const key = await client.$queryRaw<
      { name: string }[]
    >`SELECT name FROM pragma_table_info(${name}) WHERE pk > 0 ORDER BY pk`;
    tables.push({ name, primaryKey: key.map((column) => column.name) });
  };
  for (const name of Object.values(Prisma.ModelName)) await visit(name);
  return tables;
}
