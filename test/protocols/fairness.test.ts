import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { EnginePool } from "../../src/protocols/engine-pool.ts";
import { readEngineSpec } from "../../src/protocols/engine-spec.ts";
import { newDataFolder } from "../cli/play/support.ts";
import { newGame } from "../support/engine.ts";
import { BEFORE_PASS, lineEngine, ownEngine, STRICT_GTP } from "../support/engines.ts";

const game = newGame({ kind: "othello" });
const CLOCK = { initial: 60, increment: 0 };
const turnOf = (game, timeMs, seed?) => ({
  game,
  timeMs,
  extraMs: 0,
  clock: null,
  seed,
  json: () => ({ padding: " ".repeat(1000), legalMoves: ["d3"] }),
});

function poolOf(engine, options = {}) {
  const sent = [];
  const trace = (_, channel, line) => channel === "input" && sent.push(line);
  const pool = new EnginePool(readEngineSpec(engine), {
    startupMs: 60_000,
    marginMs: 0,
    trace,
    ...options,
  });
  onTestFinished(() => pool.close());
  return { pool, sent };
}

it("holds our own levels neither to the start-up allowance nor to the clock", async () => {
  const engine = await poolOf("level:5", { startupMs: 1 }).pool.acquire(game, null);
  expect((await engine.move(turnOf(game, 0))).move).toMatch(/^[c-f][3-6]$/);
});

it.each([
  ["othello", {}, "f5d6c3"],
  ["connect-four", { width: 8 }, "44"],
  ["connect-four", { width: 10, height: 8 }, "5 5"],
])(
  "repeats the top level's moves from a seed in %s %j, whatever it searched before",
  async (kind, rules, moves) => {
    const { pool } = poolOf("level:10");
    const game = newGame({ kind, rules, moves });
    const engine = await pool.acquire(game, null);
    const play = async (seeds) => {
      const found = new Map();
      for (const seed of seeds) found.set(seed, (await engine.move(turnOf(game, 25, seed))).move);
      return found;
    };
    expect(await play([4, 3, 2, 1])).toEqual(await play([1, 2, 3, 4]));
  },
);

it.runIf(process.platform === "linux")(
  "starts a line engine's clock when it reads its first line",
  async () => {
    const thinker = await poolOf(lineEngine("thinks-first")).pool.acquire(game, null);
    await expect(thinker.move(turnOf(game, 100))).rejects.toThrow(/no move in the 0.1 s/);
    const gate = join(newDataFolder(), "gate");
    const starter = await poolOf(lineEngine("starts-slowly", gate)).pool.acquire(game, null);
    const askedAt = performance.now();
    const answer = starter.move(turnOf(game, 60_000));
    await setTimeout(300);
    writeFileSync(gate, "");
    const { spentMs } = await answer;
    expect(performance.now() - askedAt - spentMs).toBeGreaterThan(250);
  },
);

it("gives a game without a clock to a copy that was never told of one", async () => {
  const { pool } = poolOf(STRICT_GTP);
  const copyFor = async (clock) => {
    const engine = await pool.acquire(game, clock);
    pool.release(engine);
    return engine;
  };
  const first = await copyFor(CLOCK);
  expect([
    first.ignoresClock,
    (await copyFor(CLOCK)) === first,
    (await copyFor(null)) === first,
  ]).toEqual([true, true, false]);
});

it("sends an NBoard engine a last pass as a move, and a depth only without a clock or when asked", async () => {
  const passed = newGame({ kind: "othello", moves: [...BEFORE_PASS, "pass"] });
  const engine = ownEngine("nboard", 1);
  const sentFor = async (engine, clock) => {
    const { pool, sent } = poolOf(engine);
    await (await pool.acquire(passed, clock)).move(turnOf(passed, 60_000));
    return sent.join("\n");
  };
  const [free, clocked, deep] = await Promise.all([
    sentFor(engine, null),
    sentFor(engine, CLOCK),
    sentFor(engine.replace("nboard", "nboard/3"), CLOCK),
  ]);
  expect(free).toMatch(/W\[c1\];\)\nmove PA\nping 2\ngo$/);
  expect([free, clocked, deep].map((sent) => /set depth (\d+)/.exec(sent)?.[1])).toEqual([
    "12",
    undefined,
    "3",
  ]);
});
