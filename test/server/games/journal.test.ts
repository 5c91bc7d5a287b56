// On SQLite a plain move is stored in the journal, and reaches its game's own rows later.
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { createGame } from "../../../src/engine/game/create.ts";
import { decide } from "../../../src/engine/game/decide.ts";
import { deadlineAt } from "../../../src/engine/game/game.ts";
import { spellLegalMoves } from "../../../src/engine/opening.ts";
import { assertAccepted, Refusal } from "../../../src/engine/refusal.ts";
import { boardKeyOf } from "../../../src/server/games/board-key.ts";
import { extend, recordOf } from "../../../src/server/games/game-record.ts";
import { newGameId } from "../../../src/server/games/ids.ts";
import { awaitedPlayers } from "../../../src/server/games/listings.ts";
import { GameRepository } from "../../../src/server/games/repository/game-repository.ts";
import { openDatabase } from "../../../src/server/platform/database/open-database.ts";
import { ownServer, TestServer } from "../../support/api.ts";
import { newSqlite, onPostgresql } from "../../support/databases.ts";

const GAMES = 3;
const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Some games between two players, with what each read of the repository must give. */
class Model {
  records = [];
  time = 0;
  boards = new Set();
  database;
  repository;

  async start(database) {
    this.database = database;
    this.repository = new GameRepository(database);
    await this.repository.journal.recover();
    return this;
  }

  async add() {
    const request = {
      kind: "connect-four",
      rules: { width: 5, height: 5 },
      clock: { initial: 600, increment: 0 },
      players: [{}, { control: "open", player: "guest", isSeated: true }],
    };
    const [created] = assertAccepted(createGame(request, "host", { at: 0, clockAt: 0 }));
    const log = [{ ...created, setup: { ...created.setup, rated: true } }];
    const record = recordOf(newGameId(), log);
    const { id } = record.game;
    await this.repository.write({
      changes: [{ id, before: null, after: record.game, events: log, log }],
    });
    return record;
  }

  /** Moves in that column, offers a draw, resigns or deletes. A game that is over gives way to a new one. */
  async act(index, choice) {
    const record = this.records[index];
    if (!record || record.game.result) {
      this.records[index] = await this.add();
      return;
    }
    const { game } = record;
    const legal = spellLegalMoves(game.rules, game.position);
    const command = { draw: { type: "draw", action: "offer" }, resign: { type: "resign" } }[
      choice
    ] ?? { type: "move", move: legal[(Number(choice) || 0) % legal.length] };
    this.time += 1000 * (1 + game.position.turn);
    const now = { at: this.time, clockAt: this.time };
    const events = decide(game, { ...command, seats: [game.position.turn] }, now, Math.random);
    if (events instanceof Refusal) return;
    const next = choice === "delete" ? null : extend(record, events);
    const change = { id: game.id, before: game, after: next?.game ?? null, events, log: next?.log };
    await this.repository.write({ changes: [change] });
    this.records[index] = next;
    if (!next) expect(await this.repository.logs.readPage(game.id, 0)).toBeNull();
  }

  async check() {
    const { repository } = this;
    const records = this.records.filter(Boolean);
    const inPlay = records.map(({ game }) => game).filter(({ result }) => !result);
    for (const { game, log } of records) {
      expect(asStored(await repository.logs.readPage(game.id, 0))).toEqual(asStored(log));
      expect(asStored(await repository.logs.readTail(game.id, 2))).toEqual(
        asStored(log.slice(2, 10)),
      );
      this.boards.add(boardKeyOf(game.rules, game.position.board) ?? 1);
    }
    for (const audience of ["host", "guest"]) {
      const ranges = [{ audience, stage: "playing", isAwaited: true }];
      const rows = await repository.list({ ranges, order: "oldest", limit: GAMES });
      const awaiting = inPlay.filter((game) => awaitedPlayers(game).includes(audience));
      expect(rows.map(({ gameId }) => gameId).sort()).toEqual(awaiting.map(({ id }) => id).sort());
    }
    const standing = inPlay.map(({ rules, position }) => boardKeyOf(rules, position.board));
    for (const key of this.boards)
      expect(await repository.hasContestedBoard([key])).toBe(standing.includes(key));
  }

  async checkOverdue(index) {
    const games = this.records.flatMap((record) => record?.game ?? []);
    const until = (games[index] && deadlineAt(games[index])) ?? 0;
    const due = games.filter((game) => (deadlineAt(game) ?? Infinity) <= until);
    expect((await this.repository.overdue(GAMES, until)).sort()).toEqual(
      due.map(({ id }) => id).sort(),
    );
  }
}

describe.skipIf(onPostgresql)("the journal", () => {
  it("changes nothing that is read, whenever it is emptied and whenever its server dies", async () => {
    const choice = fc.oneof(
      { weight: 14, arbitrary: fc.nat(4) },
      { weight: 1, arbitrary: fc.constantFrom("draw", "draw", "resign", "delete") },
    );
    const meanwhile = fc.constantFrom(...Array(8).fill("nothing"), "empty", "kill", "sweep");
    const step = fc.tuple(fc.nat(GAMES - 1), choice, meanwhile);
    const steps = fc.array(step, { minLength: 80, maxLength: 80 });
    const property = fc.asyncProperty(steps, async (all) => {
      const file = newSqlite();
      const model = await new Model().start(await openDatabase(file.url));
      try {
        for (const [index, chosen, event] of all) {
          const emptying = event === "empty" && model.repository.journal.empty();
          await Promise.all([model.act(index, chosen), emptying]);
          if (event === "kill") await model.start(model.database);
          if (event === "sweep") await model.checkOverdue(index);
          await model.check();
        }
      } finally {
        await model.database.close().then(file.remove);
      }
    });
    await fc.assert(property, { seed: 18, numRuns: 12, endOnFailure: true });
  });

  it("is part of a backup, and is empty after a stop", async () => {
    const api = await ownServer();
    const game = await api.create({ kind: "connect-four" });
    await api.play(game, "1", "2", "3");
    const counts = ({ path }) => {
      const file = new Sqlite(path, { readonly: true });
      const count = (table) => file.prepare(`SELECT count(*) FROM "${table}"`).pluck().get();
      const found = [count("Event"), count("Journal")];
      file.close();
      return found;
    };
    const copy = newSqlite();
    new Sqlite(api.database.path).exec(`VACUUM INTO '${copy.path}'`).close();
    expect(counts(copy)).toEqual([1, 3]);

    const restored = Object.assign(new TestServer(), { database: copy });
    const locker = new Sqlite(copy.path).exec("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    await expect(restored.start()).rejects.toThrow(/takes no writes \(database is locked\)/);
    locker.close();
    await restored.start();
    onTestFinished(() => restored.stop());
    expect((await restored.read(game)).ply).toBe(3);
    await api.restart(() => expect(counts(api.database)).toEqual([4, 0]));
  });
});
