import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { credentialsSchema } from "../schemas.ts";
import type { Players } from "../services/players.ts";

/** Adds the route that issues a token. */
export function tokenRoutes(http: HttpServer, players: Players): void {
  const routes = http.section("Games");
  routes.post("/tokens", {
    operationId: "createToken",
    summary: "Get a token ahead of time",
    description:
      "With a token and an `Idempotency-Key`, creating and joining are safe to retry. With `SIGNUP=closed` it needs `ADMIN_TOKEN`.",
    // This is how a client recovers from a token that the server does not know.
    callers: ["anybody", "player", "operator"],
    isForMembers: true,
    problems: ["not_allowed"],
    creates: true,
    body: noBody,
    response: { 201: jsonReply("A new player.", credentialsSchema) },
    async handler(request, reply) {
      const { token, playerId } = await players.issue(request.caller);
      reply.code(201);
      return { token, playerId };
    },
  });
}
