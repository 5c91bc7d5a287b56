import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { useServer } from "../../support/api.ts";
import { execute, onPostgresql } from "../../support/databases.ts";
import { unpack } from "../../support/packing.ts";

const api = useServer();
const FOLDER = onPostgresql ? "prisma/postgresql/migrations" : "prisma/migrations";
const migrateAgain = (earlierState: string) =>
  api.restart(() =>
    execute(
      api.database.url,
      `${earlierState}; ${readFileSync(`${FOLDER}/0002_challenges/migration.sql`, "utf8")}`,
    ),
  );

it("takes games that were never joined out of the lists that 0001_games put them in", async () => {
  const [sender, player] = [
    (await api.post("/v1/tokens")).body,
    (await api.post("/v1/tokens")).body,
  ];
  const challenge = (token) =>
    api.create(
      {
        kind: "othello",
        players: [{ control: "open" }, { control: "open", player: player.playerId }],
      },
      token,
    );
  const [aborted, joined, open, own] = [
    await challenge(sender.token),
    await challenge(sender.token),
    await challenge(sender.token),
    await challenge(player.token),
  ];
  await api.act({ ...joined, ...player }, "join");
  for (const game of [aborted, joined, own]) {
    await api.act(game, "abort");
    await unpack(api, game);
  }

  await migrateAgain(`DELETE FROM "Listing" WHERE "audience" LIKE 'asking %';
    INSERT INTO "Listing" VALUES ('${aborted.id}', '${player.playerId}', 'finished', 'othello', NULL),
      ('${open.id}', '${player.playerId}', 'open', 'othello', NULL)`);

  const { games } = (await api.get("/v1/games?scope=mine", player.token)).body;
  expect(games.map(({ id }) => id)).toEqual([own.id, open.id, joined.id]);
  expect((await api.get("/v1/exports", player.token)).body).toHaveLength(2);
  const where = { audience: `asking ${sender.playerId}`, stage: "open" };
  expect(await api.server.platform.database.query(({ listing }) => listing.count({ where }))).toBe(
    1,
  );
});

it.runIf(onPostgresql)("numbers a log with a gap again, so that its game goes on", async () => {
  const game = await api.create({ kind: "connect-four", moves: "12345" });
  await migrateAgain(`DELETE FROM "Listing" WHERE "audience" LIKE 'asking %';
    DELETE FROM "Event" WHERE "gameId" = '${game.id}' AND "version" IN (3, 4)`);
  expect(await api.play(game, "7")).toMatchObject({ version: 5, ply: 4 });
  const { moves } = (await api.get(`/v1/games/${game.id}/moves`)).body;
  expect(moves.map(({ move }) => move)).toEqual(["1", "4", "5", "7"]);
});
