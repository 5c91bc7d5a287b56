import { z } from "zod";

/** In the order in which they are pruned. Players come last, since the others may be all that they have. */
export const SORTS = ["games", "tournaments", "events", "players"] as const;
export type Sort = (typeof SORTS)[number];

/** A sort, and the `next` of its last step. */
const PRUNE_CURSOR = new RegExp(`^(${SORTS.join("|")})\\.[\\w-]{1,32}(~\\d{1,16})?$`);

/** A century. */
const MAX_IDLE_DAYS = 36_500;

export const pruneBody = z
  .strictObject({
    idleDays: z
      .number()
      .min(0)
      .max(MAX_IDLE_DAYS)
      .describe("Only what nobody has touched for this many days goes."),
    dryRun: z.boolean().default(false).describe("Counts what would go, and deletes nothing."),
    cursor: z
      .string()
      .regex(PRUNE_CURSOR, "Give the next of the reply before")
      .optional()
      .describe("The `next` of the reply before."),
  })
  .meta({ examples: [{ idleDays: 90, dryRun: true }] });

export const prunedSchema = z
  .object({
    games: z.int().describe("Unfinished ones."),
    players: z.int().describe("Those who have no username, and then nothing else."),
    tournaments: z.int().describe("Those that never began."),
    events: z.int().describe("Players' and apps' events."),
    next: z
      .string()
      .optional()
      .describe(
        "Present if time ran out first. Send it as `cursor` to go on, and add up the counts.",
      ),
  })
  .meta({ id: "Pruned" });

export type PruneRequest = z.output<typeof pruneBody>;
export type PrunedJson = z.output<typeof prunedSchema>;
