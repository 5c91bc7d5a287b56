// Players and their ratings as the API shows them.

import { z } from "zod";
import { GAME_KINDS } from "../../engine/games.ts";
import { timeSchema } from "../../formats/api/time.ts";
import { isoTime } from "../../formats/files/dates.ts";
import { nextPageSchema } from "../platform/http/schemas.ts";
import type { Account } from "../players/index.ts";
import { challengesSchema } from "../players/index.ts";
import { isProvisional, type Rating, UNRATED } from "./glicko.ts";

const ratingSchema = z
  .object({
    rating: z.number(),
    deviation: z.number().describe("How uncertain the rating is. It grows with idle time."),
    games: z.int().describe("Rated games, public or not."),
    provisional: z.boolean().describe("It is too uncertain, or rests on games against bots alone."),
  })
  .meta({ id: "Rating" });

const identityFields = { playerId: z.string(), username: z.string().nullable() };

export const meSchema = z
  .object({ ...identityFields, challenges: challengesSchema, ratings: byKind(ratingSchema) })
  .meta({ id: "Me" });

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

export const leaderboardSchema = z
  .object({
    players: z.array(
      z
        .object({ rank: z.int(), ...identityFields, ...ratingSchema.shape })
        .meta({ id: "RankedPlayer" }),
    ),
    next: nextPageSchema,
  })
  .meta({ id: "Leaderboard" });

export type MeJson = z.output<typeof meSchema>;
export type ProfileJson = z.output<typeof profileSchema>;

/** @param ratings - Those of the kinds that the player has played. The others are shown at their start. */
export function meJson(
  { id, username, challenges }: Account,
  ratings: readonly (Rating & { kind: string })[],
): MeJson {
  return {
    playerId: id,
    username,
    challenges,
    ratings: forEachKind((kind) =>
      ratingJson(ratings.find((each) => each.kind === kind) ?? UNRATED),
    ),
  };
}

/** @returns The rating as the API shows it. */
export function ratingJson(rating: Rating): z.output<typeof ratingSchema> {
  return {
    rating: Math.round(rating.rating),
    deviation: Math.round(rating.deviation),
    games: rating.games,
    provisional: isProvisional(rating),
  };
}

/** A point names neither its game nor the opponent, since the game may be unlisted. */
export function historyJson(
  steps: readonly { kind: string; at: number; after: number }[],
): ProfileJson["history"] {
  return forEachKind((kind) =>
    steps
      .filter((step) => step.kind === kind)
      .map(({ at, after }) => ({ at: isoTime(at), rating: Math.round(after) })),
  );
}

function byKind<Item extends z.ZodType>(item: Item): z.ZodObject<Record<string, Item>> {
  return z.object(forEachKind(() => item));
}

function forEachKind<Value>(valueFor: (kind: string) => Value): Record<string, Value> {
  return Object.fromEntries(GAME_KINDS.map(({ kind }) => [kind, valueFor(kind)]));
}
