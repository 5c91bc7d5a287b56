// A pool is a rating list of its own.
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, useServer } from "../../support/api.ts";
import { newApp } from "../../support/apps.ts";
import { CONTEST } from "../../support/tournaments.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });
const TABLE = "/v1/leaderboard?kind=connect-four";

it("counts an app's game in its own pool alone, and those without one in its default pool", async () => {
  const [app, rival] = [await newApp(api), await newApp(api)];
  const table = async (owner, query = "") => (await owner.get(null, TABLE + query)).body.players;
  const rated = { rated: true, pool: "Room" };
  const { players } = await app.finish({ user: "ann", name: "Ann" }, "bob", rated);
  await app.finish("ann", { user: "cat", name: "Cat" }, rated);
  await app.finish("ann", "bob", { pool: "Room" });
  const { id } = await app.start("bob", "cat", rated);
  for (const user of ["bob", "cat"]) await app.post(user, `/v1/games/${id}/moves`, { move: "4" });
  await app.post("bob", `/v1/games/${id}/draw`, { action: "offer" });
  await app.post("cat", `/v1/games/${id}/draw`, { action: "accept" });
  await app.finish("bob", "ann", { rated: true });

  expect(players[0]).toMatchObject({ rating: 1500, ratingChange: 162 });
  expect(await table(app, "&pool=Room")).toMatchObject([
    {
      rank: 1,
      user: "ann",
      name: "Ann",
      provisional: true,
      games: 2,
      wins: 2,
      draws: 0,
      losses: 0,
    },
    { rank: 2, user: "cat", name: "Cat", games: 2, wins: 0, draws: 1, losses: 1 },
    { rank: 3, user: "bob", name: "bob", games: 2, wins: 0, draws: 1, losses: 1 },
  ]);
  expect(await table(app)).toMatchObject([
    { user: "bob", rating: 1662 },
    { user: "ann", rating: 1338 },
  ]);
  expect((await app.get("bob", "/v1/me")).body.ratings["connect-four"]).toMatchObject({
    rating: 1662,
    games: 1,
  });
  expect(await table(app, "&pool=room")).toEqual([]);
  expect(await table(rival, "&pool=Room")).toEqual([]);
  for (const pool of ["Room", `${app.id}/Room`])
    expect((await api.get(`${TABLE}&pool=${pool}`)).body.players).toEqual([]);
  expectProblem(await api.get(`${TABLE}&pool=Room`, "fdk_revoked"), 403, "token_invalid");
});

it("counts a tournament's games in its pool, whatever its case, and a rematch of one nowhere", async () => {
  const players = [await api.player("pupil1"), await api.player("pupil2")];
  const [{ token }] = players;
  const settings = { ...CONTEST, entry: "open", gamesPerPairing: 1, rated: true, pool: "Class 7b" };
  const { id } = (await api.post("/v1/tournaments", token, settings)).body;
  for (const player of players) await api.post(`/v1/tournaments/${id}/join`, player.token);
  const [gameId] = (await api.post(`/v1/tournaments/${id}/start`, token)).body.playing;
  const seats = (await api.read({ id: gameId })).players.map(({ player, username }) => ({
    id: gameId,
    username,
    token: players.find(({ playerId }) => playerId === player).token,
  }));
  await api.begin(seats);
  expect((await api.act(seats[1], "resign")).body.pool).toBe("Class 7b");

  expect((await api.get(`${TABLE}&pool=+class+7B`)).body.players).toMatchObject([
    { name: seats[0].username, wins: 1 },
    { name: seats[1].username, losses: 1 },
  ]);
  expect((await api.get("/v1/me", token)).body.ratings["connect-four"].games).toBe(0);
  expect((await api.get("/v1/players/pupil1")).body.history["connect-four"]).toEqual([]);
  for (const path of [`/v1/games/${gameId}`, `/v1/tournaments/${id}`])
    expect((await api.get(path)).text).not.toMatch(/class 7b|"pool"/i);
  const rematch = (await api.act(seats[0], "rematch")).body;
  expect([rematch.rated, rematch.pool]).toEqual([false, undefined]);
});

it("gives a table by pages, and whole as CSV in which no name is a formula", async () => {
  const app = await newApp(api);
  await Promise.all(
    Array.from({ length: 55 }, (_, index) =>
      app.finish({ user: `a${index}`, name: "=1+1" }, `b${index}`, { rated: true, pool: "big" }),
    ),
  );
  const first = (await app.get(null, `${TABLE}&pool=big&limit=100`)).body;
  const rest = (await app.get(null, `${TABLE}&pool=big&cursor=${first.next}`)).body;
  const rows = parse((await app.get(null, `${TABLE}&pool=big&format=csv`)).text, {
    bom: true,
    columns: true,
  });
  expect(rows.map(({ rank, user }) => [Number(rank), user])).toEqual(
    [...first.players, ...rest.players].map(({ rank, user }) => [rank, user]),
  );
  expect(new Set(rows.map(({ user }) => user)).size).toBe(110);
  expect(rows[0]).toMatchObject({
    name: "'=1+1",
    rating: "1662",
    provisional: "yes",
    wins: "1",
    losses: "0",
  });
});
