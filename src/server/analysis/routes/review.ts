import { z } from "zod";
import { gameParams } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { reviewQuery, reviewSchema } from "../schemas/review.ts";
import type { Reviews } from "../services/reviews.ts";
import type { StartSearch } from "./search-limit.ts";

/** Adds the route that reviews a game. */
export function reviewRoute(http: HttpServer, reviews: Reviews, startSearch: StartSearch): void {
  const routes = http.section("Analysis");
  routes.get("/games/:id/review", {
    operationId: "review",
    summary: "Grade every move of a finished game",
    description:
      "The review is stored, and given again at once until a longer `timeMs` replaces it.",
    callers: ["anybody"],
    isForMembers: true,
    problems: ["not_allowed", "game_in_progress"],
    params: gameParams,
    querystring: reviewQuery,
    response: {
      200: jsonReply("The review.", reviewSchema),
      204: z.null().describe("With `stored`: the game has no review yet."),
    },
    async handler({ params: { id }, query: { stored, timeMs } }, reply) {
      if (!stored) return reviews.review(id, timeMs, () => startSearch(reply, timeMs));
      return (await reviews.stored(id)) ?? reply.code(204).send(null);
    },
  });
}
