import { expect, it } from "vitest";
import { addPair, noPairs, STYLES } from "../../bench/support/simulated-pairs.ts";
import {
  estimateElo,
  estimateNormalizedElo,
  estimateRating,
  expectedShare,
  sprtState,
} from "../../src/competition/elo.ts";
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

const normalized = (counts, elo0, elo1) =>
  sprtState(counts, { model: "normalized", elo0, elo1, alpha: 0.05, beta: 0.05 });

// The figures are those that fastchess publishes in its tests.
it.each([
  [[365, 16618, 36229, 16974, 390], 0, 2, 2.25],
  [[127, 4883, 10712, 5150, 104], -1.75, 0.25, 3.01],
  [[0, 0, 0, 0, 5550], 0, 5, 111.82],
])("gives fastchess's normalised ratio for %j", (counts, elo0, elo1, llr) => {
  expect(normalized(counts, elo0, elo1)).toMatchObject({
    llr: expect.closeTo(llr, llr > 100 ? 1 : 2),
    lower: expect.closeTo(-2.94, 2),
    upper: expect.closeTo(2.94, 2),
  });
});

it.each([
  [[34, 54, 63, 64, 75], 57.94, 28.28],
  [[332, 433, 498, 333, 334], -9.17, 10.96],
])("gives fastchess's normalised Elo for %j", (counts, elo, error) => {
  const { value, high } = estimateNormalizedElo(counts);
  expect([value, high - value]).toEqual([expect.closeTo(elo, 2), expect.closeTo(error, 2)]);
});

it("moves the normalised ratio the right way on any few pairs, up to the widest bounds", () => {
  for (let code = 0; code < 3 ** 5; code++) {
    const counts = [...code.toString(3).padStart(5, "0")].map((digit) => [0, 1, 20][digit]);
    const lead = counts.reduce((sum, count, index) => sum + count * (index - 2), 0);
    for (const elo of [5, 200]) {
      const { llr } = normalized(counts, -elo, elo);
      expect(llr).toBeCloseTo(-normalized(counts.toReversed(), -elo, elo).llr, 3);
      if (Math.abs(lead) > 10) expect(Math.sign(llr)).toBe(Math.sign(lead));
    }
  }
});

it("rates a score against known ratings, and bounds a clean sweep on one side", () => {
  const against = (...points) =>
    estimateRating(
      points.map((each, index) => ({ rating: 1000 + 400 * index, points: each, games: 110 })),
    );
  expect(against(100, 55, 10).value).toBeCloseTo(1400, 3);
  const error = (1.96 * 400) / Math.LN10 / Math.sqrt(110 / 4);
  expect(against(55)).toEqual({
    value: expect.closeTo(1000),
    low: expect.closeTo(1000 - error, 0),
    high: expect.closeTo(1000 + error, 0),
  });
  const sweep = against(0);
  expect([sweep.low, sweep.value < against(0.5).value, sweep.value < sweep.high]).toEqual([
    -Infinity,
    true,
    true,
  ]);
  expect(expectedShare(1000 - sweep.high) ** 110).toBeCloseTo(Math.exp(-3.841459 / 2), 5);
  expect(against()).toBeNull();
});
