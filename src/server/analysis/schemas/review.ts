// Reviews as the API takes and shows them. They are stored in this form too.

import { z } from "zod";
import type { Rules } from "../../../engine/rules.ts";
import { COST_UNITS, GRADES, isAtLeast, rounded } from "../../../search/review/grades.ts";
import type { Review } from "../../../search/review/review.ts";
import { seatSchema } from "../../games/index.ts";
import { advantageSchema, firstSeatsAdvantage, timeLimit } from "./analysis.ts";

const REVIEW_TIME_MS = 10_000;

export const reviewQuery = z.strictObject({
  timeMs: timeLimit.default(REVIEW_TIME_MS),
  stored: z
    .boolean()
    .optional()
    .describe("`true`: gives the stored review, or 204, and never searches."),
});

const reviewedMoveSchema = z
  .object({
    ply: z.int().describe("Counted from 1."),
    seat: seatSchema,
    move: z.string(),
    grade: z.enum(GRADES),
    score: z.number().describe("What the move was worth to its player."),
    best: z.string().describe("The best move that was found; `move` if none was better."),
    bestScore: z.number(),
    line: z.array(z.string()).describe("The expected play, starting with `best`."),
    loss: z.number().min(0).describe("`bestScore` less `score`."),
    cost: z
      .object({ amount: z.number().min(0), unit: z.enum(COST_UNITS) })
      .describe(
        "What the grade rests on. `moves`: by how many a win came later, or a loss sooner.",
      ),
    exact: z.boolean().describe("True only if both scores are proven."),
    mistake: z.boolean().describe("Its grade is `mistake` or `blunder`."),
    changedResult: z
      .boolean()
      .describe("It is proven to have turned a win into less, or a draw into a loss."),
    forced: z.literal(true).optional().describe("It was the only legal move, or a forced pass."),
    oversight: z
      .enum(["missed-win", "missed-block", "allowed-win", "allowed-fork"])
      .optional()
      .describe(
        "In Connect Four: `best` would have won at once; it left a threat to win at once unblocked; it gave the opponent such a win; or it let the opponent make two such threats.",
      ),
  })
  .meta({ id: "ReviewedMove" });

const sideSchema = z
  .object({
    accuracy: z.int().min(0).max(100).nullable().describe("Null if it never had a choice."),
    perfect: z.boolean().describe("Every move is proven to be as good as any other."),
    costliest: z.array(z.int()).readonly().describe("The plies of its worst moves, worst first."),
  })
  .meta({ id: "ReviewedSide" });

export const reviewSchema = z
  .object({
    turningPoint: z
      .int()
      .nullable()
      .describe("The ply of the move that decided the game, if any did."),
    earlyLoss: z
      .object({
        seat: seatSchema,
        reason: z.enum(["resignation", "timeout"]),
        standing: z.enum(["ahead", "level", "behind"]),
      })
      .optional()
      .describe("Present if a seat resigned or lost on time: how it then stood on the board."),
    sides: z.tuple([sideSchema, sideSchema]).readonly().describe("By seat."),
    moves: z.array(reviewedMoveSchema).describe("Every move and pass, in order."),
    advantage: z
      .array(advantageSchema)
      .describe("Who stood better, by ply from 0 (the start): above 0 seat 0, below it seat 1."),
    timeMs: z.int().describe("How long the review took to make."),
    limitMs: z.int().describe("The `timeMs` that was asked for then. A longer one replaces it."),
  })
  .meta({ id: "Review" });

export type ReviewedMove = z.output<typeof reviewedMoveSchema>;
export type ReviewJson = z.output<typeof reviewSchema>;

/** @returns The review as the API shows it. */
export function reviewJson(
  rules: Rules,
  { judgements, standings, turningPoint, sides }: Review,
  times: Pick<ReviewJson, "timeMs" | "limitMs">,
): ReviewJson {
  const { notation } = rules;
  return {
    turningPoint,
    sides,
    moves: judgements.map(
      ({ ply, seat, played, best, line, grade, loss, cost, changedResult }) => ({
        ply,
        seat,
        move: notation.spell(played.move),
        grade,
        score: rounded(played.score),
        best: notation.spell(best.move),
        bestScore: rounded(best.score),
        line: line.map((move) => notation.spell(move)),
        loss,
        cost,
        exact: played.exact && best.exact,
        mistake: isAtLeast(grade, "mistake"),
        changedResult,
      }),
    ),
    advantage: standings.map(({ position, score }) => firstSeatsAdvantage(rules, position, score)),
    ...times,
  };
}
