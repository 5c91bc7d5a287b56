import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

/** A database's driver, as Prisma wraps it. */
export type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory["connect"]>>;

/** @returns A connected adapter, and the options for a Prisma client that shares it. */
export async function connectAdapter(
  factory: SqlDriverAdapterFactory,
): Promise<[Adapter, { adapter: SqlDriverAdapterFactory; errorFormat: "minimal" }]> {
  const adapter = await factory.connect();
  const { provider, adapterName } = factory;
  const shared = { provider, adapterName, connect: async (): Promise<Adapter> => adapter };
  // With any other error format, Prisma takes a stack trace for every query.
  return [adapter, { adapter: shared, errorFormat: "minimal" }];
}
