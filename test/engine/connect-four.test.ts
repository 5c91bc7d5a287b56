import { describe, expect, it } from "vitest";
import { countPieces } from "../../src/engine/board.ts";
import { writeBoard } from "../../src/engine/board-text.ts";
import { createRules } from "../../src/engine/games.ts";
import { readOpening, readPosition } from "../../src/engine/opening.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { newGame, positionsByPly } from "../support/engine.ts";

const rulesWith = (settings = {}) => assertAccepted(createRules("connect-four", settings));
const resultOf = (moves, rules = {}) => newGame({ kind: "connect-four", rules, moves }).result;
const shape = (rows, rotate = true) => ({ win: [{ type: "shape", rows, rotate }] });

describe("lines", () => {
  it.each([
    ["across", "1122334", "1,6 2,6 3,6 4,6"],
    ["down", "1212121", "1,3 1,4 1,5 1,6"],
    ["up to the right", "12233434474", "4,3 3,4 2,5 1,6"],
    ["down to the last column", "76655454414", "4,3 5,4 6,5 7,6"],
    ["longer than four", "112244553", "1,6 2,6 3,6 4,6 5,6"],
  ])("wins %s", (_, moves, cells) => {
    const result = resultOf(moves);
    expect(result).toMatchObject({ winner: 0, reason: "connection" });
    expect(result.cells.map(({ x, y }) => `${x},${y}`).join(" ")).toBe(cells);
  });

  it("counts a win with the last token as a win", () => {
    expect(resultOf("211131416572345677654327654322345677654321")).toMatchObject({
      winner: 1,
      reason: "connection",
    });
  });

  it("draws on a full board", () => {
    expect(resultOf("1212212134344343", { width: 4, height: 4 })).toEqual({
      winner: null,
      reason: "board-full",
    });
  });

  it("does not wrap around an edge", () => {
    const rows = [".......", ".......", ".......", ".......", ".....XX", "XX...OO"];
    expect(readPosition(rulesWith(), { rows, turn: 1 }).result).toBeNull();
  });

  it("takes any length", () => {
    expect(resultOf("11223", { win: [{ type: "line", length: 3 }] }).winner).toBe(0);
    expect(resultOf("1122334", { win: [{ type: "line", length: 5 }] })).toBeNull();
  });

  it("reaches the known number of positions", () => {
    expect(positionsByPly(rulesWith(), 5)).toEqual([1, 7, 49, 238, 1120, 4263]);
  });
});

describe("shapes", () => {
  it("wins with a square, and then not with a line", () => {
    expect(resultOf("1727162", shape(["XX", "XX"])).cells).toHaveLength(4);
    expect(resultOf("1122334", shape(["XX", "XX"]))).toBeNull();
  });

  it("takes turned and mirrored shapes only with rotate", () => {
    const [asDrawn, mirrored] = ["1717162", "2727261"];
    const hook = ["X.", "X.", "XX"];
    expect([asDrawn, mirrored].map((moves) => resultOf(moves, shape(hook))?.winner)).toEqual([
      0, 0,
    ]);
    expect([asDrawn, mirrored].map((moves) => resultOf(moves, shape(hook, false))?.winner)).toEqual(
      [0, undefined],
    );
  });

  it("lets a dot be anything, even off the board", () => {
    expect(resultOf("123", shape(["X.X"])).winner).toBe(0);
    expect(resultOf("172", shape(["....", ".xx.", "...."], false)).winner).toBe(0);
  });

  it("wins by any one of several conditions", () => {
    const win = [{ type: "line" }, { type: "shape", rows: ["XX", "XX"] }];
    expect([resultOf("1727162", { win }).winner, resultOf("1122334", { win }).winner]).toEqual([
      0, 0,
    ]);
  });

  it.each([[{ win: [{ type: "line", length: 8 }] }], [shape(Array(7).fill("X"), false)]])(
    "refuses %j, which cannot fit",
    (settings) => {
      expect(createRules("connect-four", settings)).toMatchObject({
        code: "invalid_rules",
        detail: expect.stringContaining("does not fit"),
      });
    },
  );

  it("finds a win on exactly the boards where trying every cell finds one", () => {
    const random = seededRandom(12);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const verdicts = new Set();
    for (let round = 0; round < 300; round++) {
      const [width, height] = [3 + upTo(9), 3 + upTo(9)];
      const row = (length) => Array.from({ length }, () => (random() < 0.6 ? "X" : ".")).join("");
      const rows = ["X", ...Array.from({ length: upTo(3) }, () => `${row(upTo(3))}X`)];
      const tokens = rows.flatMap((text, y) =>
        Array.from(text.matchAll(/X/g), ({ index }) => [index, y]),
      );
      const cells = Array.from({ length: width * height }, () => (random() < 0.6 ? 0 : 1));
      const hasWon = (seat) =>
        cells.some((_, cell) =>
          tokens.every(
            ([x, y]) => (cell % width) + x < width && cells[cell + y * width + x] === seat,
          ),
        );
      const rules = rulesWith({
        width,
        height,
        ...shape(rows, false),
        events: [{ type: "shuffle" }],
      });
      const { reason, winner } = rules.setUp({ width, height, cells }, 0).result;
      const winners = reason === "board-full" ? [] : winner === null ? [0, 1] : [winner];
      expect(winners).toEqual([0, 1].filter(hasWon));
      verdicts.add(String(winners));
    }
    expect(verdicts.size).toBe(4);
  });

  it("takes a shape that fits only when turned", () => {
    expect(rulesWith(shape(Array(7).fill("X"))).settings.win).toHaveLength(1);
  });
});

