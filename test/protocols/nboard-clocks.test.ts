import { expect, it } from "vitest";
import { NBoardClocks } from "../../src/protocols/othello/nboard-clocks.ts";

const leftOf = (clocks) => [0, 1].map((seat) => clocks.clockOf(seat).leftMs);

it.each([
  ["TI[1:00]B[F5//59.5]W[D6/0.5/2]", [500, 58_000]],
  ["TI[01:00/00:02/02:00]B[F5//10]", [52_000, 60_000]],
  ["TB[0:07]TW[0:00]B[F5]", [7000, 0]],
  ["TI[0:00]B[F5//3]", [Infinity, Infinity]],
])("reads the time that is left in %s", (properties, leftMs) =>
  expect(leftOf(new NBoardClocks(`(;GM[Othello]${properties};)`))).toEqual(leftMs),
);

it("charges its own thinking once, whether or not the window sends the time back", () => {
  const clocks = new NBoardClocks("(;TI[0:10];)");
  for (const move of ["F5", "F5//1.5"]) {
    clocks.think(0, 1000);
    clocks.charge(0, move);
  }
  expect(leftOf(clocks)).toEqual([7500, 10_000]);
});
