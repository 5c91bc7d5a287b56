import { createRules } from "../../engine/games.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import type { Move } from "../../engine/rules.ts";
import { searcherFor } from "../registry.ts";
import type { Analysis, Budget } from "../searcher.ts";
import { type Task, timeLeftMs } from "./task.ts";

/**
 * Runs a batch of searches. This is the worker thread's entry point.
 * @returns The answer to each one's question.
 */
export default function searchAll(tasks: readonly Task[]): (Move | Analysis)[] {
  return tasks.map(search);
}

function search(task: Task): Move | Analysis {
  const { kind, settings, position, question } = task;
  const searcher = searcherFor(assertAccepted(createRules(kind, settings)));
  // The pool may postpone the stop time, but an interruption is final.
  let isOver = false;
  const budget: Budget = {
    timeMs: Math.max(0, timeLeftMs(task)),
    interrupted: () => (isOver ||= timeLeftMs(task) <= 0),
  };
  return "level" in question
    ? searcher.choose(position, question.level, budget, Math.random)
    : searcher.analyse(position, budget, question.all);
}
