import { describe, expect, it } from "vitest";
import { openFile } from "../../src/formats/files/open-file.ts";
import { movesOf, readFile, readGame, wthorGames, wthorNames } from "./support.ts";

describe("decoding", () => {
  const pgn = '\ufeff[Black "Zoë"]\nf5 *';
  it.each([
    ["UTF-16LE", Buffer.from(pgn, "utf16le"), {}],
    ["UTF-16BE", Buffer.from(pgn, "utf16le").swap16(), {}],
    ["a mark and another charset", pgn, { charset: "latin1" }],
    ["a mark and another CA", "\ufeff(;GM[2]CA[latin1]PB[Zoë];B[f5])", {}],
    ["SGF without CA", "(;PB[Zoë];B[f5])", {}],
    ["SGF with CA", Buffer.from("(;CA[ISO-8859-1]PB[Zoë];B[f5])", "latin1"), {}],
  ])("reads %s", (_, bytes, hints) => expect(readGame(bytes, hints).players[0].name).toBe("Zoë"));

  it("reads windows-1252 when told to, and does not guess it", () => {
    const bytes = Buffer.from('[Black "\x8a\x92"]\nf5 *', "latin1");
    expect(readGame(bytes, { charset: "windows-1252" }).players[0].name).toBe("Š’");
    expect(readFile(bytes).refusal.detail).toMatch(/charset/);
  });
});

describe("a file whose columns count from 0", () => {
  it.each([
    "3344\n3304\n",
    "3\n3\n4\n4\n\n3\n3\n0\n4\n",
    "id,moves\n1,3344\n2,3304\n",
    "Moves: 3344\nMoves: 3304\n",
    '[Event "a"]\n3 3 4 4 *\n[Event "b"]\n3 3 0 4 *\n',
  ])("is refused as %j until the user says so", (text) => {
    const { refusal } = readFile(text);
    expect([refusal.facts.fileFault, refusal.detail]).toEqual([
      "columns",
      expect.stringMatching(/count from 0.*first column is 0/),
    ]);
    expect(readFile(text, { firstColumn: 0 }).games.map(movesOf)).toEqual(["4455", "4415"]);
    expect(movesOf(readFile(text, { firstColumn: 1 }).games[0])).toBe("3344");
  });

  it("has no column 7, and leaves letters and squares alone", () => {
    const { games, rejected } = readFile("307\nddec\nf5d6", { firstColumn: 0 });
    expect(games.map(movesOf)).toEqual(["4453", "f5d6"]);
    expect(rejected[0].detail).toMatch(/Column 7 .* 0 to 6/);
  });

  it("is not what a result, a score or a title shows", () => {
    for (const text of ["4455 1-0\n4453", "4455 0\n4453", "2024\nf5d6"]) {
      expect(readFile(text).refusal).toBeUndefined();
    }
  });
});

it("gives a WTHOR file the same content with its lists as without", () => {
  const games = wthorGames([{ moves: "f5", score: 40 }]);
  expect(openFile(Buffer.concat([wthorNames(["Ann"], 20), games])).content).toEqual([games]);
  expect(openFile(Buffer.from("f5")).content).toEqual([Buffer.from("f5")]);
});
