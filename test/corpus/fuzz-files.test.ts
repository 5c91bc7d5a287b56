import { describe, it } from "vitest";
import { READ_FORMATS } from "../../src/formats/files/registry.ts";
import { fuzz } from "../formats/fuzz.ts";

describe("100,000 damaged files", () => {
  it.each(READ_FORMATS)("never crash the %s reader", (name) => fuzz(name, 100_000));
});
