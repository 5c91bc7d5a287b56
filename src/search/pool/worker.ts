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
  const timeLeft = (): number => Number(Atomics.load(stopAt, 0)) - steadyNow();
  // The pool may put the stop off again, but a search that has begun to end goes on ending.
  let isOver = false;
  const budget: Budget = {
    timeMs: Math.max(0, timeLeft()),
    interrupted: () => (isOver ||= timeLeft() <= 0),
  };
  return "level" in question
    ? searcher.choose(position, question.level, budget, Math.random)
    : searcher.analyse(position, budget, question.all);
}
