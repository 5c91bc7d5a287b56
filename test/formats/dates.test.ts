import fc from "fast-check";
import { expect, test } from "vitest";
import { isoTime } from "../../src/formats/files/dates.ts";

const MOST_MS = 8.64e15;

test("times are written as `toISOString` writes them, whatever was written before", () => {
  const nearMidnight = fc.integer({ min: -2000, max: 2000 }).map((ms) => Date.UTC(2024, 2) + ms);
  const anyTime = fc.double({ min: -MOST_MS, max: MOST_MS, noNaN: true });
  const times = fc.oneof(nearMidnight, anyTime, fc.date({ noInvalidDate: true }).map(Number));
  fc.assert(
    fc.property(times, (at) => void expect(isoTime(at)).toBe(new Date(at).toISOString())),
    { seed: 1, numRuns: 2000 },
  );
});
