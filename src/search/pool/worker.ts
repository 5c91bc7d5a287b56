import { createRules } from "../../engine/games.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import type { Move } from "../../engine/rules.ts";
import type { Analysis } from "../searcher.ts";
import { answer } from "./answer.ts";
import { type Task, timeLeftMs } from "./task.ts";

/**
 * Runs a batch of searches. This is the worker thread's entry point.
 * @returns The answer to each one's question.
 */
export default function searchAll(tasks: readonly Task[]): (Move | Analysis)[] {
  return tasks.map((task) => {
    const rules = assertAccepted(createRules(task.kind, task.settings));
    return answer({ rules, position: task.position }, task.question, () => timeLeftMs(task));
  });
}
