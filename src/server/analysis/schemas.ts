// Analyses and reviews as the API takes and shows them.

import { z } from "zod";
import type { Game } from "../../engine/game/game.ts";
import { GAME_KINDS } from "../../engine/games.ts";
import type { Position, Rules } from "../../engine/rules.ts";
import { advantageOf } from "../../search/registry.ts";
import type { Review } from "../../search/review.ts";
import type { Analysis } from "../../search/searcher.ts";
import { openingFields, plySchema, seatSchema, withKindAndRules } from "../games/index.ts";

const DECIMAL_STEPS = 100;
const MAX_TIME_MS = 30_000;
const ANALYSIS_TIME_MS = 1000;
const REVIEW_TIME_MS = 10_000;

const timeLimit = z
  .int()
  .min(1)
  .max(MAX_TIME_MS)
  .describe("A ceiling: the best answer so far comes back by then.");

const searchFields = {
  timeMs: timeLimit.default(ANALYSIS_TIME_MS),
  all: z.boolean().default(false).describe("Scores every legal move."),
};

export const analysisBody = withKindAndRules({ ...openingFields, ...searchFields }).meta({
  id: "AnalysisRequest",
  examples: [{ kind: GAME_KINDS[0]?.kind, all: true }],
});

export const analysisQuery = z.strictObject({
  ...searchFields,
  ply: plySchema,
});

export const reviewQuery = z.strictObject({ timeMs: timeLimit.default(REVIEW_TIME_MS) });

const exactSchema = z.boolean().describe("True only for a proven value.");
const timeMsSchema = z.int().describe("How long the answer took.");
const advantageSchema = z.number().min(-1).max(1);

export const analysisSchema = z
  .object({
    best: z.string().describe("The best move that was found."),
    score: z.number().describe("For the mover, on the game's own scale: above 0 is good."),
    exact: exactSchema,
    advantage: advantageSchema.describe("For seat 0, on one scale for every game."),
    depth: z.int().describe("How many plies the search looked ahead."),
    nodes: z.int(),
    timeMs: timeMsSchema,
    line: z.array(z.string()).describe("The expected play, starting with `best`."),
    moves: z
      .array(z.object({ move: z.string(), score: z.number(), exact: exactSchema }))
      .optional()
      .describe("With `all`: every legal move, best first."),
  })
  .meta({ id: "Analysis" });

const reviewedMoveSchema = z
  .object({
    ply: z.int().describe("Counted from 1."),
    seat: seatSchema,
    move: z.string(),
    score: z.number().describe("What the move was worth to its player."),
    best: z.string().describe("The best move that was found; `move` if none was better."),
    bestScore: z.number(),
    loss: z.number().min(0).describe("`bestScore` less `score`."),
    exact: z.boolean().describe("True only if both scores are proven."),
    mistake: z.boolean().describe("It changed the result, or seems to have given much away."),
    changedResult: z
      .boolean()
      .describe("It is proven to have turned a win into less, or a draw into a loss."),
  })
  .meta({ id: "ReviewedMove" });

export const reviewSchema = z
  .object({
    moves: z.array(reviewedMoveSchema).describe("Every move and pass, in order."),
    advantage: z
      .array(advantageSchema)
      .describe("Who stood better, by ply from 0 (the start): above 0 seat 0, below it seat 1."),
    timeMs: timeMsSchema,
  })
  .meta({ id: "Review" });

/**
 * @param timeMs - How long it took.
 * @returns The analysis as the API shows it.
 */
export function analysisJson(
  { rules, position }: { rules: Rules; position: Position },
  { best, score, exact, depth, nodes, line, moves }: Analysis,
  timeMs: number,
): z.output<typeof analysisSchema> {
  const { notation } = rules;
  return {
    best: notation.spell(best),
    score: rounded(score),
    exact,
    advantage: firstSeatsAdvantage(rules, position, score),
    depth,
    nodes,
    timeMs: Math.round(timeMs),
    line: line.map((move) => notation.spell(move)),
    moves: moves?.map((entry) => ({
      move: notation.spell(entry.move),
      score: rounded(entry.score),
      exact: entry.exact,
    })),
  };
}

/**
 * @param timeMs - How long it took.
 * @returns The review as the API shows it.
 */
export function reviewJson(
  { rules }: Game,
  { judgements, standings }: Review,
  timeMs: number,
): z.output<typeof reviewSchema> {
  return {
    moves: judgements.map(({ seat, played, best, mistake, changedResult }, index) => ({
      ply: index + 1,
      seat,
      move: rules.notation.spell(played.move),
      score: rounded(played.score),
      best: rules.notation.spell(best.move),
      bestScore: rounded(best.score),
      loss: rounded(rounded(best.score) - rounded(played.score)),
      exact: played.exact && best.exact,
      mistake,
      changedResult,
    })),
    advantage: standings.map(({ position, score }) => firstSeatsAdvantage(rules, position, score)),
    timeMs: Math.round(timeMs),
  };
}

function firstSeatsAdvantage(rules: Rules, { turn }: Position, moversScore: number): number {
  return rounded(advantageOf(rules, turn === 0 ? moversScore : -moversScore));
}

function rounded(value: number): number {
  return Math.round(value * DECIMAL_STEPS) / DECIMAL_STEPS;
}
