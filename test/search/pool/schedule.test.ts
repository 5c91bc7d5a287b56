import fc from "fast-check";
import { expect, it } from "vitest";
import { SearchSchedule } from "../../../src/search/pool/schedule.ts";

const bot = (askedAt, timeMs = 1500) => ({ isBot: true, askedAt, deadline: askedAt + timeMs });
const analysis = (askedAt, timeMs) => ({ isBot: false, askedAt, deadline: askedAt + timeMs });

/** Runs searches that each use all the time they get, and gives when each started and ended. */
function simulate(threads, jobs) {
  const schedule = new SearchSchedule(threads);
  const runs = new Map();
  const toCome = jobs.toSorted((a, b) => a.askedAt - b.askedAt);
  for (let now = 0; ; ) {
    for (const batch of schedule.start(now)) {
      const run = { start: now };
      for (const job of batch) runs.set(job, run);
    }
    const [next] = schedule.stopTimes().sort(([, a], [, b]) => a - b);
    if (toCome.length > 0 && (!next || toCome[0].askedAt < next[1])) {
      now = toCome[0].askedAt;
      schedule.add(toCome.shift());
    } else if (next) {
      now = Math.max(now, next[1]);
      schedule.finish(next[0], now);
      runs.get(next[0]).end = now;
    } else return jobs.map((job) => runs.get(job));
  }
}

it("gives a lone search all its time", () => {
  expect(simulate(1, [analysis(0, 30_000)])).toEqual([{ start: 0, end: 30_000 }]);
});

it("lets a bot interrupt an analysis, once that has had a moment", () => {
  expect(simulate(1, [analysis(0, 30_000), bot(10)])).toEqual([
    { start: 0, end: 50 },
    { start: 50, end: 1510 },
  ]);
  expect(simulate(1, [analysis(0, 30_000), bot(700)])[0].end).toBe(700);
});

it("interrupts only the oldest analysis for one bot", () => {
  const runs = simulate(3, [bot(0), analysis(1, 9000), analysis(2, 9000), bot(500)]);
  expect(runs.map(({ end }) => end)).toEqual([1500, 500, 9002, 2000]);
});

it("shares the time evenly among bots that come together", () => {
  for (const { start, end } of simulate(
    1,
    Array.from({ length: 100 }, () => bot(0)),
  )) {
    expect(end - start).toBeCloseTo(15);
  }
});

it("starts a long analysis within 1.5 s, however many bots follow it", () => {
  const bots = Array.from({ length: 200 }, (_, index) => bot(index * 50));
  expect(simulate(1, [analysis(1000, 30_000), ...bots])[0].start).toBeLessThanOrEqual(2500);
});

it("lets a bot think in the midst of hurried analyses", () => {
  const analyses = Array.from({ length: 100 }, (_, index) => analysis(index * 20, 100));
  const [{ start, end }] = simulate(1, [bot(500), ...analyses]);
  expect(start).toBeLessThanOrEqual(550);
  expect(end - start).toBeGreaterThanOrEqual(100);
});

it("never starts a search that was withdrawn", () => {
  const schedule = new SearchSchedule(1);
  const [first, second] = [bot(0), bot(1)];
  schedule.add(first);
  schedule.add(second);
  schedule.withdraw(first);
  expect(schedule.start(2)).toEqual([[second]]);
});

it("sends overdue searches to a thread together, and no others with them", () => {
  const schedule = new SearchSchedule(1);
  const [first, second, timely] = [bot(0, 10), analysis(0, 20), bot(0, 500)];
  for (const job of [timely, second, first]) schedule.add(job);
  expect(schedule.start(30)).toEqual([[first, second]]);
});

it("ends every bot by its deadline, and every analysis within a bot's least time of its own", () => {
  const job = fc
    .tuple(fc.constantFrom(bot, analysis), fc.nat(3000), fc.nat(1500), fc.constantFrom(1, 20))
    .map(([make, askedAt, timeMs, scale]) => make(askedAt, make === bot ? timeMs : timeMs * scale));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.array(job, { maxLength: 60, size: "max" }),
      (threads, jobs) => {
        for (const [index, { end }] of simulate(threads, jobs).entries()) {
          const { isBot, deadline } = jobs[index];
          expect(end).toBeLessThanOrEqual(deadline + (isBot ? 0 : 100) + 1e-6);
        }
      },
    ),
    { seed: 1, numRuns: 300, endOnFailure: true },
  );
});

it("lets another's bot pass an owner who crowds the queue, and think, while theirs stay nearly in time", () => {
  const crowd = Array.from({ length: 500 }, (_, index) => ({ ...bot(index), owner: "crowd" }));
  const [{ start, end }, ...rest] = simulate(1, [{ ...bot(600), owner: "other" }, ...crowd]);
  expect(start).toBeLessThan(620);
  expect(end - start).toBeGreaterThanOrEqual(200);
  expect(
    Math.max(...rest.map((run, index) => run.end - crowd[index].deadline)),
  ).toBeLessThanOrEqual(400);
});

it("gives an owner who crowds the queue a thread, though others never stop coming", () => {
  const crowd = [0, 1, 2, 3, 4].map((askedAt) => ({ ...bot(askedAt), owner: "crowd" }));
  const others = Array.from({ length: 200 }, (_, index) => ({
    ...bot(index * 50),
    owner: `other ${index}`,
  }));
  for (const { end } of simulate(1, [...crowd, ...others]).slice(0, crowd.length))
    expect(end).toBeLessThan(2000);
});
