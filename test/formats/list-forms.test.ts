// The ways in which other programs and people write lists of games.
import { expect, it } from "vitest";
import { OTHELLO } from "../support/engine.ts";
import { movesOf, readFile } from "./support.ts";

const signed = OTHELLO.shortest
  .match(/../g)
  .map((move, ply) => "+-"[ply % 2] + move)
  .join("");

it.each([
  ["# Two\n2\nf5d6  Perpendicular\nf5f6 # diagonal\n", ["f5d6", "f5f6"]],
  ["% Two\r\n\r\n2 # lines\r\nf5d6\r\n# and\r\nf5f6\r\n", ["f5d6", "f5f6"]],
  ["Two even lines\n2\nf5d6\nf5f6\n", ["f5d6", "f5f6"]],
  ["# Mine\nmoves\n4453\n", ["4453"]],
  [`${signed}: +64 10\n+f5-d6\n`, [OTHELLO.shortest, "f5d6"]],
  ["1. d1 d2\n2. e1 c1\n", ["4453"]],
  ['[Event "?"]\n\n1. D1 D2 2. G1 *\n', ["447"]],
  ["[4, 4, 5]\n(1, 7)\n['f5', 'd6']\n", ["445", "17", "f5d6"]],
  ["id,moves\n1,[4 4 5]\n", ["445"]],
])("reads %j", (text, moves) => {
  const { games, rejected, refusal } = readFile(text);
  expect([games.map(movesOf), rejected, refusal]).toEqual([moves, [], undefined]);
});

it.each([
  ["d1 d2 e2\n", /Move 3: A token does not land on e2, but on e1/],
  ["+f5+d6\n", /d6 is given to the wrong side/],
  [`${signed}: -64 10\n`, /moves end otherwise/],
])("rejects %j", (text, cause) => expect(readFile(text).rejected[0].detail).toMatch(cause));

it("takes squares on row 1 for Othello after a position", () => {
  const position = `.OX.OX..${"/........".repeat(6)}/........ X`;
  const [game] = readFile(`[Position "${position}"]\n\n1. a1 g1 *\n`).games;
  expect([game.rules.kind, movesOf(game)]).toEqual(["othello", "a1g1"]);
});
