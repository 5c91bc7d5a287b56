import { setTimeout } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { readEngineSpec } from "../../src/protocols/engine-spec.ts";
import { RunningEngine } from "../../src/protocols/running-engine.ts";
import { newGame } from "../support/engine.ts";
import { ownEngine } from "../support/engines.ts";

/** Long enough for the engine to have started, and to have answered whatever it was sent. */
const IDLE_MS = 1500;

it("knows our own engine, and so its other rules, when it has idled before its first game", async () => {
  const spec = readEngineSpec(ownEngine("nboard", 2));
  const engine = await RunningEngine.start(spec, { startupMs: 60_000, marginMs: 0 });
  onTestFinished(() => engine.kill());
  await setTimeout(IDLE_MS);
  await engine.newGame(newGame({ kind: "othello", rules: { size: 4 } }), null);
  expect(engine.untoldRules).toEqual([]);
});
