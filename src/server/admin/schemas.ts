import { z } from "zod";

const stuckSchema = z.object({
  consumer: z.string(),
  position: z.int().describe("Of the row that it fails on."),
});

export const healthSchema = z.object({
  status: z.literal("ok"),
  stuck: z
    .array(stuckSchema)
    .optional()
    .describe("Background work that cannot get past a row of the feed. The log has the cause."),
});

export const banStateSchema = z
  .object({ playerId: z.string(), username: z.string().nullable(), banned: z.boolean() })
  .meta({ id: "BanState" });
