import { describe, expect, it } from "vitest";
import { OTHELLO } from "../support/engine.ts";
import { movesOf, readFile, readGame } from "./support.ts";

const gamesIn = (text) => {
  const { games, rejected, refusal } = readFile(text);
  expect([refusal, rejected]).toEqual([undefined, []]);
  return games.map(movesOf);
};

describe("a transcript", () => {
  it.each([
    "F5D6C3D3C4",
    "\ufefff5d6c3d3c4\r\n\r\n",
    "f5, d6, c3, d3, c4,,,",
    '"f5d6c3d3c4"',
    "f5-d6-c3-d3-c4",
    "Moves\n1. f5 d6\n2. c3 d3\n3. c4",
    "1. f5 d6 2. c3 d3 3. c4",
    "1.f5 d6\r2.c3 d3\r3.c4",
    "1) F5\n\n2) D6\n\n3) C3\n\n4) D3\n\n5) C4",
    "1\tf5\td6\n2\tc3\td3\n3\tc4",
    "f5\nd6\nc3\nd3\nc4",
    "f5\n\nd6\n\nc3\n\nd3\n\nc4",
    "f5 d6\nc3 d3\nc4",
    "f5d6c3d3c4\u2028",
    "f5d6c3\nd3c4",
    "6,5 4,6 3,3 4,3 3,4",
    "ｆ５ｄ６ｃ３ｄ３ｃ４",
    "# The tiger\nf5d6c3d3c4 # so far",
  ])("of Othello may be typed as %j", (text) => expect(gamesIn(text)).toEqual(["f5d6c3d3c4"]));

  it.each([
    "4453",
    "ddec",
    "D D E C",
    "4,4,5,3",
    "4-4-5-3",
    "44 53",
    "1. 4 4 2. 5 3",
    "1. 4 4\n2. 5 3",
    "4\n4\n5\n3",
  ])("of Connect Four may be typed as %j", (text) => expect(gamesIn(text)).toEqual(["4453"]));

  it.each(["pass", "PA", "ps", "--", ""])("may write a pass as %j", (pass) => {
    for (const gap of ["", " ", "\n"]) {
      expect(gamesIn([OTHELLO.blackMustPass, pass, "e3"].join(gap))).toEqual([
        `${OTHELLO.blackMustPass}passe3`,
      ]);
    }
  });

  it.each([
    ["f5d6\nf5f6\nd3c3\n4453\n4455", ["f5d6", "f5f6", "d3c3", "4453", "4455"]],
    ["1. f5 d6\n2. c3\n1. f5 f6\n2. e6", ["f5d6c3", "f5f6e6"]],
    ["1. 4453\n2. 4455\n3. f5d6c3", ["4453", "4455", "f5d6c3"]],
    ["1,f5d6c3\n2,f5f6e6", ["f5d6c3", "f5f6e6"]],
    ["f5d6\nc3d3\nd3c5\nf6f5", ["f5d6c3d3", "d3c5f6f5"]],
    ["44\n1-0\n45\n4\n\n3\n3\n\n2\n2\n1234", ["44", "45", "4", "33", "22", "1234"]],
  ])("tells the games of %j apart", (text, games) => expect(gamesIn(text)).toEqual(games));

  it.each([10, 14, 40, 80])("stays one game when it is wrapped at %i characters", (width) => {
    for (const moves of [OTHELLO.fourteenPasses, OTHELLO.drawWithEmpties]) {
      const wrapped = moves.match(new RegExp(`.{1,${width}}`, "g")).join("\n");
      expect(gamesIn(`${wrapped}\n${wrapped}`)).toEqual(gamesIn(`${moves}\n${moves}`));
    }
  });

  it.each([
    "2\nF5d6     Perpendicular\nF5f6e6\tDiagonal (main line)",
    "Perpendicular: f5d6\nDiagonal\tf5 f6 e6",
    '2,\r\n"f5d6","Perpendicular"\r\n"f5f6e6","No-Kung"',
    "2\nf5d6\nf5f6e6",
  ])("may be the list of openings %j", (text) => expect(gamesIn(text)).toEqual(["f5d6", "f5f6e6"]));

  it.each(["f5d6 xx c3", "f5d6 Black resigns", "f5d6c", "f5d6 c"])(
    "takes nothing in %j for a name",
    (text) => expect(readFile(text).games).toEqual([]),
  );

  it("plays no score in a list where most lines have one", () =>
    expect(readFile("4455 -1\n7 2\n445 3").games).toEqual([]));

  it("may end with a result", () => {
    expect(readGame("f5d6 0-1").result).toEqual({ winner: 1, reason: "resignation" });
    expect(readGame("4453\n1/2-1/2").result).toEqual({ winner: null, reason: "agreement" });
    for (const score of ["64-0", "(13-0)"]) {
      expect(readGame(`${OTHELLO.shortest} ${score}`).result.score).toEqual([64, 0]);
    }
  });

  it("lists each bad line with its cause, and keeps the rest", () => {
    const { games, rejected } = readFile(
      "My games\n\n4453\n3303\nf5d6a1\n445566 -3\n4.45E+15\nf5f6\n17\n27",
    );
    expect(games.map(movesOf)).toEqual(["4453", "f5f6", "17", "27"]);
    expect(rejected.map(({ index, line, detail }) => `${index} ${line} ${detail}`)).toEqual([
      expect.stringMatching(/^0 1 Move 1/),
      expect.stringMatching(/^2 4 Move 3: .*columns count from 1/),
      expect.stringMatching(/^3 5 Move 3: a1 flips nothing/),
      expect.stringMatching(/^4 6 .*3 beside the moves may be a score/),
      expect.stringMatching(/^5 7 Move/),
    ]);
  });

  it("rejects a wrapped game with a mistake in it once, and whole", () => {
    const { games, rejected } = readFile("f5d6c6f4\ne6g5a1f6\ng3c5g4e2\nf5f6");
    expect(games.map(movesOf)).toEqual(["f5f6"]);
    expect(rejected).toMatchObject([{ line: 1, detail: expect.stringMatching(/^Move 7: a1/) }]);
  });

  it.each([
    "Dear Sir,\nplease find my games enclosed.",
    "hello world",
    "<html><body>404</body></html>",
    "%PDF-1.4\n\0\0",
  ])("is not what %j is taken for", (text) =>
    expect(readFile(text).refusal?.code).toBe("unreadable_file"),
  );
});
