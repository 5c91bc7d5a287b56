import { z } from "zod";
import { FORMATS } from "../../../competition/contest.ts";
import { MAX_OPENING_PLIES } from "../../../competition/openings.ts";
import { VISIBILITIES } from "../../../engine/game/events.ts";
import { GAME_KINDS } from "../../../engine/games.ts";
import { label } from "../../../engine/label.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../search/searcher.ts";
import {
  clockRequest,
  GAME_ID_PATTERN,
  idsSchema,
  includeSchema,
  poolSchema,
  randomOpening,
  withKindAndRules,
} from "../../games/index.ts";
import { pageCursorSchema, pageSizeSchema, statusesSchema } from "../../platform/http/schemas.ts";
import {
  MAX_CONCURRENCY,
  MAX_GAMES_PER_PAIRING,
  MAX_OPENINGS,
  MAX_SWISS_ROUNDS,
} from "../limits.ts";
import { statusSchema } from "../tournament.ts";

const MAX_OPENING_LENGTH = 200;
const MAX_CODE_LENGTH = 100;
const MAX_GAMES_PER_PAGE = 1000;

export const tournamentParams = z.object({ id: z.string().describe("The tournament's id.") });

export const newTournamentBody = withKindAndRules({
  name: label,
  format: z.enum(FORMATS),
  clock: clockRequest,
  gamesPerPairing: z
    .int()
    .min(1)
    .max(MAX_GAMES_PER_PAIRING)
    .default(2)
    .describe("Sides alternate, and each two games share an opening."),
  rounds: z
    .int()
    .min(1)
    .max(MAX_SWISS_ROUNDS)
    .optional()
    .describe("For a Swiss. By default it follows from the number of entrants."),
  openings: z
    .union(
      [z.array(z.string().max(MAX_OPENING_LENGTH)).max(MAX_OPENINGS), randomOpening],
      `Give a list of up to ${MAX_OPENINGS} move strings, or {"plies": N} with N up to ${MAX_OPENING_PLIES}`,
    )
    .optional()
    .describe(
      "Move strings, or the length of random even ones. By default there are none for up to two games a pairing, and else random ones.",
    ),
  concurrency: z
    .int()
    .min(1)
    .max(MAX_CONCURRENCY)
    .default(1)
    .describe("How many games one entrant plays at a time."),
  entry: z
    .enum(["invite", "open"])
    .default("invite")
    .describe("With `invite`, joining needs the code."),
  visibility: z.enum(VISIBILITIES).default("unlisted").describe("Of the tournament and its games."),
  rated: z.boolean().default(false),
  pool: poolSchema.describe("The rating list that its rated games count in."),
}).meta({
  id: "NewTournament",
  example: {
    name: "Class contest",
    kind: GAME_KINDS[0]?.kind,
    format: "round-robin",
    clock: { perMove: 5 },
  },
});

export const entryBody = z
  .strictObject({
    code: z
      .string()
      .max(MAX_CODE_LENGTH)
      .overwrite((code) => code.toLowerCase().replace(/[\s-]/g, ""))
      .optional()
      .describe("Needed if entry is by invitation."),
    name: label.optional().describe("By default your username."),
  })
  .meta({ id: "TournamentJoin", examples: [{ name: "Guest" }] });

export const botBody = z
  .strictObject({ level: z.int().min(MIN_LEVEL).max(MAX_LEVEL), name: label.optional() })
  .meta({ examples: [{ level: 3 }] });

export const listQuery = z.strictObject({
  scope: z
    .enum(["public", "mine"])
    .default("public")
    .describe("`mine`: those that you organise or have entered."),
  status: statusesSchema(statusSchema.options),
  ids: idsSchema,
  limit: pageSizeSchema,
  cursor: pageCursorSchema(GAME_ID_PATTERN),
});

export const gamesQuery = z.strictObject({
  round: z.int().min(1).optional(),
  status: statusesSchema(["playing", "finished"]),
  include: includeSchema,
  limit: z.int().min(1).max(MAX_GAMES_PER_PAGE).default(MAX_GAMES_PER_PAGE),
  cursor: pageCursorSchema(/^\d{9}$/),
});

export type NewTournament = z.output<typeof newTournamentBody>;
export type EntryRequest = z.output<typeof entryBody>;
export type BotRequest = z.output<typeof botBody>;
export type ListQuery = Omit<z.output<typeof listQuery>, "scope">;
export type GamesQuery = z.output<typeof gamesQuery>;
