import { workerData } from "node:worker_threads";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { readPositionLine } from "../../formats/position-lines.ts";
import { analysePosition, spellAnalysis } from "../../search/analyse.ts";
import { UserError } from "../../user-error.ts";
import { localRules } from "../options/local-rules.ts";
import { type Answers, type Batch, MAX_LINE_LENGTH, type SolveSettings } from "./batches.ts";

/** Long enough to hide the trip between threads, and short enough to keep them evenly loaded. */
const SLICE_MS = 40;
const BLANK_OR_REMARK = /^[\s,;]*(?:[%#]|$)/;
const SHOWN_OF_LONG_LINE = 100;

const { kind, flags, timeMs } = workerData as SolveSettings;
const budget = { timeMs, nodes: flags.nodes, skipsLine: true, interrupted: (): boolean => false };

/** Solves a batch's lines for a slice of time, and at least one. This is the thread's entry point. */
export default function solveBatch({ start, lines, isScoredFile }: Batch): Answers {
  const answers = { count: 0, hadTimeLeft: true, text: "", errors: 0, unsolved: 0 };
  let rules: Rules;
  try {
    rules = localRules(kind, flags);
  } catch (error) {
    if (error instanceof UserError) return { ...answers, refusal: error.message };
    throw error;
  }
  const endsAt = performance.now() + SLICE_MS;
  for (const line of lines) {
    const number = start + answers.count++;
    if (BLANK_OR_REMARK.test(line)) continue;
    const answer = solveLine(rules, line, isScoredFile);
    if ("error" in answer) answers.errors++;
    else if (!answer.isProven) answers.unsolved++;
    answers.text += `${JSON.stringify("error" in answer ? { ...answer, line: number } : answer.json)}\n`;
    answers.hadTimeLeft = performance.now() < endsAt;
    if (!answers.hadTimeLeft) break;
  }
  return answers;
}

function solveLine(
  rules: Rules,
  line: string,
  isScoredFile: boolean,
): { input: string; error: string } | { json: object; isProven: boolean } {
  if (line.length > MAX_LINE_LENGTH)
    return {
      input: `${line.slice(0, SHOWN_OF_LONG_LINE)}…`,
      error: `A line may have ${MAX_LINE_LENGTH} characters at most.`,
    };
  const input = line.trimEnd();
  const position = readPositionLine(rules, input, isScoredFile);
  if (position instanceof Refusal) return { input, error: position.detail };
  const found = analysePosition(rules, position, budget, flags.all ?? false);
  const { best, score, exact, moves } = spellAnalysis(rules, found);
  return {
    json: { input, best, score, exact, moves },
    isProven: (moves ?? [found]).every((each) => each.exact),
  };
}
