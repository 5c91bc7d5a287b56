import { describe, expect, it, onTestFinished } from "vitest";
import { OPENING_NAMES } from "../../src/engine/othello/opening-names.ts";
import { gameSchema } from "../../src/formats/api/game-schema.ts";
import { WRITTEN_FORMATS } from "../../src/formats/files/registry.ts";
import {
  drawBoard,
  Game,
  openingName,
  RulesError,
  readGames,
  seededRandom,
  toApiGame,
  writeGames,
} from "../../src/library/engine.ts";
import { analyse, chooseMove, SearchEngine, solve } from "../../src/library/search.ts";
import { SHORTEST_OTHELLO } from "../cli/play/support.ts";
import { BEFORE_PASS } from "../support/engines.ts";

const refusal = (code, message) =>
  expect.objectContaining({ name: "RulesError", code, message: expect.stringMatching(message) });

describe("Game", () => {
  it("leaves itself as it is when a move is played", () => {
    const start = Game.create("othello");
    const next = start.play("D3");
    expect([start.moves, start.turn, start.score]).toEqual([[], 0, [2, 2]]);
    expect([next.moves, next.turn, next.score]).toEqual([["d3"], 1, [4, 1]]);
    expect(next.legalMoves).toEqual(["c3", "e3", "c5"]);
  });

  it("is not changed by a write to its board", () => {
    Game.create("connect-four").board.cells.fill(0);
    expect(Game.create("connect-four").legalMoves).toHaveLength(7);
  });

  it("has a pass made, unless the rules make it", () => {
    expect(Game.create("othello", { moves: BEFORE_PASS }).legalMoves).toEqual(["pass"]);
    const automatic = Game.create("othello", {
      moves: BEFORE_PASS.slice(0, -1),
      rules: { autoPass: true },
    });
    expect(automatic.play("c1").moves.slice(-2)).toEqual(["c1", "pass"]);
  });

  it("goes back to any ply, with the shuffles that happened", () => {
    const random = seededRandom(1);
    const games = [
      Game.create("connect-four", { rules: { events: [{ type: "shuffle", chance: 1 }] } }),
    ];
    for (const column of [1, 2, 3, 4, 5]) games.push(games.at(-1).play(column, random));
    for (const [ply, game] of games.entries())
      expect(games.at(-1).atPly(ply).position).toEqual(game.position);
    expect(() => games[1].atPly(2)).toThrow(/from 0 to 1/);
  });

  it("begins at a board that it has drawn", () => {
    const game = Game.create("connect-four", { moves: "4453" });
    const position = { rows: drawBoard(game, "rows"), turn: game.turn };
    expect(Game.create("connect-four", { position }).position).toEqual(game.position);
  });

  it("throws the cause of a refusal", () => {
    const over = Game.create("othello", { moves: SHORTEST_OTHELLO });
    expect([over.turn, over.legalMoves, over.result.winner]).toEqual([null, [], 0]);
    expect(() => over.play("a1")).toThrow(refusal("game_over", /over/));
    expect(() => Game.create("othello").play("a1")).toThrow(
      refusal("illegal_move", /flips nothing/),
    );
    expect(() => Game.create("othello", { size: 6 })).toThrow(/^size: There is no such option/);
    expect(() => Game.create("chess")).toThrow(RulesError);
    expect(() => Game.create("othello", { names: ["a\nb", "c"] })).toThrow(
      refusal("invalid_field", /names/),
    );
  });
});

