import { z } from "zod";
import { type Games, gameSchema, readerOf } from "../games/index.ts";
import type { HttpServer } from "../platform/http/http-server.ts";
import { jsonReply } from "../platform/http/operation.ts";
import { closedSignal } from "../platform/http/replies/reply-closed.ts";
import { checkKnowsWhosePools } from "../platform/http/requests/authentication.ts";
import { referenceTo } from "../platform/http/requests/proxy.ts";
import { seekBody, seekListQuery, seekListSchema, seekQuery } from "./schemas.ts";
import type { Seeks } from "./services/seeks.ts";

/** Adds the routes that find an opponent, and count those who wait for one. */
export function seekRoutes(http: HttpServer, seeks: Seeks, { presenter }: Games): void {
  const routes = http.section("Games");
  routes.post("/seeks", {
    operationId: "seek",
    summary: "Find an opponent",
    description:
      "The reply is held until another player seeks the same. A seek lasts as long as its request, and asking again within 10 seconds keeps its place. A player has one seek: one for another game takes its place.",
    callers: ["player"],
    problems: ["invalid_rules", "not_allowed"],
    replyHeaders: { Location: "sometimes" },
    creates: true,
    querystring: seekQuery,
    body: seekBody,
    response: {
      201: jsonReply("The game, with both players seated.", gameSchema),
      204: z.null().describe("Nobody has come. Ask again to go on waiting."),
    },
    async handler(request, reply) {
      const { caller, body, query } = request;
      http.openReplies.reserve(reply);
      const game = await seeks.seek(caller, body, query.wait, {
        closed: closedSignal(reply),
        hold: (poll) => http.openReplies.poll(reply, poll),
      });
      if (!game) return reply.code(204).send();
      reply.header("location", referenceTo(request, `/v1/games/${game.id}`));
      return presenter.json(game, readerOf(caller, query.include));
    },
  });

  routes.get("/seeks", {
    operationId: "listSeeks",
    summary: "Count who waits for an opponent",
    description: "An app's key gets the seeks of that app's own users.",
    callers: ["anybody", "player", "app"],
    problems: ["token_invalid"],
    querystring: seekListQuery,
    response: { 200: jsonReply("The games that are sought now.", seekListSchema) },
    async handler(request, reply) {
      const { pool } = request.query;
      if (pool) checkKnowsWhosePools(request);
      reply.header("vary", "Origin, Authorization");
      return { seeks: await seeks.list({ app: request.caller?.appId, pool }) };
    },
  });
}