describe("shuffles", () => {
  const shuffling = (chance, more = {}) =>
    rulesWith({ events: [{ type: "shuffle", chance }], ...more });
  const position = assertAccepted(readOpening(rulesWith(), { moves: "44455362" })).end;
  const random = seededRandom(1);

  it("keeps the column heights and each player's count", () => {
    const outline = ({ board }) => board.cells.map((piece) => piece === null);
    const dealt = Array.from({ length: 50 }, () => shuffling(1).roll(position, random)[0].position);
    for (const after of dealt) {
      expect(outline(after)).toEqual(outline(position));
      expect(countPieces(after.board)).toEqual([4, 4]);
    }
    expect(new Set(dealt.map(({ board }) => writeBoard(board).join())).size).toBeGreaterThan(25);
  });

  it.each([0, 0.25, 1])("happens with the chance %d", (chance) => {
    const happened = Array.from({ length: 2000 }, () =>
      shuffling(chance).roll(position, random),
    ).flat();
    expect(happened.length / 2000).toBeCloseTo(chance, 1);
  });

  it("can make either player win, or both, which is a draw", () => {
    const rules = shuffling(1, { win: [{ type: "line", length: 3 }] });
    const results = Array.from(
      { length: 500 },
      () => rules.roll(position, random)[0].position.result,
    );
    const kinds = new Set(results.map((result) => result && `${result.winner} ${result.reason}`));
    expect(kinds).toEqual(new Set([null, "0 connection", "1 connection", "null connection"]));
  });

  it("does not follow a move that ends the game", () => {
    expect(
      shuffling(1).roll(assertAccepted(readOpening(rulesWith(), { moves: "1212121" })).end, random),
    ).toEqual([]);
  });

  it("refuses moves as a start", () => {
    expect(readOpening(shuffling(0.5), { moves: "44" }).code).toBe("invalid_rules");
  });
});

describe("as people type", () => {
  it.each([
    "4453",
    "4 4 5 3",
    "4,4,5,3\r\n",
    "DDEC",
    "d-d-e-c",
    "1. 4 4 2. 5 3",
    "1 4 4\r\n2\t5\t3\n",
  ])("reads %j", (moves) => {
    expect(
      assertAccepted(readOpening(rulesWith(), { moves })).plies.map(({ move }) => move),
    ).toEqual([3, 3, 4, 2]);
  });

  it.each(["10 12 1", "jla"])("reads %j on a wide board", (moves) => {
    expect(
      assertAccepted(readOpening(rulesWith({ width: 12 }), { moves })).plies.map(
        ({ move }) => move,
      ),
    ).toEqual([9, 11, 0]);
  });

  const empty = Array(4).fill(".......");
  it.each([
    [{}, { moves: "7777777" }, /Move 7: Column 7 is full/],
    [{}, { moves: "3303" }, /Move 3: .*count from 1/],
    [{}, { moves: "48" }, /Move 2: .*off the board/],
    [{}, { moves: "1.2.3.4" }, /'\.' is not a column/],
    [{}, { moves: "d1 d2 e1" }, /Move 1: 'd1' names a cell/],
    [{ width: 12 }, { moves: "4 10d" }, /Move 2: '10d' names a cell/],
    [{}, { moves: "4 pass" }, /no passing/],
    [{ width: 10 }, { moves: "4453" }, /separators or letters/],
    [
      {},
      { position: { rows: [...empty, "...X...", "......."], turn: 1 } },
      /column 4, row 5 is floating/,
    ],
    [
      {},
      { position: { rows: [...empty, "OOOO...", "XXXX..."], turn: 0 } },
      /Both players have won/,
    ],
  ])("with %j refuses %j with the cause", (settings, opening, cause) => {
    expect(readOpening(rulesWith(settings), opening).detail).toMatch(cause);
  });
});
