import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { useServer } from "../../support/api.ts";
import { Player, SHORTEST_CONNECT_FOUR, SHORTEST_OTHELLO, script } from "./support.ts";

const server = useServer();
const othello = (lines, flags = {}) => script(server.url, { game: "othello", ...flags }, lines);
const connectFour = (lines, flags = {}, options = {}) =>
  script(server.url, { game: "connect-four", ...flags }, lines, options);
const movesIn = (text) =>
  [...text.matchAll(/ played (?:column )?(\w+)\./g)].map(([, move]) => move);

describe("on one keyboard", () => {
  test("a game is redrawn after each move, won, and played again with the sides swapped", async () => {
    const text = await othello([...SHORTEST_OTHELLO, "perhaps", "Yes", "resign", "n"], {
      name: "North",
      opponent: "South",
    });
    expect(movesIn(text)).toEqual(SHORTEST_OTHELLO);
    expect(text).toMatch(/North wins 64-0\.\nPlay again.*perhaps\n.*Type y or n/);
    expect(text).toMatch(/B: South \(black\) 2.*North wins by resignation/s);
    expect(text).not.toContain("saved");
  });

  test.each([
    ["d3"],
    [" D3 "],
    ["4,3"],
    ["4 3"],
    ["４ ３"],
    ["4", "3"],
    ["4", "", "3"],
    ["7", "d3"],
  ])("a square can be typed as %j %j", async (...lines) => {
    expect(movesIn(await othello(lines))).toEqual(["d3"]);
  });

  test("the prompt asks for what the game's moves are made of", async () => {
    expect(await othello(["4"])).toMatch(
      /Black, X and Y \(or a square\): 4\nBlack, X is 4, and Y: /,
    );
    expect(await connectFour([])).toContain("Red, column: ");
  });

  test.each([
    ["nonsense", "is not a square"],
    ["constructor", "is not a square"],
    ["43", "is not a square"],
    ["9 9", "off the board"],
    ["a1", "flips nothing"],
    ["pass", "only when you have no move"],
    ["undo", "no move to take back"],
    ["accept", "no offer to accept"],
    ["x".repeat(500), "100 characters"],
  ])("bad input is explained, and the same player is asked again (%#)", async (line, advice) => {
    const text = await othello([line, "d3"]);
    expect(text).toContain(advice);
    expect(text).toContain("Black played d3.");
  });

  test("a forced pass is asked for", async () => {
    const text = await othello(["pass"], { moves: "d3c3b3b2f5a3a1c1" });
    expect(text).toMatch(/Black, type pass: pass.*Black passed\.\nWhite to move/s);
  });

  test("a pass that the server makes is shown, and costs no line", async () => {
    const text = await othello(["c1", "e3"], { moves: "d3c3b3b2f5a3a1", autoPass: true });
    expect(text).toMatch(/White played c1.*Black passed.*White played e3/s);
  });

  test("undo takes a move back", async () => {
    const text = await othello(["d3", "UNDO", "f5"]);
    expect(text).toMatch(/Black takes a move back.*Black played f5/s);
  });

  test("a draw is offered, declined, and then agreed", async () => {
    const text = await connectFour(["draw", "no", "draw", "accept"]);
    expect(text).toMatch(/Red asks for a draw.*Yellow declines the draw.*A draw by agreement/s);
  });

  test("help tells the moves of this game", async () => {
    expect(await othello(["help"])).toContain("play a square");
    expect(await connectFour(["?"])).toContain("play a column");
  });

  test("nothing after quit is played", async () => {
    const text = await connectFour(["4", "Quit", "5"]);
    expect(movesIn(text)).toEqual(["4"]);
    expect(text).toContain("The game is saved.");
  });

  test("a shuffle is announced", async () => {
    expect(await connectFour(["4", "5"], { shuffle: 1 })).toMatch(/shuffle/i);
  });

  test("colour changes no text, and marks the cells that won", async () => {
    const flags = { color: "#0000ff", width: 12, height: 12 };
    const painted = await connectFour(SHORTEST_CONNECT_FOUR, flags, { hasColor: true });
    expect(stripVTControlCharacters(painted)).toBe(await connectFour(SHORTEST_CONNECT_FOUR, flags));
    const count = (piece) => painted.split("\n\n").at(-2).split(piece).length - 1;
    expect(count("\x1b[48;5;21;38;5;231;1;4mX")).toBe(4);
    expect(count("\x1b[48;5;226;38;5;16mO")).toBe(3);
  });
});

describe("against a bot", () => {
  test("lines written ahead wait for their turns", async () => {
    const text = await connectFour(["1", "2", "3"], { bot: 1, seat: "second", name: "North" });
    expect(text.match(/North played column \d/g).map((line) => line.at(-1))).toEqual([
      "1",
      "2",
      "3",
    ]);
    expect(text).toContain("You play yellow.");
  });

  test("undo takes the bot's answer back too, and a draw is declined", async () => {
    const player = new Player(server.url, { game: "othello", bot: 1 });
    player.type("d3");
    await player.sees("Bot level 1 played");
    player.type("undo", "draw", "f5");
    await player.sees("Bot level 1 declines the draw.");
    await player.sees("Black played f5.");
  });

  test("a hint names the winning move", async () => {
    const text = await connectFour(["hint"], { bot: 1, moves: "121212" });
    expect(text).toContain("Hint: column 1.");
  });
});

test("a wide board fits a narrow window", async () => {
  const flags = { game: "connect-four", rules: { width: 12, height: 4 }, moves: "12 10" };
  expect(await script(server.url, flags, [], { columns: 30 })).toContain(
    [
      "4 . . . . . . . . . O . X",
      "  1 2 3 4 5 6 7 8 9 1 1 1",
      "                    0 1 2",
      "",
    ].join("\n"),
  );
});
