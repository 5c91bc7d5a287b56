import { expect, it } from "vitest";
import {
  afterGame,
  afterPeriod,
  botStrength,
  isProvisional,
  rankedUntil,
  ratingAt,
  UNRATED,
} from "../../../src/server/ratings/glicko.ts";

const DAY_MS = 86_400_000;

it("gives Glickman's worked example", () => {
  const { rating, deviation, volatility } = afterPeriod(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    [
      [{ rating: 1400, deviation: 30 }, 1],
      [{ rating: 1550, deviation: 100 }, 0],
      [{ rating: 1700, deviation: 300 }, 0],
    ],
  );
  // The paper rounds at each step, and so has 1464.06 where full precision gives 1464.051.
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

it("widens a deviation with idle time, up to a newcomer's, and unranks just as it turns provisional", () => {
  const settled = { ...UNRATED, deviation: 60, games: 50, opponents: ["a", "b", "c"] };
  expect(ratingAt(settled, 5 * DAY_MS).deviation).toBeCloseTo(Math.hypot(60, 0.06 * 173.7178), 6);
  expect(ratingAt(settled, 100_000 * DAY_MS).deviation).toBe(350);
  const until = rankedUntil(settled);
  expect([until, until + 1000].map((at) => isProvisional(ratingAt(settled, at)))).toEqual([
    false,
    true,
  ]);
});

it("leaves a rating provisional against bots alone, and unranked against two people", () => {
  let rating = UNRATED;
  for (let game = 0; game < 50; game++) rating = afterGame(rating, botStrength(5), game % 2, 0);
  expect([rating.deviation < 80, isProvisional(rating)]).toEqual([true, true]);
  for (const id of ["a", "b", "a"]) rating = afterGame(rating, { ...UNRATED, id }, 0.5, 0);
  expect([isProvisional(rating), rankedUntil(rating)]).toEqual([false, null]);
  expect(rankedUntil(afterGame(rating, { ...UNRATED, id: "c" }, 0.5, 0))).toBeGreaterThan(0);
});

it("has bots in their ladder's order, from 800 to 2800, with level 5 at 1500", () => {
  const ratings = Array.from({ length: 10 }, (_, index) => botStrength(index + 1).rating);
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
  expect([ratings[0] >= 800, ratings[4], ratings[9] <= 2800]).toEqual([true, 1500, true]);
});
