import { kindSchema, poolSchema } from "../games/index.ts";
// Players and their ratings as the API shows them.

import { z } from "zod";
import {
  byKind,
  forEachKind,
  type RatingJson,
  ratingSchema,
} from "../../formats/api/rating-schema.ts";
import { timeSchema } from "../../formats/api/time.ts";
import { isoTime } from "../../formats/files/dates.ts";
import { nextPageSchema, pageCursorSchema, pageSizeSchema } from "../platform/http/schemas.ts";
import { meSchema } from "../players/index.ts";
import { isProvisional, type Rating, UNRATED } from "./glicko.ts";

const { playerId, username } = meSchema.shape;

const pointSchema = z.object({ at: timeSchema, rating: z.number() }).meta({ id: "RatingPoint" });

export const profileSchema = meSchema
  .extend({
    record: z
      .object({ games: z.int(), wins: z.int(), draws: z.int(), losses: z.int() })
      .describe(
        "Of finished public games against somebody else, in which both sides moved. `GET /v1/games?player=` lists them.",
      ),
    history: byKind(z.array(pointSchema)).describe(
      "Up to 100 points. Your own has one for each rated game, and another player's one for each day.",
    ),
  })
  .meta({ id: "Profile" });

/** The last rank on the page before, with that player's rating and id. */
export const LEADERBOARD_CURSOR = /^(\d{1,9})~(-?\d{1,6}(?:\.\d{1,30})?)~([\w-]{22})$/;

export const leaderboardQuery = z.strictObject({
  kind: kindSchema,
  pool: poolSchema.describe(
    "Lists everybody who has a rated game in this pool, provisional or not.",
  ),
  format: z.enum(["json", "csv"]).default("json").describe("`csv` has all pages in one file."),
  limit: pageSizeSchema,
  cursor: pageCursorSchema(LEADERBOARD_CURSOR),
});

const inPool = z.int().optional().describe("In a pool.");

export const leaderboardSchema = z
  .object({
    players: z.array(
      z
        .object({
          rank: z.int(),
          playerId,
          username,
          ...ratingSchema.shape,
          name: z
            .string()
            .optional()
            .describe(
              "In a pool: the username, or else the last name that an app's user played under.",
            ),
          user: z.string().optional().describe("An app's own id for the player."),
          wins: inPool,
          draws: inPool,
          losses: inPool,
        })
        .meta({ id: "RankedPlayer" }),
    ),
    next: nextPageSchema,
  })
  .meta({ id: "Leaderboard" });

export type LeaderboardQuery = z.output<typeof leaderboardQuery>;
export type LeaderboardJson = z.output<typeof leaderboardSchema>;
export type PointJson = z.output<typeof pointSchema>;
export type ProfileJson = z.output<typeof profileSchema>;

/** @param ratings - Those of the kinds that the player has played. The others are shown at their start. */
export function ratingsJson(
  ratings: readonly (Rating & { kind: string })[],
): Record<string, RatingJson> {
  return forEachKind((kind) => ratingJson(ratings.find((each) => each.kind === kind) ?? UNRATED));
}

/** @returns The rating as the API shows it. */
export function ratingJson(rating: Rating): RatingJson {
  return {
    rating: Math.round(rating.rating),
    deviation: Math.round(rating.deviation),
    games: rating.games,
    provisional: isProvisional(rating),
  };
}

/** A point names neither its game nor the opponent, since the game may be unlisted. */
export function pointJson({ at, after }: { at: number; after: number }): PointJson {
  return { at: isoTime(at), rating: Math.round(after) };
}
