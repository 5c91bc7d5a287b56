import { describe, expect, it } from "vitest";
import { countPieces } from "../../src/engine/board.ts";
import { writeBoard } from "../../src/engine/board-text.ts";
import { createRules } from "../../src/engine/games.ts";
import { readOpening, spellLegalMoves } from "../../src/engine/opening.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { newGame, OTHELLO, passesIn, perft } from "../support/engine.ts";

const rules = assertAccepted(createRules("othello"));
const othello = (more) => newGame({ kind: "othello", ...more });
const legal = (game) => spellLegalMoves(game.rules, game.position);

describe("the start", () => {
  it("has white on d4 and e5, and Black to move", () => {
    expect(writeBoard(rules.start.board).slice(3, 5)).toEqual(["...OX...", "...XO..."]);
    expect(spellLegalMoves(rules, rules.start)).toEqual(["d3", "c4", "f5", "e6"]);
  });

  it.each([
    [4, ["b1", "a2", "d3", "c4"]],
    [6, ["c2", "b3", "e4", "d5"]],
    [10, ["e4", "d5", "g6", "f7"]],
  ])("is in the middle of a board of size %i", (size, moves) => {
    expect(legal(othello({ rules: { size } }))).toEqual(moves);
  });

  it("leads to the known number of games", () => {
    expect([1, 2, 3, 4, 5, 6].map((depth) => perft(rules, rules.start, depth))).toEqual([
      4, 12, 56, 244, 1396, 8200,
    ]);
  });
});

describe("flipping", () => {
  it("goes in all eight directions, as far as the first own disc", () => {
    const rows = ["X.X.X.", ".OOO..", "XO.OXO", ".OOO..", "X.X.O.", ".....X"];
    const game = othello({ rules: { size: 6 }, position: { rows, turn: 0 }, moves: "c3" });
    expect(writeBoard(game.position.board)).toEqual([
      "X.X.X.",
      ".XXX..",
      "XXXXXO",
      ".XXX..",
      "X.X.X.",
      ".....X",
    ]);
  });

  it("neither wraps around an edge nor crosses a gap", () => {
    const rows = ["...O", "X...", "..O.", "OX.."];
    expect(legal(othello({ rules: { size: 4 }, position: { rows, turn: 0 } }))).toEqual(["d2"]);
  });
});

describe("passes and the end", () => {
  it("ends when one colour is gone, and gives the winner the empty squares", () => {
    const game = othello({ moves: OTHELLO.shortest });
    expect(countPieces(game.position.board)).toEqual([13, 0]);
    expect(game.result).toEqual({ winner: 0, reason: "discs", score: [64, 0] });
    expect(legal(game)).toEqual([]);
  });

  it("goes on while only the mover has no move", () => {
    expect(legal(othello({ moves: OTHELLO.blackMustPass }))).toEqual(["pass"]);
    const rows = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO";
    expect(legal(othello({ position: { rows, turn: 0 } }))).toEqual(["pass"]);
  });

  it("writes in every pass that a transcript leaves out", () => {
    const game = othello({ moves: OTHELLO.fourteenPasses });
    expect(passesIn(game).filter(({ seat }) => seat === 0)).toHaveLength(14);
    expect(countPieces(game.position.board)).toEqual([0, 62]);
    expect(game.result.score).toEqual([0, 64]);
  });

  it("shares the empty squares in a draw", () => {
    const game = othello({ moves: OTHELLO.drawWithEmpties });
    expect(countPieces(game.position.board)).toEqual([31, 31]);
    expect(game.result).toEqual({ winner: null, reason: "discs", score: [32, 32] });
  });

  it("in misère lets the fewer discs win, and counts empty squares against the loser", () => {
    const game = othello({ rules: { misere: true }, moves: OTHELLO.shortest });
    expect(game.result).toEqual({ winner: 1, reason: "discs", score: [64, 0] });
  });

  it("with autoPass makes the pass that ends the opening", () => {
    const game = othello({ rules: { autoPass: true }, moves: OTHELLO.blackMustPass });
    expect([game.line.length, game.position.turn]).toEqual([9, 1]);
  });
});

describe("as people type", () => {
  const withPass = (pass) =>
    assertAccepted(readOpening(rules, { moves: `${OTHELLO.blackMustPass}${pass}e3` }));

  it.each(["pass", "PA", " ps ", "--", ", Pass,"])("reads the pass %j", (pass) => {
    expect(withPass(pass)).toEqual(withPass(""));
  });

  it.each(["d3", "D3", " d3 ", "d 3", "4,3", "4 3", "4, 3", "ｄ３"])(
    "reads the square %j",
    (text) => {
      expect(rules.notation.read(text)).toBe(19);
    },
  );

  it.each([
    "F5D6C3",
    "f5 d6 c3",
    "1. f5 d6 2. c3",
    "1.F5,2.D6,3.C3\r\n",
    "f5-d6-c3",
    "6,5 4,6 3,3",
  ])("reads the moves %j", (text) => {
    expect(readOpening(rules, { moves: text })).toEqual(
      readOpening(rules, { moves: ["f5", "d6", "c3"] }),
    );
  });

  it.each([
    [["....", ".WB.", ".BW.", "...."]],
    ["----/-o*-/-*o-/----"],
    [". + . .\r\n+ w b .\r\n\r\n. b w +\r\n. . + .\r\n"],
    [".....ox..xo....."],
  ])("reads the board %j", (rows) => {
    const small = { rules: { size: 4 } };
    expect(othello({ ...small, position: { rows, turn: 0 } }).position).toEqual(
      othello(small).position,
    );
  });

  it.each([
    [{ moves: "f5 f5" }, /Move 2: f5 is occupied/],
    [{ moves: "f5 z9" }, /Move 2: 'z9' is off the board/],
    [{ moves: "f5 ??" }, /Move 2: '\?\?' is not a square/],
    [{ moves: "pass" }, /Move 1: You may pass only/],
    [{ moves: `${OTHELLO.shortest}a1` }, /Move 10: The game is already over/],
    [{ position: { rows: ["XO"], turn: 0 } }, /has 8 rows, not 1/],
    [{ position: { rows: Array(8).fill("XO"), turn: 0 } }, /Row 1 has 2 cells/],
    [{ position: { rows: ["X", "Q"], turn: 0 } }, /Row 2 holds the unknown symbol 'Q'/],
  ])("refuses %j with the cause", (opening, cause) => {
    expect(readOpening(rules, opening).detail).toMatch(cause);
  });
});
