import { describe, expect, it } from "vitest";
import { MAX_GAME_LENGTH } from "../../src/formats/files/open-file.ts";
import { READ_FORMATS } from "../../src/formats/files/registry.ts";
import { sized } from "../support/sizes.ts";
import { fuzz } from "./fuzz.ts";
import { readFile } from "./support.ts";

describe("damaged files", () => {
  it.each(READ_FORMATS)("never crash the %s reader", (name) => fuzz(name, sized(1000, 100_000)));

  it.each(READ_FORMATS)("cannot exhaust the stack of the %s reader", (format) => {
    for (const [start, unit] of [
      ["(;GM[2]", "(;"],
      ['{"rules":', "["],
      ['[Event "x"] ', "("],
      ["(;C[", "\\]"],
    ]) {
      const { games } = readFile(start + unit.repeat(MAX_GAME_LENGTH / 4), { format });
      expect(games).toEqual([]);
    }
  });
});
