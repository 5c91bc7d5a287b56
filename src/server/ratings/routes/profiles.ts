import type { Api } from "../../platform/http/api.ts";
import { jsonReply, route } from "../../platform/http/operation.ts";
import { playerParams } from "../../players/index.ts";
import { profileSchema } from "../schemas.ts";
import type { Profiles } from "../services/profiles.ts";

/** Adds the route that shows a player. */
export function profileRoute(app: Api, profiles: Profiles): void {
  app.get(
    "/players/:id",
    route({
      operationId: "getPlayer",
      summary: "See a player's profile",
      tags: ["Players"],
      callers: ["anybody", "player"],
      params: playerParams,
      response: { 200: jsonReply("What anybody may see of them.", profileSchema) },
    }),
    (request, reply) => {
      reply.header("vary", "Origin, Authorization");
      return profiles.of(request.params.id, request.caller?.playerId);
    },
  );
}
