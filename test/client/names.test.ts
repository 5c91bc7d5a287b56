import { expect, it } from "vitest";
import { displayName } from "../../src/client/index.ts";

it.each([
  [{ name: "Any name", username: "north" }, "@north"],
  [{ name: "Any name" }, "Any name"],
  [{ name: "＠north" }, '"＠north"'],
  [{ name: 'x" @north "y' }, '"x\\" @north \\"y"'],
])("shows %j as %s", (player, shown) => {
  expect(displayName(player)).toBe(shown);
});
