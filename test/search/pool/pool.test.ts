import { afterEach, expect, it } from "vitest";
import { SearchPool } from "../../../src/search/pool/pool.ts";
import { SearchEngine } from "../../../src/search/pool/search-engine.ts";
import { Threads } from "../../../src/search/pool/threads.ts";
import { after, rulesOf } from "../support.ts";

/** Far beyond the tests' timeout: a search given this long ends only if something ends it. */
const FOREVER_MS = 3_600_000;
const ENDLESS_RULES = rulesOf("othello", { size: 10 });

let threads: Threads;
afterEach(() => threads.end());

function newPool(options = {}) {
  threads = new Threads({ count: 1, ...options });
  const pool = new SearchPool(threads);
  const engineFor = (search) => new SearchEngine({ pool }).setPosition(search);
  return {
    choose: (search, level) => engineFor(search).chooseMove(level, search),
    analyse: (search, all) => engineFor(search).go({ ...search, all }),
  };
}

const search = (rules, moves, timeMs = FOREVER_MS, signal = new AbortController().signal) => ({
  rules,
  position: after(rules, moves),
  timeMs,
  signal,
});
const winInOne = () => search(rulesOf("connect-four"), "171717");

it("starts a thread for the first search, ends it when idle, and starts another for the next", async () => {
  const pool = newPool({ idleMs: 50 });
  expect(await threads.alive()).toEqual([]);
  for (let round = 0; round < 2; round++) {
    expect(await pool.choose(winInOne(), 2)).toBe("1");
    expect(await threads.alive()).toHaveLength(1);
    await expect.poll(() => threads.alive()).toEqual([]);
  }
});

it("answers with a legal move when the deadline has passed already", async () => {
  const { best, exact } = await newPool().analyse(search(ENDLESS_RULES, "", -1000), false);
  expect(["e4", "d5", "g6", "f7"]).toContain(best);
  expect(exact).toBe(false);
});

it("has a bot interrupt an analysis, which gives its best so far", async () => {
  const pool = newPool();
  const analysis = pool.analyse(search(ENDLESS_RULES, ""), true);
  expect(await pool.choose(winInOne(), 2)).toBe("1");
  expect((await analysis).moves).toHaveLength(4);
});

it("ends a search that is no longer wanted, running or waiting, and frees its thread", async () => {
  const pool = newPool();
  const leaving = new AbortController();
  const unwanted = [1, 2].map(() =>
    pool.analyse(search(ENDLESS_RULES, "", FOREVER_MS, leaving.signal), false),
  );
  leaving.abort("left");
  for (const analysis of unwanted) await expect(analysis).rejects.toBe("left");
  expect(await pool.analyse(winInOne(), false)).toMatchObject({ best: "1", exact: true });
});

it("runs a search again if its thread crashes", async () => {
  const pool = newPool();
  await pool.choose(winInOne(), 2);
  const [crashing] = await threads.alive();
  const analysis = pool.analyse(search(ENDLESS_RULES, "", 1000), false);
  await crashing.terminate();
  expect(await analysis).toMatchObject({ exact: false });
  expect(await threads.alive()).toEqual([expect.toSatisfy((thread) => thread !== crashing)]);
});

it("reports a search that fails every time, and goes on", async () => {
  const pool = newPool();
  const unknown = { ...winInOne(), rules: { ...ENDLESS_RULES, kind: "chess" } };
  await expect(pool.choose(unknown, 2)).rejects.toThrow("no game called");
  expect(await pool.choose(winInOne(), 2)).toBe("1");
});

it("gives the same answer under a limit on nodes, though bots keep taking the thread", async () => {
  const pool = newPool();
  const limited = { ...search(ENDLESS_RULES, ""), nodes: 60_000 };
  const undisturbed = await pool.analyse(limited, true);
  const disturbed = pool.analyse(limited, true);
  for (let move = 0; move < 3; move++) await pool.choose(winInOne(), 2);
  expect(await disturbed).toEqual({ ...undisturbed, repeatable: true });
});
