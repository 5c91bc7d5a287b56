import { z } from "zod";
import { gameSchema, includeSchema } from "../games/index.ts";
import {
  heartbeatSchema,
  limitSchema,
  MAX_PAGE_SIZE,
  waitSchema,
} from "../platform/http/schemas.ts";

/** The events that are stored. The others are worked out from the games as they stand. */
export const storedTypeSchema = z.enum(["challenged", "game-started", "game-finished"]);

export const cursorSchema = z
  .string()
  .regex(/^(\d{1,15}|now)$/, "Give the next of an earlier reply, or now");

export const inboxQuery = z.strictObject({
  after: cursorSchema
    .default("0")
    .describe(
      "The `next` of an earlier reply or the `id` of an event; `now` skips all that is stored.",
    ),
  wait: waitSchema.describe("Seconds to hold the reply until there is an event."),
  limit: limitSchema.default(MAX_PAGE_SIZE).describe("For a list: the most events."),
  include: includeSchema,
  heartbeat: heartbeatSchema,
});

export const playerEventSchema = z
  .object({
    id: z.string().optional().describe("A stored event's cursor."),
    type: z.enum([...storedTypeSchema.options, "your-turn", "offered"]),
    game: gameSchema.describe("The game as it then was."),
  })
  .meta({ id: "PlayerEvent" });

export type PlayerEvent = z.output<typeof playerEventSchema>;

export const inboxPageSchema = z
  .object({
    events: z.array(playerEventSchema),
    next: z.string().describe("Pass it as `after` for what follows."),
  })
  .meta({ id: "PlayerEventList" });
