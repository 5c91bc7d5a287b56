import { z } from "zod";
import type { Api } from "../../platform/http/api.ts";
import { callerOf } from "../../platform/http/authentication.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { noQuery } from "../../platform/http/schemas.ts";
import { challengesSchema, playerParams, usernameSchema } from "../../players/index.ts";
import { meSchema, profileSchema } from "../schemas.ts";
import type { Profiles } from "../services/profiles.ts";

const meReply = { 200: jsonReply("You.", meSchema) };

/** Adds the routes that show a player, and give them a username. */
export function profileRoutes(app: Api, profiles: Profiles): void {
  app.get(
    "/me",
    {
      schema: {
        operation: {
          operationId: "getMe",
          summary: "See who you are",
          tags: ["Players"],
          token: "required",
        },
        querystring: noQuery,
        response: meReply,
      },
    },
    (request) => profiles.own(callerOf(request)),
  );

  app.patch(
    "/me",
    {
      config: { creates: true },
      schema: {
        operation: {
          operationId: "setUsername",
          summary: "Take a username, or stop challenges",
          description:
            "A username is unique, and found, whatever its case. It is the default name for your seats.",
          tags: ["Players"],
          token: "required",
          problems: ["name_taken"],
        },
        querystring: noQuery,
        body: z
          .strictObject({
            username: usernameSchema.optional(),
            challenges: challengesSchema.optional(),
          })
          .refine(
            ({ username, challenges }) => username ?? challenges,
            "Give a username, or challenges",
          )
          .meta({ examples: [{ username: "north" }], minProperties: 1 }),
        response: meReply,
      },
    },
    (request) => profiles.own(callerOf(request), request.body),
  );

  app.get(
    "/players/:id",
    {
      schema: {
        operation: {
          operationId: "getPlayer",
          summary: "See a player's profile",
          tags: ["Players"],
          token: "optional",
          verifiesToken: false,
        },
        params: playerParams,
        querystring: noQuery,
        response: { 200: jsonReply("What anybody may see of them.", profileSchema) },
      },
    },
    (request, reply) => {
      reply.header("vary", "Origin, Authorization");
      return profiles.of(request.params.id, request.caller?.playerId);
    },
  );
}
