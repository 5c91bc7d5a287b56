import { expect, it, onTestFinished } from "vitest";
import { Flipdrop } from "../../../src/client/index.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { ADMIN_TOKEN, ownServer, TestServer } from "../../support/api.ts";
import { onPostgresql } from "../../support/databases.ts";
import { meetingGames, Recount } from "../../support/recount.ts";

it.runIf(onPostgresql)(
  "counts each game once while two servers import, undo and rebuild",
  async () => {
    const first = await ownServer({ ADMIN_TOKEN });
    const second = await Object.assign(new TestServer(), { database: first.database }).start();
    onTestFinished(() => second.server.close());
    const clients = [first, second].map(({ url }) => new Flipdrop(url));
    const random = seededRandom(3);
    async function bring(client) {
      const games = meetingGames("connect-four", 200, random);
      const file = games.map(({ moves }) => `${moves.join("")}\n`).join("");
      const { importId, games: stored } = await client.importFile(file, { visibility: "public" });
      return { importId, games: games.map((game, index) => ({ ...game, id: stored[index].id })) };
    }

    const [undone, kept] = await Promise.all(clients.map(bring));
    const [added] = await Promise.all([
      bring(clients[1]),
      clients[0].undoImport(undone.importId),
      new Flipdrop(first.url, { token: ADMIN_TOKEN }).admin.rebuildIndex(),
    ]);

    const games = [...kept.games, ...added.games];
    const recount = new Recount("connect-four", games);
    for (const [index, game] of games.slice(0, 39).entries()) {
      const line = game.moves.slice(0, index % 13);
      const query = { kind: "connect-four", moves: line.join("") };
      recount.check(line, await clients[0].explore(query));
      recount.check(line, await clients[1].explore({ ...query, scope: "mine" }));
    }
    expect((await clients[0].listGames({ imported: true })).total).toBe(games.length);
  },
);
