import { seededRandom } from "../../engine/random.ts";
import type { Move } from "../../engine/rules.ts";
import { analysePosition } from "../analyse.ts";
import type { Subject } from "../limits.ts";
import { searcherFor } from "../registry.ts";
import type { Analysis, Budget } from "../searcher.ts";
import type { Question } from "./task.ts";

/**
 * Runs one search on this thread.
 * @param timeLeftMs - Tells how long it may still run, which can change meanwhile.
 */
export function answer(
  { rules, position }: Subject,
  question: Question,
  timeLeftMs: () => number,
): Move | Analysis {
  // The pool may postpone the stop time, but an interruption is final.
  let isOver = false;
  const budget: Budget = {
    timeMs: Math.max(0, timeLeftMs()),
    interrupted: () => (isOver ||= timeLeftMs() <= 0),
  };
  if (!("level" in question))
    return analysePosition(rules, position, { ...budget, nodes: question.nodes }, question.all);
  const { level, repeatable } = question;
  const searcher = searcherFor(rules);
  if (!repeatable) return searcher.choose(position, level, budget, Math.random);
  const nodes = Math.ceil(repeatable.workMs * searcher.nodesPerMs);
  return searcher.choose(position, level, { ...budget, nodes }, seededRandom(repeatable.seed));
}
