import { z } from "zod";
import { GAME_KINDS } from "../../engine/games.ts";
import { label } from "../../engine/label.ts";
import {
  clockRequest,
  gameSchema,
  includeSchema,
  poolSchema,
  RULES_BY_KIND,
  withKindAndRules,
} from "../games/index.ts";
import { MAX_PAGE_SIZE, waitSchema } from "../platform/http/schemas.ts";

const DEFAULT_WAIT_SECONDS = 30;

export const seekBody = withKindAndRules({
  clock: clockRequest,
  rated: z.boolean().optional().describe("Needs the usual rules, and a username."),
  pool: poolSchema.describe(
    "Pairs you only with others who name this pool. A rated game counts there, and nowhere else.",
  ),
  name: label.optional().describe("Of your seat; by default your username."),
}).meta({
  id: "NewSeek",
  example: { kind: GAME_KINDS[0]?.kind, clock: { initial: 300, increment: 3 } },
});

export const seekQuery = z.strictObject({
  include: includeSchema,
  wait: waitSchema
    .default(DEFAULT_WAIT_SECONDS)
    .describe("Seconds to hold the reply until there is an opponent."),
});

export const seekListQuery = z.strictObject({
  pool: poolSchema.describe("Counts those who wait in this pool, and not those without one."),
});

const seconds = z.number().optional();

const seekSchema = gameSchema
  .pick({ kind: true, rules: true, rated: true })
  .extend({
    clock: z.object({ initial: seconds, increment: seconds, perMove: seconds }),
    count: z.int().describe("How many players wait for such a game."),
  })
  .meta({ id: "Seek", ...RULES_BY_KIND });

export const seekListSchema = z
  .object({
    seeks: z.array(seekSchema).describe(`The most wanted first, and ${MAX_PAGE_SIZE} at most.`),
  })
  .meta({ id: "SeekList" });

export type SeekRequest = z.output<typeof seekBody>;
export type SeekJson = z.output<typeof seekSchema>;
