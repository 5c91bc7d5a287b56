import { describe, expect, it } from "vitest";
import { Game, readGames } from "../../src/library/engine.ts";
import { BEFORE_PASS } from "../support/engines.ts";

function read(text, hints = {}) {
  const { games, annotationsOf } = readGames(text, hints);
  const { variations, hasComments } = annotationsOf(games[0]);
  const lines = [...variations].map((each) =>
    each instanceof Game ? each.moves.join(" ") : each.message,
  );
  return { main: games[0].moves.join(" "), lines, hasComments };
}

describe("variations", () => {
  it.each([
    '[Event "A"]\n1. f5 d6 (1... f6 2. e6 (2. c4) f4) (1... f4) 2. c3 *',
    '[Event "A"]\r\n\r\n1.F5 D6\r\n( 1...F6 2.E6 ( 2.C4 ) 2...F4 )\r\n( 1...F4 )\r\n2.C3 *\r\n',
    '[Event "A"]\nf5d6(f6e6(c4)f4)(f4)c3 *',
  ])("of PGN each take the place of the move before: %j", (text) => {
    expect(read(text)).toEqual({
      main: "f5 d6 c3",
      lines: ["f5 f6 e6 f4", "f5 f6 c4", "f5 f4"],
      hasComments: false,
    });
  });

  it("of SGF are the other lines of its tree", () => {
    const text = "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6](;B[e6]C[a (b)];W[fd])(;B[c4]))(;W[f4]))";
    expect(read(text)).toEqual({
      main: "f5 d6 c3",
      lines: ["f5 f6 e6 f4", "f5 f6 c4", "f5 f4"],
      hasComments: true,
    });
  });

  it("follow a pass that is not written", () => {
    const main = [...BEFORE_PASS, "pass"];
    const [first, second] = Game.create("othello", { moves: main }).legalMoves;
    const { lines } = read(`[Event "A"]\n${BEFORE_PASS.join(" ")} ${first} (${second}) *`);
    expect(lines).toEqual([[...main, second].join(" ")]);
  });

  it("have their game's rules, start and way of counting columns", () => {
    const tags = `[Variant "Connect Four"]\n[Position "${"......./".repeat(5)}X...... O"]\n`;
    expect(read(`${tags}1. 0 3 (1... 6) *`, { firstColumn: 0 }).lines).toEqual(["1 7"]);
  });

  it("that cannot be played say why, and spoil no other", () => {
    const { lines } = read('[Event "A"]\n1. f5 d6 (1... f5) (1... f4) *');
    expect(lines).toEqual([expect.stringMatching(/^Move 2: f5 is occupied/), "f5 f4"]);
  });
});

it.each(["{Good (f6)}", "; a remark\n", "$1", "!?"])("notices the comment %j", (comment) => {
  const found = read(`[Event "A"]\n1. f5 ${comment} d6 *`);
  expect(found).toEqual({ main: "f5 d6", lines: [], hasComments: true });
});
