import { z } from "zod";
import { CSV_FILE } from "../../formats/csv.ts";
import type { HttpServer } from "../platform/http/http-server.ts";
import { jsonReply } from "../platform/http/operation.ts";
import { asFile } from "../platform/http/replies/downloads.ts";
import { streamOf } from "../platform/http/replies/streaming.ts";
import { checkKnowsWhosePools } from "../platform/http/requests/authentication.ts";
import { playerParams } from "../players/index.ts";
import { leaderboardQuery, leaderboardSchema, profileSchema } from "./schemas.ts";
import type { Leaderboards } from "./services/leaderboards.ts";
import type { Profiles } from "./services/profiles.ts";

/** Adds the routes that show a player, and rank players. */
export function ratingRoutes(
  http: HttpServer,
  leaderboards: Leaderboards,
  profiles: Profiles,
): void {
  const routes = http.section("Players");
  routes.get("/players/:id", {
    operationId: "getPlayer",
    summary: "See a player's profile",
    callers: ["anybody", "player", "app"],
    params: playerParams,
    response: { 200: jsonReply("What anybody may see of them.", profileSchema) },
    handler(request, reply) {
      reply.header("vary", "Origin, Authorization");
      return profiles.of(request.params.id, request.caller);
    },
  });

  routes.get("/leaderboard", {
    operationId: "getLeaderboard",
    summary: "List the best players",
    description:
      "Without a `pool`, it has those who have played three different people, and whose rating is not provisional. An app's key gets that app's own pools.",
    callers: ["anybody", "player", "app"],
    problems: ["token_invalid"],
    replyHeaders: { "Content-Disposition": "sometimes" },
    querystring: leaderboardQuery,
    response: {
      200: {
        description: "One page, best first.",
        content: {
          "application/json": { schema: leaderboardSchema },
          "text/csv": { schema: z.string() },
        },
      },
    },
    async handler(request, reply) {
      const { query, caller } = request;
      if (query.pool) checkKnowsWhosePools(request);
      reply.header("vary", "Origin, Authorization");
      if (query.format === "json") return leaderboards.page(query, caller);
      const parts = streamOf(reply, leaderboards.csv(query, caller));
      return asFile(reply, `leaderboard-${query.kind}`, CSV_FILE).send(parts);
    },
  });
}
