import { z } from "zod";
import { kindSchema } from "../games/index.ts";
import type { HttpServer } from "../platform/http/http-server.ts";
import { jsonReply } from "../platform/http/operation.ts";
import { pageCursorSchema, pageSizeSchema } from "../platform/http/schemas.ts";
import { readPage } from "../platform/paging.ts";
import { playerParams } from "../players/index.ts";
import { leaderboardSchema, profileSchema, ratingJson } from "./schemas.ts";
import type { Profiles } from "./services/profiles.ts";
import type { Ratings } from "./services/ratings.ts";

/** The last rank on the page before, with that player's rating and id. */
const CURSOR = /^(\d{1,9})~(-?\d{1,6}(?:\.\d{1,30})?)~([\w-]{22})$/;

const query = z.strictObject({
  kind: kindSchema,
  limit: pageSizeSchema,
  cursor: pageCursorSchema(CURSOR),
});

/** Adds the routes that show a player, and rank players. */
export function ratingRoutes(http: HttpServer, ratings: Ratings, profiles: Profiles): void {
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

  routes.get("/leaderboard", {
    operationId: "getLeaderboard",
    summary: "List the best players",
    description:
      "It has those who have played three different people, and whose rating is not provisional.",
    callers: ["anybody"],
    querystring: query,
    response: { 200: jsonReply("One page, best first.", leaderboardSchema) },
    async handler({ query: { kind, limit, cursor } }) {
      const [, passed = 0, rating, playerId] = CURSOR.exec(cursor ?? "") ?? [];
      const after = playerId ? { rating: Number(rating), playerId } : undefined;
      const { rows, next } = await readPage(
        limit,
        (count) => ratings.best(kind, after, count),
        (last) => `${Number(passed) + limit}~${last.rating}~${last.playerId}`,
      );
      return {
        players: rows.map((row, index) => ({
          rank: Number(passed) + index + 1,
          playerId: row.playerId,
          username: row.username,
          ...ratingJson(row),
        })),
        next,
      };
    },
  });
}
