import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { createGame } from "../../../src/engine/game/create.ts";
import { assertAccepted } from "../../../src/engine/refusal.ts";
import { extend, recordOf } from "../../../src/server/games/game-record.ts";
import { newGameId } from "../../../src/server/games/ids.ts";
import { GameRepository } from "../../../src/server/games/repository/game-repository.ts";
import type { Database } from "../../../src/server/platform/database/database.ts";
import { ConflictError, UnavailableError } from "../../../src/server/platform/database/errors.ts";
import { openDatabase } from "../../../src/server/platform/database/open-database.ts";
import { newDatabase, type TestDatabase } from "../../support/databases.ts";

let scratch: TestDatabase;
let database: Database;
let repository: GameRepository;
beforeAll(async () => {
  scratch = await newDatabase();
  database = await openDatabase(scratch.url);
  repository = new GameRepository(database);
});
afterAll(() => database.close().then(scratch.remove));

/** A group commit is one query. */
function spyOnCommits() {
  const commits = vi.spyOn(database, "query");
  onTestFinished(() => commits.mockRestore());
  return commits;
}

async function storedGame() {
  const record = recordOf(
    newGameId(),
    assertAccepted(createGame({ kind: "connect-four" }, "me", { at: 0, clockAt: 0 })),
  );
  await repository.write({
    changes: [{ id: record.game.id, before: null, after: record.game, events: record.log }],
  });
  return record;
}

function move(record, column) {
  const events = [{ type: "moved", at: 1, seat: 0, move: column }];
  return repository.write({
    changes: [
      { id: record.game.id, before: record.game, after: extend(record, events).game, events },
    ],
  });
}

const columnsOf = async ({ game }) =>
  (await repository.logs.readPage(game.id, 1)).map((event) => event.move);

it("commits writes that arrive together as one", async () => {
  const games = await Promise.all(Array.from({ length: 50 }, storedGame));
  const commits = spyOnCommits();
  await Promise.all(games.map((game) => move(game, 3)));
  expect(commits).toHaveBeenCalledTimes(1);
  expect(await Promise.all(games.map(columnsOf))).toEqual(games.map(() => [3]));
});

it("fails only the write that lost its race, and only the move in a deleted game", async () => {
  const [first, raced, deleted, last] = await Promise.all(Array.from({ length: 4 }, storedGame));
  await repository.write({
    changes: [{ id: deleted.game.id, before: deleted.game, after: null, events: [] }],
  });
  const outcomes = await Promise.allSettled([
    move(first, 0),
    move(raced, 1),
    move(raced, 2),
    move(deleted, 3),
    move(last, 4),
  ]);
  expect(outcomes.map(({ reason }) => reason instanceof ConflictError)).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
  expect(await Promise.all([first, raced, last].map(columnsOf))).toEqual([[0], [1], [4]]);
  expect(await repository.logs.readPage(deleted.game.id, 0)).toBeNull();
});

it("does not delete a game that has changed since it was judged", async () => {
  const record = await storedGame();
  await move(record, 0);
  const deletion = repository.write({
    changes: [{ id: record.game.id, before: record.game, after: null, events: [] }],
  });
  await expect(deletion).rejects.toThrow(ConflictError);
});

it("settles a commit whose reply was lost by reading the log", async () => {
  const [ours, theirs] = [await storedGame(), await storedGame()];
  const commit = database.query.bind(database);
  const spy = spyOnCommits();
  spy.mockImplementationOnce(async (...args) => {
    await commit(...args);
    throw new UnavailableError("the connection broke after the commit");
  });
  await move(ours, 5);
  expect(await columnsOf(ours)).toEqual([5]);

  await move(theirs, 1);
  spy.mockRejectedValueOnce(new UnavailableError("the connection broke before the commit"));
  await expect(move(theirs, 2)).rejects.toThrow(ConflictError);
});
