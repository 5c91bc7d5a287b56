// Group commits go straight to Prisma's driver adapter. Its client would add a tenth to the cost of a move.
import type { Sql, SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

/** A database's driver, as Prisma wraps it. */
export type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory["connect"]>>;

const TEXT = { scalarType: "string", arity: "scalar" } as const;

/**
 * @param factory - Prisma's adapter factory for a database.
 * @returns A connected adapter, and the options for a Prisma client that shares it.
 */
export async function connectAdapter(
  factory: SqlDriverAdapterFactory,
): Promise<[Adapter, { adapter: SqlDriverAdapterFactory; errorFormat: "minimal" }]> {
  const adapter = await factory.connect();
  const { provider, adapterName } = factory;
  const shared = { provider, adapterName, connect: async (): Promise<Adapter> => adapter };
  // With any other error format, Prisma takes a stack trace for every query.
  return [adapter, { adapter: shared, errorFormat: "minimal" }];
}

/**
 * @param statements - Run as one transaction. Their parameters are text.
 */
export async function commitAll(adapter: Adapter, statements: readonly Sql[]): Promise<void> {
  const transaction = await adapter.startTransaction();
  const run = (sql: string, args: unknown[] = []): Promise<number> =>
    transaction.executeRaw({ sql, args, argTypes: args.map(() => TEXT) });
  try {
    for (const statement of statements) {
      await run(adapter.provider === "postgres" ? statement.text : statement.sql, statement.values);
    }
    await run("COMMIT");
  } catch (error) {
    // After some faults, such as a full disk or a lost connection, it is rolled back already.
    await run("ROLLBACK").catch(() => {});
    await transaction.rollback();
    throw error;
  }
  await transaction.commit();
}
