import { createRules } from "../../engine/games.ts";
import { accepted } from "../../engine/refusal.ts";
import type { Move } from "../../engine/rules.ts";
import { searcherFor } from "../registry.ts";
import type { Analysis, Budget } from "../searcher.ts";
import { type Task, timeLeftMs } from "./task.ts";

/**
 * What a worker thread runs.
 * @param tasks - The searches.
 * @returns The answer to each one's question.
 */
export default function searchAll(tasks: readonly Task[]): (Move | Analysis)[] {
  return tasks.map(search);
}

function search(task: Task): Move | Analysis {
  const { kind, settings, position, question } = task;
  const searcher = searcherFor(accepted(createRules(kind, settings)));
  // The pool may put the stop off again, but a search that has begun to end goes on ending.
  let isOver = false;
  const budget: Budget = {
    timeMs: Math.max(0, timeLeftMs(task)),
    interrupted: () => (isOver ||= timeLeftMs(task) <= 0),
  };
  return "level" in question
    ? searcher.choose(position, question.level, budget, Math.random)
    : searcher.analyse(position, budget, question.all);
}
