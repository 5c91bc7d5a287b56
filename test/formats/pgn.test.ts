import { describe, expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { newGame, OTHELLO } from "../support/engine.ts";
import { formatNamed, movesOf, readFile, readGame } from "./support.ts";

const pgn = (tags, moves = "1. f5 d6 *") =>
  `${Object.entries({ Event: "Cup", ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}\n${moves}\n\n`;

describe("PGN", () => {
  it("keeps players, event and date", () => {
    const game = readGame(pgn({ White: 'Zoé \\"Z\\" \\\\', Black: 'A "B" C', Date: "2024.5.??" }));
    expect(game.players.map(({ name }) => name)).toEqual(['A "B" C', 'Zoé "Z" \\']);
    expect(game.setup.imported).toEqual({ format: "pgn", event: "Cup", date: "2024-05" });
    expect([game.result, game.setup.visibility]).toEqual([null, "unlisted"]);
  });

  it.each([
    ["????.??.??", undefined],
    ["2024/05/07", "2024-05-07"],
    ["01/02/2024", "01/02/2024"],
  ])("keeps the date %s as %s", (written, kept) =>
    expect(readGame(pgn({ Date: written })).setup.imported.date).toBe(kept),
  );

  it.each([
    "1.F5 D6 2.C3",
    "1. f5 {[%clk 0:01] (a\n[Note]} 1... d6 ; c4\r\n% c4\n2. c3",
    "1. f5!? $4 (1. d3 c3 (1... c5)) d6 2. c3",
    "1) f5, d6 2) c3",
    "f5d6c3",
  ])("reads the main line of %j", (moves) =>
    expect(movesOf(readGame(pgn({}, `${moves}\n*`)))).toBe("f5d6c3"),
  );

  it.each([
    [{ Result: "1-0" }, "f5 d6 1-0", { winner: 0, reason: "resignation" }],
    [{ Result: "20-44" }, "f5 d6 20-44", { winner: 1, reason: "resignation" }],
    [{ Termination: "Time forfeit" }, "f5 d6 0-1", { winner: 1, reason: "timeout" }],
    [{ Result: "1/2-1/2" }, "f5 d6 1/2-1/2", { winner: null, reason: "agreement" }],
    [{ Result: "0-0" }, "f5 d6 *", null],
    [{ Result: "0-1", Termination: "resignation" }, "f5 d6", { winner: 1, reason: "resignation" }],
    [{ Result: "13-0" }, OTHELLO.shortest, { winner: 0, reason: "discs", score: [64, 0] }],
  ])("ends a game with %j and %j as %j", (tags, moves, result) =>
    expect(readGame(pgn(tags, moves)).result).toEqual(result),
  );

  it("reads a FEN with row 8 first", () => {
    const game = readGame(pgn({ FEN: "p7/8/8/3pP3/3Pp3/8/8/7P w - - 0 1" }, "*"));
    const rows = writeBoard(game.position.board);
    expect([rows[0], rows[3], rows[7], game.position.turn]).toEqual([
      ".......O",
      "...OX...",
      "X.......",
      1,
    ]);
  });

  it.each([
    [pgn({ Result: "0-1" }, OTHELLO.shortest), "result_mismatch", /'0-1'.*black wins 64-0/],
    [pgn({ Result: "40-24" }, OTHELLO.shortest), "result_mismatch", /'40-24'/],
    [pgn({ Result: "1-0" }, "f5 0-1"), "result_mismatch", /Result tag/],
    [pgn({ Result: "soon" }), "unreadable_file", /'soon' is not a result/],
    [pgn({}, "1. f5 d6 2. a1"), "illegal_move", /Move 3: a1/],
    [pgn({ Variant: "Atomic" }), "invalid_rules", /'Atomic'/],
    [pgn({ Komi: "2" }), "invalid_rules", /komi/],
    [pgn({ Rules: "{size" }), "invalid_rules", /size/],
    [pgn({ FEN: "rnbqkbnr/8 w" }), "invalid_position", /not a position/],
    [pgn({ Black: "a\u001b[2J" }), "unreadable_file", /control characters/],
    [pgn({}, "f5 {never closed"), "unreadable_file", /comment/],
    [pgn({ Result: "1-0" }, "f5 d6"), "unreadable_file", /cut off/],
    [pgn({ Result: "1-0", Termination: "normal" }, "f5 d6"), "unreadable_file", /cut off/],
    [pgn({}, ""), "unreadable_file", /cut off/],
    [pgn({}, "f5 d6 1-0 c3"), "illegal_move", /Move 3/],
    [pgn({}, "f5 (d3"), "unreadable_file", /variation/],
    ['[Event "Cup\nf5\n', "unreadable_file", /not a tag/],
  ])("rejects %j, and reads on", (bad, code, detail) => {
    const { games, rejected } = readFile(pgn({}) + bad + pgn({}, "f5 f6 *"));
    expect(games.map(movesOf)).toEqual(["f5d6", "f5f6"]);
    expect(rejected).toEqual([{ index: 1, line: 5, code, detail: expect.stringMatching(detail) }]);
  });

  it("takes a game that was forfeited before its first move for Othello", () => {
    const { rules, result } = readGame(pgn({ Result: "1-0" }, "1-0"));
    expect([rules.kind, result.winner]).toEqual(["othello", 0]);
  });

  it("keeps a game without moves apart from the next", () => {
    expect(readFile(pgn({}, "*") + pgn({})).games.map(movesOf)).toEqual(["", "f5d6"]);
  });

  it.each([
    ["Games of the spring\n\n", "See you next week\n"],
    ["```pgn\n", "```"],
    ["[see below] 2 games (of 3\n", "\u001a"],
    ["", "-- \nAnn\n2025 champion"],
    ["", "I hope that it opens"],
  ])("loses no game to %j before it and %j after", (before, after) => {
    for (const moves of [
      OTHELLO.shortest,
      `${OTHELLO.shortest} 64-0`,
      "1. 1 2 2. 1 2\n3. 1 2 4. 1",
    ]) {
      const { games, rejected } = readFile(
        (before + pgn({}, moves) + after).replace(/$/, "\n").repeat(2),
      );
      expect([games.map(({ result }) => result.winner), rejected]).toEqual([[0, 0], []]);
    }
  });

  it("reads no-break spaces and curly quotes", () => {
    const text = pgn({ Black: "Ann Lee" });
    for (const pasted of [text.replaceAll(" ", "\u00a0"), text.replace(/"(.*)"/g, "“$1”")]) {
      expect(readGame(pasted).players[0].name).toBe("Ann Lee");
    }
  });

  it.each([
    ["xot", "f5 *", "othello"],
    ["Connect4", "4 *", "connect-four"],
  ])("knows the variant %s", (Variant, moves, kind) =>
    expect(readGame(pgn({ Variant }, moves)).rules.kind).toBe(kind),
  );

  it("is written with the usual tags first", () => {
    const game = newGame({ kind: "connect-four", rules: { width: 9 }, moves: "445" });
    expect(formatNamed("pgn").write(game, [])).toBe(
      pgn(
        {
          Event: "?",
          Site: "?",
          Date: "1970.01.01",
          Round: "?",
          Red: "Red",
          Yellow: "Yellow",
          Result: "*",
          Variant: "Connect Four",
          Rules: '{\\"width\\":9}',
        },
        "1. 4 4 2. 5 *",
      ).slice(0, -1),
    );
  });
});
