import { z } from "zod";
import { gameParams, gameSchema, rulingBody } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { issuedTokenSchema, newTokenBody, playerParams } from "../../players/index.ts";
import { banStateSchema } from "../schemas.ts";
import type { Moderation } from "../services/moderation.ts";

const BAN_ROUTES = [
  {
    path: "ban",
    isBanned: true,
    summary: "Stop a player's tokens, and hide their names and public games",
  },
  { path: "unban", isBanned: false, summary: "Lift a ban" },
];

/** Adds the routes that need `ADMIN_TOKEN`. */
export function moderationRoutes(http: HttpServer, moderation: Moderation): void {
  const routes = http.section("Operator");
  routes.delete("/admin/games/:id", {
    operationId: "removeGame",
    summary: "Remove any game",
    description: "Ratings that it changed stay as they are.",
    callers: ["operator"],
    problems: ["unsupported_media_type"],
    params: gameParams,
    response: { 204: z.null().describe("It is gone.") },
    handler: (request) => moderation.removeGame(request.caller, request.params.id),
  });

  routes.post("/admin/games/:id/end", {
    operationId: "endGame",
    summary: "Rule on a game that is being played",
    callers: ["operator"],
    problems: ["game_not_started", "game_over"],
    params: gameParams,
    body: rulingBody,
    response: { 200: jsonReply("The game, ended by `adjudication`.", gameSchema) },
    handler: (request) =>
      moderation.endGame(request.caller, request.params.id, request.body.winner),
  });

  for (const { path, isBanned, summary } of BAN_ROUTES) {
    routes.post(`/admin/players/:id/${path}`, {
      operationId: path,
      summary,
      callers: ["operator"],
      params: playerParams,
      body: noBody,
      response: { 200: jsonReply("The player.", banStateSchema) },
      async handler(request) {
        const account = await moderation.setBanned(request.caller, request.params.id, isBanned);
        return { playerId: account.id, username: account.username, banned: account.isBanned };
      },
    });
  }

  routes.post("/admin/players/:id/tokens", {
    operationId: "addPlayerToken",
    summary: "Give a player a new token",
    callers: ["operator"],
    problems: ["not_allowed"],
    params: playerParams,
    body: newTokenBody,
    response: {
      201: jsonReply("The token. The player's others still work.", issuedTokenSchema),
    },
    handler: async (request, reply) =>
      reply
        .code(201)
        .send(await moderation.addToken(request.caller, request.params.id, request.body.label)),
  });
}
