// A player's ratings as the API shows them.
import { z } from "zod";
import { GAME_KINDS } from "../../engine/games.ts";

export const ratingSchema = z
  .object({
    rating: z.number(),
    deviation: z.number().describe("How uncertain the rating is. It grows with idle time."),
    games: z.int().describe("Rated games, public or not."),
    provisional: z.boolean().describe("It is too uncertain, or rests on games against bots alone."),
  })
  .meta({ id: "Rating" });

export type RatingJson = z.output<typeof ratingSchema>;

/** @returns The schema of an object that has one such item for each kind of game. */
export function byKind<Item extends z.ZodType>(item: Item): z.ZodObject<Record<string, Item>> {
  return z.object(forEachKind(() => item));
}

/** @returns An object with a value for each kind of game. */
export function forEachKind<Value>(valueFor: (kind: string) => Value): Record<string, Value> {
  return Object.fromEntries(GAME_KINDS.map(({ kind }) => [kind, valueFor(kind)]));
}
