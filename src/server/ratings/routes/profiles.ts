import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { playerParams } from "../../players/index.ts";
import { profileSchema } from "../schemas.ts";
import type { Profiles } from "../services/profiles.ts";

/** Adds the route that shows a player. */
export function profileRoute(http: HttpServer, profiles: Profiles): void {
  const routes = http.section("Players");
  routes.get("/players/:id", {
    operationId: "getPlayer",
    summary: "See a player's profile",
    callers: ["anybody", "player"],
    params: playerParams,
    response: { 200: jsonReply("What anybody may see of them.", profileSchema) },
    handler(request, reply) {
      reply.header("vary", "Origin, Authorization");
      return profiles.of(request.params.id, request.caller?.playerId);
    },
  });
}
