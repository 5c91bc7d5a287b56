import { describe, expect, it } from "vitest";
import { OTHELLO } from "../support/engine.ts";
import { AFTER_F5, connectXEpisode, questGame, READ_ONLY_SAMPLES } from "./samples.ts";
import { movesOf, readFile, readGame } from "./support.ts";

const namesOf = ({ players }) => players.map(({ name }) => name);
const readJson = (value) => readGame(JSON.stringify(value, null, 1));

it.each(Object.entries(READ_ONLY_SAMPLES))("recognises %s", (format, samples) => {
  for (const sample of samples) expect(readFile(sample)).toMatchObject({ format, rejected: [] });
});

describe("CSV", () => {
  it.each([",", ";", "\t"])("is read with %j between cells, under a title", (delimiter) => {
    const text =
      'Our moves\r\n\r\nBlack Player|White|Year|Game_Moves|Winner\r\n||||\r\n"Lee|\nAnn"|Bo|2025|f5d6|Bo\r\n';
    const game = readGame(text.replaceAll("|", delimiter));
    expect(namesOf(game)).toEqual([`Lee${delimiter} Ann`.replace("\t", ""), "Bo"]);
    expect([movesOf(game), game.result.winner, game.setup.imported.date]).toEqual([
      "f5d6",
      1,
      "2025",
    ]);
  });

  it.each([
    ["f5d6,1", /'1' does not say who won/],
    [`${OTHELLO.shortest},white`, /'white'.*black wins/],
    ["4,4,5,3", /4 cells/],
    ["4455 -1,", /may be a score/],
    ['"f5d6,', /never closed/],
    [",red", /no moves/],
  ])("rejects the row %j, and reads on", (row, detail) => {
    const { games, rejected } = readFile(`moves,winner\n${row}\n${OTHELLO.shortest},1\n`);
    expect(games).toHaveLength(1);
    expect(rejected).toMatchObject([{ line: 2, detail: expect.stringMatching(detail) }]);
  });
});

describe("labelled text", () => {
  it.each([
    "f5d6\nBlack: Ann\nf5f6\nBlack: Bo",
    "Our games\n\nBlack: Ann\n\nf5d6\n\nEvent: Cup\nBlack: Bo\nMoves:\nf5\nf6\n\nBye",
    "Black: Ann\rMoves: f5d6\rBlack: Bo\rMoves: f5f6",
  ])("gives each game of %j its own labels", (text) => {
    const { games, rejected } = readFile(text);
    expect(rejected).toEqual([]);
    expect(games.map((game) => `${namesOf(game)[0]} ${movesOf(game)}`)).toEqual([
      "Ann f5d6",
      "Bo f5f6",
    ]);
  });
});

describe("a position on one line", () => {
  it.each([
    [" O;", ""],
    [" O; D6:+0; F6:-1;", ""],
    [" O d6c3;", "d6c3"],
    [" o; d6c3", "d6c3"],
  ])("followed by %j has the moves %j", (rest, moves) => {
    const game = readGame(AFTER_F5 + rest);
    expect([game.start.turn, movesOf(game)]).toEqual([1, moves]);
  });

  it("is rejected if a cell is missing", () =>
    expect(readFile(`${AFTER_F5.slice(1)} O;`).rejected[0].detail).toMatch(/63 cells/));
});

describe("Othello Quest", () => {
  it("gives opening moves, passes, names and the date", () => {
    const game = readJson(questGame(["-", "e3"], { startPos: OTHELLO.blackMustPass }));
    expect(movesOf(game)).toBe(`${OTHELLO.blackMustPass}passe3`);
    expect([...namesOf(game), game.setup.imported.date]).toEqual(["Ann", "bo", "2025-03-04"]);
  });

  it.each([
    ["LOSE:RESIGN", { winner: 0, reason: "resignation" }],
    ["WIN:TIMEUP", { winner: 1, reason: "timeout" }],
  ])("reads %s as said of the side on turn", (status, result) =>
    expect(readJson(questGame(["f5", status])).result).toEqual(result),
  );
});

describe("ConnectX", () => {
  it("counts columns from 0", () => {
    const game = readJson(connectXEpisode([0, 6, 0, 6, 0, 6, 0]));
    expect([movesOf(game), game.result.winner, ...namesOf(game)]).toEqual([
      "1717171",
      0,
      "Ann",
      "Bo",
    ]);
  });

  it("does not play the action of an agent at fault", () => {
    const game = readJson(connectXEpisode([3, 9], ["DONE", "INVALID"], [0, null]));
    expect([movesOf(game), game.result.winner]).toEqual(["4", 0]);
  });
});
