// A crash with synchronous_commit=off, a failover or a restore takes back commits that a server has seen.
import { expect, it, onTestFinished } from "vitest";
import { expectProblem, TestServer, useServer } from "../../support/api.ts";
import { execute, onPostgresql } from "../../support/databases.ts";
import { openStream } from "../../support/stream.ts";

const api = useServer();
const loseAfter = ({ id }, version) =>
  execute(
    api.database.url,
    `DELETE FROM "Event" WHERE "gameId" = '${id}' AND "version" > ${version}`,
  );
const movesOf = async ({ id }) =>
  (await api.get(`/v1/games/${id}/moves`)).body.moves.map(({ move }) => move);

it("stores no move after a gap, and plays on from what the database has", async () => {
  const game = await api.create({ kind: "connect-four" });
  await api.play(game, "1", "2", "3");
  const stream = await openStream(api.url, game.id, {}, "?after=3");
  await stream.reach(4);
  await loseAfter(game, 2);

  expectProblem(await api.act(game, "moves", { move: "4", version: 4 }), 409, "stale_version");
  expect((await api.read(game)).version).toBe(2);
  await api.play(game, "5");
  await stream.reach(3);
  stream.close();
  await api.restart();
  expect(await movesOf(game)).toEqual(["1", "5"]);
});

it.runIf(onPostgresql)(
  "notices when another server has used the lost versions for other moves",
  async () => {
    const other = await Object.assign(new TestServer(), { database: api.database }).start();
    onTestFinished(() => other.server.close());
    const game = await api.create({ kind: "connect-four" });
    await api.play(game, "1", "2", "3");
    await loseAfter(game, 2);
    await other.play(game, "6", "7");
    await api.play(game, "4");
    expect(await movesOf(game)).toEqual(["1", "6", "7", "4"]);
  },
);

it("shows a reader that comes back with a lost version the game as it now is", async () => {
  const game = await api.create({ kind: "connect-four", moves: "123" });
  await api.restart(() => loseAfter(game, 2));
  const stream = await openStream(api.url, game.id, { "last-event-id": "4" });
  await stream.reach(2);
  await api.play(game, "5");
  await stream.reach(3);
  stream.close();
  expect(stream.events.map(({ move }) => move)).toEqual(["1", "5"]);
});

it("forgets a game whose creation was lost", async () => {
  const game = await api.create({ kind: "connect-four" });
  await execute(api.database.url, `DELETE FROM "Game" WHERE "id" = '${game.id}'`);
  expectProblem(await api.act(game, "moves", { move: "4" }), 404, "not_found");
  expectProblem(await api.get(`/v1/games/${game.id}`), 404, "not_found");
});
