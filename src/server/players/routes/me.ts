import { z } from "zod";
import type { RatingJson } from "../../../formats/api/rating-schema.ts";
import type { Caller } from "../../platform/caller.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import type { Preferences } from "../account.ts";
import { challengesSchema, type MeJson, meJson, meSchema, usernameSchema } from "../schemas.ts";
import type { Players } from "../services/players.ts";

/** Gives a player's rating in each kind of game. */
export type RatingsOf = (player: Caller) => Promise<Record<string, RatingJson>>;

const meReply = { 200: jsonReply("You.", meSchema) };

const preferencesBody = z
  .strictObject({ username: usernameSchema.optional(), challenges: challengesSchema.optional() })
  .refine(({ username, challenges }) => username ?? challenges, "Give a username, or challenges")
  .meta({ examples: [{ username: "north" }], minProperties: 1 });

/** Adds the routes that show the caller's account, and change it. */
export function meRoutes(http: HttpServer, players: Players, ratingsOf: RatingsOf): void {
  const routes = http.section("Players");
  const me = async (caller: Caller, changes?: Preferences): Promise<MeJson> => {
    // This read can fail, and an error must not follow a change that is stored.
    const ratings = await ratingsOf(caller);
    if (changes) await players.update(caller, changes);
    return meJson(await players.get(caller.playerId), ratings);
  };

  routes.get("/me", {
    operationId: "getMe",
    summary: "See who you are",
    callers: ["player"],
    response: meReply,
    handler: (request) => me(request.caller),
  });

  routes.patch("/me", {
    operationId: "setUsername",
    summary: "Take a username, or stop challenges",
    description:
      "A username is unique, and found, whatever its case. It is the default name for your seats.",
    callers: ["player"],
    problems: ["name_taken", "not_allowed"],
    creates: true,
    body: preferencesBody,
    response: meReply,
    handler: (request) => me(request.caller, request.body),
  });
}
