import { expect, it } from "vitest";
import { addPair, noPairs, STYLES } from "../../bench/support/simulated-pairs.ts";
import { estimateElo, expectedShare, sprtState } from "../../src/competition/elo.ts";
import { seededRandom } from "../../src/engine/random.ts";

it("agrees with the normal approximation on a large sample", () => {
  const counts = [500, 2000, 4000, 2500, 1000];
  const mean = 0.5375;
  const variance =
    counts.reduce((sum, count, index) => sum + count * (index / 4 - mean) ** 2, 0) / 10_000;
  const margin = 1.96 * Math.sqrt(variance / 10_000);
  const { value, low, high } = estimateElo(counts);
  expect(value).toBeCloseTo(26.107, 2);
  expect(expectedShare(low)).toBeCloseTo(mean - margin, 4);
  expect(expectedShare(high)).toBeCloseTo(mean + margin, 4);
  const [share0, share1] = [expectedShare(20), expectedShare(25)];
  const normalLlr = (10_000 * (share1 - share0) * (2 * mean - share0 - share1)) / (2 * variance);
  expect(sprtState(counts, { elo0: 20, elo1: 25, alpha: 0.05, beta: 0.05 }).llr).toBeCloseTo(
    normalLlr,
    1,
  );
});

it("bounds a clean sweep on one side, and level pairs on both", () => {
  expect(estimateElo([0, 0, 0, 0, 0])).toBeNull();
  const sweep = estimateElo([0, 0, 0, 0, 10]);
  expect([sweep.value, sweep.high]).toEqual([Infinity, Infinity]);
  expect(expectedShare(sweep.low) ** 10).toBeCloseTo(Math.exp((-3.841459 / 2) * 1.3), 5);
  const level = estimateElo([0, 0, 10, 0, 0]);
  expect(level.value).toBe(0);
  expect(level.high).toBeGreaterThan(50);
  expect(level.low).toBeCloseTo(-level.high, 5);
});

it.each(Object.values(STYLES))(
  "has an interval that holds the true lead about 95 times in 100, with %j",
  (style) => {
    const random = seededRandom(1);
    let hits = 0;
    for (let match = 0; match < 1000; match++) {
      const counts = noPairs();
      for (let pair = 0; pair < 50; pair++) addPair(counts, 60, style, random);
      const { low, high } = estimateElo(counts);
      hits += Number(low <= 60 && 60 <= high);
    }
    expect(hits).toBeGreaterThan(930);
    expect(hits).toBeLessThan(985);
  },
);

it.each(
  Object.values(STYLES).flatMap((style) => [
    [0, "H1", 0.05, style],
    [80, "H0", 0.1, style],
  ]),
)("at a true lead of %i accepts %s no more often than %f, with %j", (elo, wrong, rate, style) => {
  const RUNS = 2000;
  const random = seededRandom(2);
  let errors = 0;
  for (let run = 0; run < RUNS; run++) {
    const counts = noPairs();
    let accepted = null;
    while (!accepted) {
      addPair(counts, elo, style, random);
      ({ accepted } = sprtState(counts, { elo0: 0, elo1: 80, alpha: 0.05, beta: 0.1 }));
    }
    errors += Number(accepted === wrong);
  }
  expect(errors / RUNS).toBeLessThanOrEqual(rate);
  // A test that hardly ever erred would be playing more games than it needs.
  expect(errors / RUNS).toBeGreaterThan(rate / 4);
});
