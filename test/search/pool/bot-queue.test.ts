import { expect, it, onTestFinished } from "vitest";
import { BotQueue } from "../../../src/search/pool/bot-queue.ts";
import { FairShares } from "../../../src/search/pool/fair-shares.ts";
import { Threads } from "../../../src/search/pool/threads.ts";
import { rulesOf } from "../support.ts";

/** Level 10 uses all its time on this board. */
const rules = rulesOf("othello", { size: 10 });

/** A queue with one thread, and the owners of the searches that it has answered, in order. */
function newQueue() {
  const queue = new BotQueue(new Threads({ count: 1 }));
  const leaving = new AbortController();
  onTestFinished(() => {
    leaving.abort();
    return queue.threads.end();
  });
  const answered = [];
  const choose = async (owner, level, timeMs, signal = leaving.signal) => {
    const chosen = await queue.choose({
      rules,
      position: rules.start,
      owner,
      level,
      timeMs,
      signal,
    });
    answered.push(owner);
    return chosen;
  };
  return { choose, answered };
}

it("takes owners in turn, however many searches one of them has waiting", async () => {
  const { choose, answered } = newQueue();
  await choose("first", 10, 50);
  const many = Array.from({ length: 8 }, () => choose("many", 10, 50));
  await Promise.all([...many, choose("few", 10, 50)]);
  expect(answered.indexOf("few")).toBe(2);
});

it("lets a low level interrupt another owner's long search, which then thinks again", async () => {
  const { choose, answered } = newQueue();
  await Promise.all([choose("slow", 10, 1500), choose("quick", 3, 1500)]);
  expect(answered).toEqual(["quick", "slow"]);
});

it("finishes long searches though a low level never stops interrupting, and serves that between them", async () => {
  const { choose, answered } = newQueue();
  await choose("first", 3, 100);
  const slow = ["a", "b", "c"].map((owner) => choose(owner, 10, 200));
  while (answered.filter((owner) => owner.length === 1).length < slow.length)
    await choose("quick", 3, 200);
  expect(answered.join(" ")).toMatch(/quick [abc] (quick )+[abc] (quick )+[abc]/);
});

it("ends a search that is no longer wanted, running or waiting, and goes on with the next", async () => {
  const { choose, answered } = newQueue();
  const leaving = new AbortController();
  const ended = Promise.allSettled([1, 2].map(() => choose("gone", 10, 600_000, leaving.signal)));
  const next = choose("next", 10, 10);
  leaving.abort("Gone.");
  await next;
  expect([await ended, answered]).toMatchObject([
    [{ reason: "Gone." }, { reason: "Gone." }],
    ["next"],
  ]);
});

it("holds nobody's time alone against them, and lets nobody save time up by staying away", () => {
  const shares = new FairShares();
  shares.enter("alone");
  shares.charge("alone", 5000, 1);
  shares.enter("late");
  expect([shares.excessOf("alone"), shares.excessOf("late")]).toEqual([0, 0]);
  shares.charge("late", 1000, 2);
  expect([shares.excessOf("alone"), shares.excessOf("late")]).toEqual([-500, 500]);
  shares.enter("alone");
  shares.enter("late");
  expect([shares.excessOf("alone"), shares.excessOf("late")]).toEqual([0, 500]);
});
