import { expect, it } from "vitest";
import { writeBoard } from "../../src/engine/board-text.ts";
import { readPositionLine } from "../../src/formats/position-lines.ts";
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
  "F5",
  "1. f5",
  "f5 -2",
])("reads the Othello line %s", (line) => {
  expect(readPositionLine(othello, line, false)).toEqual(after(othello, "f5"));
});

it.each([
  ["4453", "4453"],
  ["4453 -2", "4453"],
  ["4453\t+2", "4453"],
  ["4453,2", "4453"],
  ["4 4 5 3", "4453"],
  ["4,4,5,3,", "4453"],
  ["DDEC", "4453"],
  ["44 53", "4453"],
  ["44 2", "44"],
  ["4 0", "4"],
  [writeBoard(after(connectFour, "445").board).join("/"), "445"],
])("reads the Connect Four line %s", (line, moves) => {
  expect(readPositionLine(connectFour, line, false)).toEqual(after(connectFour, moves));
});

it("takes a short line for moves and a score only among lines that have scores", () => {
  expect(readPositionLine(connectFour, "4 2", true)).toEqual(after(connectFour, "4"));
  expect(readPositionLine(connectFour, " 1", true)).toEqual(connectFour.start);
  expect(readPositionLine(connectFour, " 1", false)).toEqual(after(connectFour, "1"));
  expect(readPositionLine(connectFour, "4 2", false).detail).toMatch(/may be a score or a move/);
});

it("reads columns apart on a wide board", () => {
  const wide = rulesOf("connect-four", { width: 12 });
  expect(readPositionLine(wide, "11 2", true)).toEqual(after(wide, [11, 2]));
});

it.each([
  [othello, cells, /side to move is missing/],
  [othello, `${cells.slice(3)} X`, /64 cells/],
  [othello, `${cells.replace(/-$/, "?")} X`, /unknown symbol/],
  [othello, "f5f5", /occupied/],
  [othello, `${"X".repeat(64)} O`, /over/],
  [connectFour, "4444444", /full/],
  [connectFour, "4455 66", /may be a score/],
  [connectFour, "1212121 5", /over/],
])("refuses bad line %#", (rules, line, cause) => {
  expect(readPositionLine(rules, line, false).detail).toMatch(cause);
});
