import { GAME_ENTRY_TYPES } from "../../src/server/games/feed-entries.ts";
import type { GameEntry } from "../../src/server/games/index.ts";
import type { FeedConsumer } from "../../src/server/platform/feed/types.ts";
import type { Server } from "../../src/server/start.ts";

/** Where recording consumers write. `place` counts each consumer's entries from 1. */
export const SEEN_TABLE = 'CREATE TABLE "Seen" ("consumer" TEXT, "place" INTEGER, "body" TEXT)';

/** A consumer that stores every entry that it is given, so a repeat or a gap shows. */
export function recorder(
  name: string,
  options: Partial<FeedConsumer> & { check?: (entry: GameEntry) => unknown } = {},
): FeedConsumer {
  return {
    name,
    types: [...GAME_ENTRY_TYPES, "test"],
    ...options,
    async prepare(entries) {
      for (const entry of entries) await options.check?.(entry);
      return async ({ client }) => {
        const [{ count }] = await client.$queryRaw<
          [{ count: bigint }]
        >`SELECT count(*) AS count FROM "Seen" WHERE "consumer" = ${name}`;
        for (const [index, entry] of entries.entries()) {
          await client.$executeRaw`INSERT INTO "Seen" VALUES (${name}, ${Number(count) + index + 1}, ${JSON.stringify(entry)})`;
        }
      };
    },
  };
}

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