describe("files", () => {
  it.each(WRITTEN_FORMATS)("reads back what it writes as %s", (format) => {
    const games = [SHORTEST_OTHELLO, [...BEFORE_PASS, "pass", "e3"]].map((moves) =>
      Game.create("othello", { moves, names: ["Zoë", "Åke"] }),
    );
    const read = readGames(writeGames(games, format));
    expect([read.format, read.rejected]).toEqual([format, []]);
    expect(read.games.map(({ moves }) => moves)).toEqual(games.map(({ moves }) => moves));
    if (format !== "transcript") expect(read.games[0].names).toEqual(["Zoë", "Åke"]);
  });

  it("lists a bad game, and throws for a bad file", () => {
    const { games, rejected } = readGames("f5d6c3\nf5f5d6\nf5f6e6\n");
    expect(games).toHaveLength(2);
    expect(rejected).toEqual([{ index: 1, line: 2, error: refusal("illegal_move", /occupied/) }]);
    expect(() => readGames("")).toThrow(refusal("unreadable_file", /empty/));
    expect(() => writeGames([Game.create("connect-four")], "ggf")).toThrow(
      refusal("unsupported_format", /Othello/),
    );
  });
});

describe("the search", () => {
  const winInOne = Game.create("connect-four", { moves: "171717" });
  const endless = Game.create("othello");
  function newEngine() {
    const engine = new SearchEngine();
    onTestFinished(() => engine.close());
    return engine;
  }

  it("solves, analyses and plays on this thread", () => {
    expect(solve(winInOne)).toMatchObject({ best: "1", score: 18, exact: true, line: ["1"] });
    expect(solve(Game.create("othello", { rules: { size: 4 } })).score).toBe(-10);
    expect(analyse(endless, { timeMs: 20, all: true }).moves).toHaveLength(4);
    expect(chooseMove(winInOne, 2)).toBe("1");
  });

  it("refuses what it cannot search", async () => {
    expect(() => solve(winInOne.play(1))).toThrow(/over/);
    expect(() => analyse(endless, { depth: 3 })).toThrow(/no option depth/);
    expect(() => solve("4455")).toThrow(/Give a game/);
    expect(() => analyse(endless, { nodes: 0 })).toThrow(/nodes/);
    expect(() => analyse(endless, { timeMs: Number.NaN })).toThrow(/timeMs/);
    expect(() => chooseMove(endless, 11)).toThrow(/no level 11/);
    expect(() =>
      solve(Game.create("connect-four", { rules: { events: [{ type: "shuffle" }] } })),
    ).toThrow(/random/);
    await expect(newEngine().go()).rejects.toThrow(/setPosition/);
  });

  it("answers a search without a limit when it is stopped, replaced or closed", async () => {
    const engine = newEngine();
    for (const end of [
      () => engine.stop(),
      () => engine.setPosition(winInOne),
      () => engine.close(),
    ]) {
      const searching = engine.setPosition(endless).go();
      setTimeout(end, 20);
      expect(endless.legalMoves).toContain((await searching).best);
    }
    expect(await engine.setPosition(winInOne).chooseMove(10)).toBe("1");
  });

  it("rejects a search that is cancelled", async () => {
    const searching = newEngine()
      .setPosition(endless)
      .go({ signal: AbortSignal.timeout(20) });
    await expect(searching).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("openingName", () => {
  const nameAfter = (moves) => openingName(Game.create("othello", { moves }));

  it.each(["f5d6c3d3c4", "e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5"])(
    "names %s, a Tiger under a symmetry",
    (moves) => {
      expect(nameAfter(moves)).toBe("Tiger");
    },
  );

  it("keeps the last name, and finds one after another order of moves", () => {
    expect(["f5", "f5d6c3", "f5d6c3d3c4f4", "f5d6c4d3c3"].map(nameAfter)).toEqual([
      undefined,
      "Perpendicular",
      "Tiger",
      "Tiger",
    ]);
    expect(openingName(Game.create("connect-four", { moves: "44" }))).toBeUndefined();
  });

  it("has one position for each name", () => {
    expect(Object.values(OPENING_NAMES).map(nameAfter)).toEqual(Object.keys(OPENING_NAMES));
  });
});

it("shows a game as the API does", () => {
  const shown = toApiGame(Game.create("othello", { moves: "f5" }));
  expect(gameSchema.parse(shown)).toMatchObject({
    turn: 1,
    moves: ["f5"],
    lastMove: { cell: { x: 6, y: 5 } },
  });
});
