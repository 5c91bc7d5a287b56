import type { Server } from "../../src/server/start.ts";

/** Where recording consumers write. `place` counts each consumer's entries from 1. */
export const SEEN_TABLE = 'CREATE TABLE "Seen" ("consumer" TEXT, "place" INTEGER, "body" TEXT)';

/** The entries that a recording consumer has stored, in order. */
export async function seenBy({ platform }: Server, name: string) {
  const rows = await platform.database.query(
    (client) =>
      client.$queryRaw<
        { body: string }[]
      >`SELECT "body" FROM "Seen" WHERE "consumer" = ${name} ORDER BY "place"`,
  );
  return rows.map(({ body }) => JSON.parse(body));
}
