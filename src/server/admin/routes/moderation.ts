import { z } from "zod";
import { gameParams, gameSchema, rulingBody } from "../../games/index.ts";
import type { Api } from "../../platform/http/api.ts";
import { jsonReply, route } from "../../platform/http/operation.ts";
import { callerOf } from "../../platform/http/requests/authentication.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { issuedTokenSchema, newTokenBody, playerParams } from "../../players/index.ts";
import { banStateSchema } from "../schemas.ts";
import type { Moderation } from "../services/moderation.ts";

const AS_THE_OPERATOR = { tags: ["Operator"], callers: ["operator"] } as const;

const BAN_ROUTES = [
  {
    path: "ban",
    isBanned: true,
    summary: "Stop a player's tokens, and hide their names and public games",
  },
  { path: "unban", isBanned: false, summary: "Lift a ban" },
];

/** Adds the routes that need `ADMIN_TOKEN`. */
export function moderationRoutes(app: Api, moderation: Moderation): void {
  app.delete(
    "/admin/games/:id",
    route({
      operationId: "removeGame",
      summary: "Remove any game",
      description: "Ratings that it changed stay as they are.",
      ...AS_THE_OPERATOR,
      problems: ["unsupported_media_type"],
      params: gameParams,
      response: { 204: z.null().describe("It is gone.") },
    }),
    async (request, reply) => {
      await moderation.removeGame(callerOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );

  app.post(
    "/admin/games/:id/end",
    route({
      operationId: "endGame",
      summary: "Rule on a game that is being played",
      ...AS_THE_OPERATOR,
      problems: ["game_not_started", "game_over"],
      params: gameParams,
      body: rulingBody,
      response: { 200: jsonReply("The game, ended by `adjudication`.", gameSchema) },
    }),
    (request) => moderation.endGame(callerOf(request), request.params.id, request.body.winner),
  );

  for (const { path, isBanned, summary } of BAN_ROUTES) {
    app.post(
      `/admin/players/:id/${path}`,
      route({
        operationId: path,
        summary,
        ...AS_THE_OPERATOR,
        params: playerParams,
        body: noBody,
        response: { 200: jsonReply("The player.", banStateSchema) },
      }),
      async (request) => {
        const account = await moderation.setBanned(callerOf(request), request.params.id, isBanned);
        return { playerId: account.id, username: account.username, banned: account.isBanned };
      },
    );
  }

  app.post(
    "/admin/players/:id/tokens",
    route({
      operationId: "addPlayerToken",
      summary: "Give a player a new token",
      ...AS_THE_OPERATOR,
      problems: ["not_allowed"],
      params: playerParams,
      body: newTokenBody,
      response: {
        201: jsonReply("The token. The player's others still work.", issuedTokenSchema),
      },
    }),
    async (request, reply) =>
      reply
        .code(201)
        .send(await moderation.addToken(callerOf(request), request.params.id, request.body.label)),
  );
}
