import fc from "fast-check";
import { expect, it } from "vitest";
import { bySeat, pairsAmong } from "../../../src/server/seeks/pairing.ts";

const seeker = (playerId, more = {}) => ({
  playerId,
  ticketId: `ticket ${playerId}`,
  rating: 1500,
  since: 0,
  offeredTo: null,
  lastOpponent: null,
  sideBalance: 0,
  ...more,
});
const pairs = (waiting, now = 0, areOthersPlaying = false) =>
  pairsAmong(waiting, now, areOthersPlaying).map(([a, b]) => a.playerId + b.playerId);

it("gives whoever has waited longest the nearest rating", () => {
  const waiting = [
    seeker("b", { rating: 1650, since: 1 }),
    seeker("c", { rating: 1420, since: 2 }),
    seeker("a"),
  ];
  expect(pairs(waiting, 2)).toEqual(["ac"]);
});

it("accepts 200 points at once, and 50 more for each second that either has waited", () => {
  const withGap = (gap, now) =>
    pairs([seeker("a"), seeker("b", { rating: 1500 + gap, since: now })], now);
  expect([withGap(200, 0), withGap(201, 0)]).toEqual([["ab"], []]);
  expect([withGap(700, 10_000), withGap(701, 10_000)]).toEqual([["ab"], []]);
});

it("repeats a pair only if nobody else waits, and late if others may come back", () => {
  const met = [seeker("a", { lastOpponent: "b" }), seeker("b", { lastOpponent: "x" })];
  const far = seeker("c", { rating: 2500 });
  expect(pairs(met)).toEqual(["ab"]);
  expect([pairs(met, 9999, true), pairs(met, 10_000, true)]).toEqual([[], ["ab"]]);
  expect([pairs([...met, far], 15_000), pairs([...met, far], 16_000)]).toEqual([[], ["ac"]]);
});

it("keeps an offer while its request lasts, whoever comes meanwhile", () => {
  const offering = seeker("a", { offeredTo: "ticket b" });
  const [b, c] = [seeker("b", { rating: 1690 }), seeker("c")];
  expect(pairs([c, b, offering])).toEqual(["ab"]);
  expect(pairs([offering, { ...b, ticketId: "a later one" }, c])).toEqual(["ac"]);
});

it("puts nobody in two pairs, and in the end leaves at most one out", () => {
  const other = fc.option(fc.nat(12));
  const one = fc.record({ rating: fc.nat(3000), since: fc.nat(20_000), last: other, offer: other });
  const property = fc.property(fc.array(one, { maxLength: 12 }), fc.boolean(), (all, isBusy) => {
    const waiting = all.map(({ rating, since, last, offer }, index) =>
      seeker(`p${index}`, {
        rating,
        since,
        lastOpponent: `p${last}`,
        offeredTo: `ticket p${offer}`,
      }),
    );
    const soon = pairsAmong(waiting, 20_000, isBusy).flat();
    expect(new Set(soon).size).toBe(soon.length);
    let left = waiting;
    for (const _ of waiting) {
      const paired = pairsAmong(left, 100_000, isBusy).flat();
      left = left.filter((each) => !paired.includes(each));
    }
    expect(left).toHaveLength(waiting.length % 2);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

it("pairs two of three who have all just met", () => {
  const circle = ["ab", "bc", "ca"].map(([id, lastOpponent]) => seeker(id, { lastOpponent }));
  expect([pairs(circle, 0, true), pairs(circle, 10_000, true)]).toEqual([[], ["ab"]]);
});

it("lets move first whoever has done so less, and else draws lots", () => {
  const [a, b] = [seeker("a"), seeker("b")];
  const first = (pair, chance) => bySeat(pair, () => chance)[0].playerId;
  for (const chance of [0, 0.9]) expect(first([{ ...a, sideBalance: 1 }, b], chance)).toBe("b");
  expect([first([a, b], 0), first([a, b], 0.9)]).toEqual(["a", "b"]);
});
