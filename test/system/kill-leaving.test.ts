import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN, Api, TestServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { newSqlite } from "../support/databases.ts";
import { everyRow, PATIENCE } from "../support/erasure.ts";
import { MARKERS, writeEverywhere } from "../support/markers.ts";
import { spawnServer } from "../support/process.ts";
import { CONTEST, expectRecount } from "../support/tournaments.ts";

const RATED_GAMES = 10;
const IMPORTED_GAMES = 400;

it("finishes a deletion through SIGKILLs, and a backup then has no byte of the player's words", async () => {
  const { url, path, remove } = newSqlite();
  const start = () => spawnServer({ DATABASE_URL: url, ADMIN_TOKEN, RATE_LIMIT: "0" });
  let server = await start();
  const file = new Sqlite(path);
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    file.close();
    await remove();
  });
  const api = new Api(server.url);
  const backUp = async (name) => {
    const made = await newUser({ DATABASE_URL: url })(["backup", path + name]);
    expect(made.status, made.error).toBe(0);
    return readFileSync(path + name, "latin1");
  };

  const [author, other, third, rival] = [
    await api.player("markerusername"),
    await api.player("other"),
    await api.player(),
    await api.player("rival"),
  ];
  await writeEverywhere(api, author, other, third);
  for (let count = 0; count < RATED_GAMES; count++) {
    const seats = await api.begin(
      await api.pair(rival, author, { rated: true, visibility: "public" }),
    );
    if (count % 2 === 0) await api.act(seats[0], "resign");
  }
  const settings = { ...CONTEST, entry: "open", rated: true, pool: "markerratedpool" };
  const cup = `/v1/tournaments/${(await api.post("/v1/tournaments", author.token, settings)).body.id}`;
  for (const { token } of [author, rival]) await api.post(`${cup}/join`, token);
  await api.post(`${cup}/start`, author.token);
  const imported = "f5\n".repeat(IMPORTED_GAMES);
  await api.post("/v1/imports?tag=markerimport&visibility=public", author.token, imported);
  await api.get("/v1/games?scope=all&name=marker", ADMIN_TOKEN);
  expect((await backUp(".before")).match(MARKERS)).toEqual(
    expect.arrayContaining(["markerusername", "markerimport", "markerratedpool"]),
  );

  // However late a kill comes, this keeps the work from being done by then.
  const games = file.prepare<[], number>('SELECT count(*) FROM "Game"').pluck();
  const floor = games.get() - IMPORTED_GAMES / 2;
  file.exec(`CREATE TRIGGER halfway BEFORE DELETE ON "Game" WHEN (SELECT count(*) FROM "Game") <= ${floor}
    BEGIN SELECT RAISE(ABORT, 'Not yet'); END`);
  expect((await api.send("DELETE", "/v1/me", author)).status).toBe(204);
  await server.stop("SIGKILL");
  server = await start();
  while (games.get() > floor + IMPORTED_GAMES / 4) await setTimeout(1);
  await server.stop("SIGKILL");
  expect(games.get()).toBeGreaterThanOrEqual(floor);
  file.exec("DROP TRIGGER halfway");

  server = await start();
  api.url = server.url;
  const unerased = async () => (await api.get("/v1/admin/stats", ADMIN_TOKEN)).body.unerasedPlayers;
  await expect.poll(unerased, PATIENCE).toBe(0);
  expect((await backUp(".after")).match(MARKERS)).toBeNull();

  // Packed logs hide their words from a search of the bytes, so the backup's rows are read too.
  const database = { url: `${url}.after`, remove: async () => {} };
  const restored = await Object.assign(new TestServer(), { database }).start();
  onTestFinished(() => restored.stop());
  expect((await everyRow(restored)).filter((row) => row.match(MARKERS))).toEqual([]);

  const played = (await restored.get("/v1/games?player=rival")).body.games;
  const { record, ratings } = (await restored.get("/v1/players/rival")).body;
  const half = RATED_GAMES / 2;
  expect(played.filter(({ result }) => result.winner === 0)).toHaveLength(half);
  expect(record).toEqual({ games: played.length, wins: half, draws: 0, losses: half });
  const gained = played.reduce((sum, { players }) => sum + players[0].ratingChange, 0);
  expect(ratings["connect-four"]).toMatchObject({ games: RATED_GAMES, rating: 1500 + gained });
  const tournament = (await restored.get(cup)).body;
  expect(tournament.standings).toMatchObject([
    { username: "rival", points: 2 },
    { withdrawn: true },
  ]);
  const winner = { ...tournament, standings: tournament.standings.slice(0, 1) };
  expectRecount(winner, (await restored.get(`${cup}/games`)).body.games);
});
