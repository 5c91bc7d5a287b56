// Analyses as the API takes and shows them.

import { z } from "zod";
import { GAME_KINDS } from "../../../engine/games.ts";
import type { Position, Rules } from "../../../engine/rules.ts";
import { type AnalysisOptions, type Subject, USUAL_ANALYSIS_MS } from "../../../search/limits.ts";
import { advantageOf } from "../../../search/registry.ts";
import { rounded } from "../../../search/review/grades.ts";
import type { Analysis } from "../../../search/searcher.ts";
import { openingFields, plySchema, withKindAndRules } from "../../games/index.ts";

const MAX_TIME_MS = 30_000;
/** More than any search reaches in `MAX_TIME_MS`. */
const MAX_NODES = 10_000_000_000;

export const timeLimit = z
  .int()
  .min(1)
  .max(MAX_TIME_MS)
  .describe("A ceiling: the best answer so far comes back by then.");

const searchFields = {
  timeMs: timeLimit
    .optional()
    .describe(
      `${timeLimit.description} By default ${USUAL_ANALYSIS_MS}, or with \`nodes\` ${MAX_TIME_MS}.`,
    ),
  nodes: z
    .int()
    .min(1)
    .max(MAX_NODES)
    .optional()
    .describe("A limit on work, under which the same request gives the same answer."),
  all: z.boolean().default(false).describe("Scores every legal move."),
};

/** @returns The longest that the reply to a request may take. */
export function timeLimitOf({ timeMs, nodes }: AnalysisOptions): number {
  return timeMs ?? (nodes === undefined ? USUAL_ANALYSIS_MS : MAX_TIME_MS);
}

export const analysisBody = withKindAndRules({ ...openingFields, ...searchFields }).meta({
  id: "AnalysisRequest",
  examples: [{ kind: GAME_KINDS[0]?.kind, all: true }],
});

export const analysisQuery = z.strictObject({
  ...searchFields,
  ply: plySchema,
});

const exactSchema = z.boolean().describe("True only for a proven value.");
export const advantageSchema = z.number().min(-1).max(1);

export const analysisSchema = z
  .object({
    best: z.string().describe("The best move that was found."),
    score: z.number().describe("For the mover, on the game's own scale: above 0 is good."),
    exact: exactSchema,
    advantage: advantageSchema.describe("For seat 0, on one scale for every game."),
    depth: z.int().describe("How many plies the search looked ahead."),
    nodes: z.int(),
    repeatable: z
      .boolean()
      .optional()
      .describe(
        "With `nodes`: false if the time ran out first, so that another answer may differ.",
      ),
    timeMs: z.int().describe("How long the answer took."),
    line: z.array(z.string()).describe("The expected play, starting with `best`."),
    moves: z
      .array(z.object({ move: z.string(), score: z.number(), exact: exactSchema }))
      .optional()
      .describe("With `all`: every legal move, best first."),
  })
  .meta({ id: "Analysis" });

/** A position, and the best that was found in it. */
export type AnalysedPosition = Subject & Analysis<string>;

/**
 * @param timeMs - How long it took.
 * @returns The analysis as the API shows it.
 */
export function analysisJson(
  { rules, position, best, score, exact, depth, nodes, repeatable, line, moves }: AnalysedPosition,
  timeMs: number,
): z.output<typeof analysisSchema> {
  return {
    best,
    score: rounded(score),
    exact,
    advantage: firstSeatsAdvantage(rules, position, score),
    depth,
    nodes,
    repeatable,
    timeMs: Math.round(timeMs),
    line: [...line],
    moves: moves?.map((entry) => ({ ...entry, score: rounded(entry.score) })),
  };
}

/** @returns A score of the side on turn as the advantage of seat 0, from -1 to 1. */
export function firstSeatsAdvantage(rules: Rules, { turn }: Position, moversScore: number): number {
  return rounded(advantageOf(rules, turn === 0 ? moversScore : -moversScore));
}
