import { z } from "zod";
import type { Api, Context } from "../../platform/http/api.ts";
import { callerOf } from "../../platform/http/authentication.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { referenceTo } from "../../platform/http/proxy.ts";
import { joinBody } from "../schemas/actions.ts";
import { gameParams, noBody, noQuery, waitQuery } from "../schemas/common.ts";
import { gameSchema, seatSchema } from "../schemas/game.ts";
import { newGameBody } from "../schemas/new-game.ts";
import { invitesOf } from "../services/lobby.ts";
import { actThenWait } from "./waiting.ts";

const credentials = {
  token: z.string().describe("A secret: whoever has it plays as you."),
  playerId: z.string().describe("The token's public name."),
};

const joinedGame = gameSchema.extend(credentials).meta({ id: "JoinedGame" });

const createdGame = joinedGame
  .extend({
    invites: z
      .array(z.object({ seat: seatSchema, code: z.string() }))
      .describe("A code for each `invite` seat."),
  })
  .meta({ id: "CreatedGame" });

/**
 * Adds the routes that hand out tokens: issuing one, creating a game and joining one.
 * @param app - The `/v1` scope.
 * @param context - The services.
 */
export function lobbyRoutes(app: Api, context: Context): void {
  app.post(
    "/games",
    {
      config: { creates: true },
      schema: {
        operation: {
          operationId: "createGame",
          summary: "Create a game",
          description:
            "Without a token you get a new one. With one, the game joins that token's games.",
          tags: ["Games"],
          token: "optional",
          problems: [
            "token_invalid",
            "invalid_rules",
            "invalid_position",
            "illegal_move",
            "not_allowed",
          ],
        },
        querystring: waitQuery,
        body: newGameBody,
        response: {
          201: jsonReply("The game, with your token and any invite codes.", createdGame),
        },
      },
    },
    async (request, reply) => {
      const [entry, game] = await actThenWait(context, reply, request.query.wait, () =>
        context.lobby.create(callerOf(request), request.body),
      );
      const { token, playerId } = entry.caller;
      reply.code(201).header("location", referenceTo(request, `/v1/games/${game.id}`));
      return Object.assign(game, { token, playerId, invites: invitesOf(entry) });
    },
  );

  app.post(
    "/games/:id/join",
    {
      schema: {
        operation: {
          operationId: "joinGame",
          summary: "Take a seat",
          description:
            "An `invite` seat needs its code, and an `open` one does not. Joining again with the same token succeeds.",
          tags: ["Play"],
          token: "optional",
          problems: ["token_invalid", "invite_invalid", "seat_taken", "game_over"],
        },
        params: gameParams,
        querystring: waitQuery,
        body: joinBody,
        response: { 200: jsonReply("The game, with your token.", joinedGame) },
      },
    },
    async (request, reply) => {
      const [{ caller }, game] = await actThenWait(context, reply, request.query.wait, () =>
        context.lobby.join(callerOf(request), request.params.id, request.body),
      );
      return Object.assign(game, { token: caller.token, playerId: caller.playerId });
    },
  );

  app.post(
    "/tokens",
    {
      config: { creates: true },
      schema: {
        operation: {
          operationId: "createToken",
          summary: "Get a token ahead of time",
          description:
            "With a token and an `Idempotency-Key`, creating and joining are safe to retry.",
          tags: ["Games"],
          token: "optional",
        },
        querystring: noQuery,
        body: noBody,
        response: {
          201: jsonReply("A new player.", z.object(credentials).meta({ id: "Credentials" })),
        },
      },
    },
    async (request, reply) => {
      const { token, playerId } = await context.players.issue(callerOf(request));
      reply.code(201);
      return { token, playerId };
    },
  );
}
