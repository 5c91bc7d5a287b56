/**
 * A consumer that stores every entry that it is given, so a repeat or a gap shows.
 * @param options - Its `types`, any other fields of a consumer, and a `check` that is given each entry first.
 */
export function recorder(name, options) {
  return {
    name,
    ...options,
    async prepare(entries) {
      for (const entry of entries) await options.check?.(entry);
      return async ({ client }) => {
        const [{ count }] =
          await client.$queryRaw`SELECT count(*) AS count FROM "Seen" WHERE "consumer" = ${name}`;
        for (const [index, entry] of entries.entries()) {
          await client.$executeRaw`INSERT INTO "Seen" VALUES (${name}, ${Number(count) + index + 1}, ${JSON.stringify(entry)})`;
        }
      };
    },
  };
}
