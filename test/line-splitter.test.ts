import fc from "fast-check";
import { expect, it } from "vitest";
import { LineSplitter } from "../src/line-splitter.ts";

it("gives the same lines wherever the text is cut", () => {
  const part = fc.string({ unit: fc.constantFrom("a", "b", "\r", "\n") });
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const splitter = new LineSplitter(3);
      const whole = parts.join("").split(/\r\n|\r|\n/);
      if (whole.at(-1) === "") whole.pop();
      expect([...parts.flatMap((each) => splitter.push(each)), ...splitter.end()]).toEqual(
        whole.map((line) => line.slice(0, 4)),
      );
    }),
    { seed: 1 },
  );
});
