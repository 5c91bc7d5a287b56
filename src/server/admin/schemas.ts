import { z } from "zod";
import { byKind, ratingSchema } from "../../formats/api/rating-schema.ts";
import { timeSchema } from "../../formats/api/time.ts";
import { nextPageSchema, pageCursorSchema, pageSizeSchema } from "../platform/http/schemas.ts";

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

/** A time and an id, or else a username in lower case. */
export const ROSTER_CURSOR = /^(?:(\d{1,16})~([\w-]{22})|([\w-]{2,20}))$/;

export const rosterQuery = z.strictObject({
  name: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^@?[\w-]{1,20}$/, "Give a part of a username: letters from A to Z, digits, - or _")
    .overwrite((name) => name.replace(/^@/, ""))
    .optional()
    .describe("A part of the username, in any case. The list is then in order of usernames."),
  banned: z
    .boolean()
    .optional()
    .describe("`true`: banned players, latest ban first. `false`: the others."),
  limit: pageSizeSchema,
  cursor: pageCursorSchema(ROSTER_CURSOR),
});

const playerSummarySchema = z
  .object({
    ...banStateSchema.shape,
    app: z.string().optional().describe("The id of the app whose user they are."),
    createdAt: timeSchema.nullable().describe("Null for a player from before this was kept."),
    lastActiveAt: timeSchema.describe(
      "When they last made a request. One to another server counts within a minute.",
    ),
  })
  .meta({ id: "PlayerSummary" });

export const playerListSchema = z
  .object({ players: z.array(playerSummarySchema), next: nextPageSchema })
  .meta({ id: "PlayerList" });

export const playerDetailsSchema = z
  .object({
    ...playerSummarySchema.shape,
    tokens: z.int().describe("How many work."),
    games: z.int().describe("How many they have created or joined."),
    ratings: byKind(ratingSchema),
  })
  .meta({ id: "PlayerDetails" });

export const resetBody = z
  .strictObject({
    username: z
      .boolean()
      .optional()
      .describe("Takes their username away. Nobody can have it for a year."),
    ratings: z
      .boolean()
      .optional()
      .describe("Deletes their ratings and the history of those, in every pool."),
  })
  .refine(({ username, ratings }) => username || ratings, "Give username or ratings as true")
  .meta({ examples: [{ ratings: true }], minProperties: 1 });

export const statsSchema = z
  .object({
    players: z.int().describe("Apps' users and banned players included."),
    namedPlayers: z.int(),
    bannedPlayers: z.int(),
    activePlayers: z.int().describe("Those who have made a request within 24 hours."),
    unerasedPlayers: z.int().describe("Deleted players whose words are still being erased."),
    games: z.int(),
    waitingGames: z.int(),
    playingGames: z.int().describe("Imported games without a result included."),
    tournaments: z.int(),
    openTournaments: z.int(),
    runningTournaments: z.int(),
    busyTournaments: z
      .array(z.object({ id: z.string(), botsOnTurn: z.int() }))
      .describe(
        "Those in which the server's bots are thinking, or waiting for a core, at this moment. The busiest comes first.",
      ),
    databaseBytes: z.int(),
  })
  .meta({ id: "Stats" });

export type RosterQuery = z.output<typeof rosterQuery>;
export type PlayerListJson = z.output<typeof playerListSchema>;
export type PlayerDetailsJson = z.output<typeof playerDetailsSchema>;
export type ResetRequest = z.output<typeof resetBody>;
export type StatsJson = z.output<typeof statsSchema>;
