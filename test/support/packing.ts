import { unpackEvents } from "../../src/server/games/repository/log-packing.ts";
import { onPostgresql } from "./databases.ts";

/** On SQLite a game is packed as it ends. This puts it back in rows, as PostgreSQL and older releases have it. */
export async function unpack(api, { id: gameId }) {
  if (onPostgresql) return;
  await api.server.platform.database.transaction(async ({ client }) => {
    const pages = await client.packedLog.findMany({ where: { gameId }, orderBy: { page: "asc" } });
    const log = pages.flatMap(({ body }) => unpackEvents(body));
    const data = log.map((event, index) => ({
      gameId,
      version: index + 1,
      body: JSON.stringify(event),
    }));
    await client.packedLog.deleteMany({ where: { gameId } });
    await client.event.createMany({ data });
    await client.game.update({ where: { id: gameId }, data: { unpackedSince: log.at(-1).at } });
  });
}
