import { describe, expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { OTHELLO } from "../support/engine.ts";
import { movesOf, readFile, readGame, wthorGames, wthorNames } from "./support.ts";

const alternate = (moves, lead = "") =>
  moves
    .match(/../g)
    .map((move, ply) => `${lead}${"BW"[ply % 2]}[${move}]`)
    .join("");
const ggf = (properties, moves = "f5d6") => `(;GM[Othello]${properties}${alternate(moves)};)\n`;
const sgf = (properties, moves = "f5d6") => `(;FF[4]GM[2]${properties}${alternate(moves, ";")})\n`;
const namesOf = ({ players }) => players.map(({ name }) => name);

describe("GGF and SGF", () => {
  it.each([
    [ggf("RE[-64.00:r]"), { winner: 1, reason: "resignation" }],
    [ggf("RE[+10.00:t]"), { winner: 0, reason: "timeout" }],
    [ggf("RE[+0.00:s]"), { winner: null, reason: "agreement" }],
    [ggf("RE[?]"), null],
    [ggf("RE[-127.000]"), null],
    [sgf("RE[W+Resign]"), { winner: 1, reason: "resignation" }],
    [sgf("RE[B+T]"), { winner: 0, reason: "timeout" }],
    [sgf("RE[Draw]"), { winner: null, reason: "agreement" }],
    [sgf("RE[Void]"), null],
    ["(;FF[4]SZ[8]RE[B];B[f5])", { winner: 0, reason: "resignation" }],
    ["(;FF[4];B[f5];W[d6];B[resign])", { winner: 1, reason: "resignation" }],
    [ggf("PC[Edax]RE[-64.000]", OTHELLO.shortest), { winner: 0, reason: "discs", score: [64, 0] }],
    [sgf("AP[edax:4.6]RE[W+64]", OTHELLO.shortest), { winner: 0, reason: "discs", score: [64, 0] }],
  ])("end %j as %j", (text, result) => expect(readGame(text).result).toEqual(result));

  it.each([
    "1 (;GM[othello]TY[s8]B[F5/1.5/0.01]W[d6//3];)",
    "(;GM[2];B[fe];W[df])",
    "(;GaMe[2]\r\n;Black[f5]C[a \\] (b) ;W[c3\\]](;W[d6])(;W[f6];B[e6]))",
    "(;gm[2];b[f5];w[d6])",
  ])("read the main line of %j", (text) => expect(movesOf(readGame(text))).toBe("f5d6"));

  it.each(["B[]", "B[tt]", "B[PA]", "B[pass]", ""])("take %j for a pass", (pass) => {
    const text = `(;GM[2]${alternate(OTHELLO.blackMustPass, ";")};${pass};W[e3])`;
    expect(movesOf(readGame(text))).toBe(`${OTHELLO.blackMustPass}passe3`);
  });

  it("read sizes, misère and start positions", () => {
    const anti = readGame("(;GM[Othello]TY[4ar5]BO[4 *--- -O*- -*O- ---- O];)");
    const edited = readGame("(;GM[2]SZ[4]RU[Misere]AB[aa][cb:cc][bc][dd]AW[bb][cc]AE[dd]PL[W])");
    for (const { rules, position } of [anti, edited]) {
      expect(rules.settings).toMatchObject({ size: 4, misere: true });
      expect([writeBoard(position.board), position.turn]).toEqual([
        ["X...", ".OX.", ".XO.", "...."],
        1,
      ]);
    }
  });

  it("are told apart whatever the names hold", () => {
    expect(readFile(ggf("PB[FF[4]PW[;GM[2]")).format).toBe("ggf");
    expect(readFile(sgf("PB[(;GM[Othello]")).format).toBe("sgf");
  });

  it("read both of GGS's dates", () => {
    expect(readGame(ggf("DT[1000000000]")).setup.imported.date).toBe("2001-09-09");
    expect(readGame(ggf("DT[2010.03.04_05:06:07.MST]")).setup.imported.date).toBe("2010-03-04");
  });

  it.each([
    [ggf, ggf("TY[8k]"), "invalid_rules", /komi/],
    [ggf, ggf("KM[-2.5]"), "invalid_rules", /komi/],
    [ggf, ggf("TY[88]"), "invalid_rules", /size '88'/],
    [ggf, ggf("TY[8z]"), "invalid_rules", /'8z'/],
    [ggf, "(;GM[Amazons];)\n", "invalid_rules", /'Amazons'/],
    [ggf, ggf("BO[8 --- *]"), "invalid_position", /rows/],
    [ggf, ggf("RE[+2.00]", OTHELLO.shortest), "result_mismatch", /64-0/],
    [ggf, "(;GM[Othello]W[f5];)\n", "illegal_move", /wrong side/],
    [ggf, "(;GM[Othello]B[f5]W[d\n", "unreadable_file", /not a property/],
    [ggf, "(;GM[Othello]B[f5]\n", "unreadable_file", /cut short/],
    [ggf, "Round two\n", "unreadable_file", /no game/],
    [sgf, "(;GM[1]SZ[19];B[dd])\n", "invalid_rules", /Go/],
    [sgf, sgf("KM[0.5]"), "invalid_rules", /komi/],
    [sgf, "(;GM[2];B[f5];AW[a1])\n", "invalid_rules", /mid-play/],
    [sgf, sgf("AB[z9]"), "invalid_position", /'z9'/],
    [sgf, sgf("RE[W+64]", OTHELLO.shortest), "result_mismatch", /'W\+64'/],
  ])("reject case %#, and read on", (good, bad, code, detail) => {
    const { games, rejected } = readFile(good("") + bad + good("", "f5f6"));
    expect(games.map(movesOf)).toEqual(["f5d6", "f5f6"]);
    expect(rejected).toEqual([{ index: 1, line: 2, code, detail: expect.stringMatching(detail) }]);
  });

  it("decode SGF in the charset that it names", () => {
    const text = sgf("CA[ISO-8859-1]PB[Zoé]");
    expect(namesOf(readGame(Buffer.from(text, "latin1")))[0]).toBe("Zoé");
    expect(namesOf(readGame(text, { charset: "utf-8" }))[0]).toBe("Zoé");
  });
});

describe("WTHOR", () => {
  const games = wthorGames([
    { moves: OTHELLO.fourteenPasses, score: 0, tournament: 1, black: 1, white: 2 },
    { moves: "f5d6", score: 40, black: 9 },
  ]);
  const players = wthorNames(["???", "Zoé", "Yan"], 20);
  const tournaments = wthorNames(["Misc", "Été"], 26);

  it("gives moves, year and result", () => {
    const [whole, short] = readFile(games).games;
    expect([whole.line.length, whole.result.score]).toEqual([72, [0, 64]]);
    expect(whole.setup.imported).toEqual({ format: "wthor", date: "2024" });
    expect(short.result).toEqual({ winner: 0, reason: "resignation" });
  });

  it("takes names from the lists that are sent with it, in any order", () => {
    for (const parts of [
      [games, players, tournaments],
      [tournaments, players, games],
    ]) {
      const [named, unknown] = readFile(Buffer.concat(parts)).games;
      expect([...namesOf(named), named.setup.imported.event]).toEqual(["Zoé", "Yan", "Été"]);
      expect(namesOf(unknown)).toEqual([undefined, undefined]);
    }
  });

  it("rejects bad games, and says where a file is cut short", () => {
    const bad = [
      { moves: OTHELLO.shortest, score: 33 },
      { moves: "f5a1", score: 9 },
      { moves: "f5", score: 99 },
    ];
    const file = readFile(
      wthorGames([...bad, { moves: "f5", score: 1 }, bad[0], bad[0]]).subarray(0, -70),
    );
    expect(file.games).toHaveLength(1);
    expect(file.rejected.map(({ detail }) => detail).join("\n")).toMatch(
      /'33-31'.*\nMove 2: a1.*\n.*99.*\n.*after 4 of its 6 games\.$/,
    );
  });

  it("refuses a list of names alone, and other boards", () => {
    expect(readFile(players).refusal.detail).toMatch(/holds no games/);
    expect(readFile(Buffer.from(games).fill(10, 12, 13)).refusal.detail).toMatch(/size 10/);
  });
});
