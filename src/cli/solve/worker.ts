import { workerData } from "node:worker_threads";
import { writeBoard } from "../../engine/board-text.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { type ListOptions, readPositionLine, spellMove } from "../../formats/lines/positions.ts";
import { analysePosition } from "../../search/analyse.ts";
import { expectedOutcome } from "../../search/registry.ts";
import type { ScoredMove } from "../../search/searcher.ts";
import { localRules } from "../options/local-rules.ts";
import type { Entry } from "../positions/entries.ts";
import type { Answers, Batch, SolveSettings } from "./batches.ts";

/** Long enough to hide the trip between threads, and short enough to keep them evenly loaded. */
const SLICE_MS = 40;
const VALUE_STEPS = 1000;

const { kind, flags, timeMs } = workerData as SolveSettings;
const { nodes, weak, all = false } = flags;
const budget = { timeMs, nodes, weak, skipsLine: true, interrupted: (): boolean => false };

/** Solves a batch's entries for a slice of time, and at least one. This is the thread's entry point. */
export default function solveBatch({ entries, options }: Batch): Answers {
  const answers = { count: 0, hadTimeLeft: true, text: "", errors: 0, unsolved: 0 };
  const rules = localRules(kind, flags);
  const endsAt = performance.now() + SLICE_MS;
  for (const entry of entries) {
    answers.count++;
    const answer = solveEntry(rules, entry, options);
    if ("error" in answer) answers.errors++;
    else if (!(answer.moves ?? [answer]).every(({ exact }) => exact)) answers.unsolved++;
    answers.text += `${JSON.stringify(answer)}\n`;
    answers.hadTimeLeft = performance.now() < endsAt;
    if (!answers.hadTimeLeft) break;
  }
  return answers;
}

interface Worth {
  readonly score: number;
  readonly exact: boolean;
  readonly value: number;
}

interface Solution extends Worth {
  readonly input: string;
  readonly position: readonly string[];
  readonly turn: number;
  readonly best: string;
  readonly moves: readonly (Worth & { readonly move: string })[] | undefined;
}

function solveEntry(
  rules: Rules,
  { line, text: input, error }: Entry,
  options: ListOptions,
): Solution | { input: string; error: string; line: number } {
  if (error !== undefined) return { input, error, line };
  const position = readPositionLine(rules, input, options);
  if (position instanceof Refusal) return { input, error: position.detail, line };
  const found = analysePosition(rules, position, budget, all);
  return {
    input,
    position: writeBoard(position.board),
    turn: position.turn,
    best: spellMove(rules, found.best, options),
    ...worthOf(rules, found),
    moves: found.moves?.map((scored) => ({
      move: spellMove(rules, scored.move, options),
      ...worthOf(rules, scored),
    })),
  };
}

function worthOf(rules: Rules, { score, exact }: Omit<ScoredMove, "move">): Worth {
  const value = Math.round(expectedOutcome(rules, { score, exact }) * VALUE_STEPS) / VALUE_STEPS;
  return { score: weak ? value : score, exact, value };
}
