import { createRules } from "../../engine/games.ts";
import { accepted } from "../../engine/refusal.ts";
import type { Move } from "../../engine/rules.ts";
import { searcherFor } from "../registry.ts";
import type { Analysis, Budget } from "../searcher.ts";
import { steadyNow, type Task } from "./task.ts";

/**
 * What a worker thread runs.
 * @param task - The search.
 * @returns The answer to its question.
 */
export default function search({
  kind,
  settings,
  position,
  question,
  stopAt,
}: Task): Move | Analysis {
  const searcher = searcherFor(accepted(createRules(kind, settings)));
  const timeLeft = (): number => Math.max(0, Number(Atomics.load(stopAt, 0)) - steadyNow());
  const budget: Budget = { timeMs: timeLeft(), interrupted: () => timeLeft() === 0 };
  return "level" in question
    ? searcher.choose(position, question.level, budget, Math.random)
    : searcher.analyse(position, budget, question.all);
}
