import { expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { readPositionLine } from "../../src/formats/lines/positions.ts";
import { after, rulesOf } from "../search/support.ts";

const othello = rulesOf("othello");
const connectFour = rulesOf("connect-four");
const rows = writeBoard(after(othello, "f5").board);
const cells = rows.join("").replaceAll(".", "-");

it.each([
  `${cells} O`,
  `${cells} O; F6:+0; D6:-2;`,
  `  ${cells.toLowerCase()}\to ;  % a remark`,
  `${cells}O`,
  `"${cells}",O`,
  `8 ${rows.join(" ").replaceAll("X", "*")} O`,
  `${rows.join("/")} O`,
  `${writeBoard(othello.start.board).join("")} X f5`,
  `${cells} White`,
  `${cells} white to move;`,
  `${writeBoard(othello.start.board).join("")} Black f5`,
  "F5",
  "+f5",
  "f5  A name",
  "['f5']",
  "1. f5",
  "f5 -2",
])("reads the Othello line %s", (line) => {
  expect(readPositionLine(othello, line)).toEqual(after(othello, "f5"));
});

it.each([
  ["4453", "4453"],
  ["4453 -2", "4453"],
  ["4453\t+2", "4453"],
  ["4453,2", "4453"],
  ["4 4 5 3", "4453"],
  ["4,4,5,3,", "4453"],
  ["DDEC", "4453"],
  ["d1 d2 e1 c1", "4453"],
  ["[4, 4, 5, 3]", "4453"],
  ["44 53", "4453"],
  ["44 2", "44"],
  ["4 0", "4"],
  [writeBoard(after(connectFour, "445").board).join("/"), "445"],
])("reads the Connect Four line %s", (line, moves) => {
  expect(readPositionLine(connectFour, line)).toEqual(after(connectFour, moves));
});

it("takes a short line for moves and a score only among lines that have scores", () => {
  expect(readPositionLine(connectFour, "4 2", { isScored: true })).toEqual(after(connectFour, "4"));
  expect(readPositionLine(connectFour, " 1", { isScored: true })).toEqual(connectFour.start);
  expect(readPositionLine(connectFour, " 1")).toEqual(after(connectFour, "1"));
  expect(readPositionLine(connectFour, "4 2").detail).toMatch(/may be a score or a move/);
});

it("reads columns apart on a wide board", () => {
  const wide = rulesOf("connect-four", { width: 12 });
  expect(readPositionLine(wide, "11 2", { isScored: true })).toEqual(after(wide, [11, 2]));
});

it.each([
  [othello, cells, /side to move is missing/],
  [othello, `${cells.slice(3)} X`, /64 cells/],
  [othello, `${cells.replace(/-$/, "?")} X`, /unknown symbol/],
  [othello, "f5f5", /occupied/],
  [othello, `${"X".repeat(64)} O`, /over/],
  [connectFour, "d1 d3", /does not land on d3, but on d2/],
  [connectFour, "4444444", /full/],
  [connectFour, "4455 66", /may be a score/],
  [connectFour, "1212121 5", /over/],
])("refuses bad line %#", (rules, line, cause) => {
  expect(readPositionLine(rules, line).detail).toMatch(cause);
});
