import { GAME_KINDS } from "../../../engine/games.ts";
import { gameParams } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import {
  analysisBody,
  analysisJson,
  analysisQuery,
  analysisSchema,
  timeLimitOf,
} from "../schemas/analysis.ts";
import type { Analyses } from "../services/analyses.ts";
import type { StartSearch } from "./search-limit.ts";

const analysisReply = { 200: jsonReply("The best that was found in the time.", analysisSchema) };

/** Adds the routes that analyse a position. */
export function analysisRoutes(
  http: HttpServer,
  analyses: Analyses,
  startSearch: StartSearch,
): void {
  const routes = http.section("Analysis");
  http.addPlugin((scope) => void scope.addHook("preClose", async () => analyses.close()));

  routes.post("/analysis", {
    operationId: "analyse",
    summary: "Analyse any position",
    description:
      "Nothing is stored. A position past the opening is refused while it stands in a rated or tournament game.",
    examples: Object.fromEntries(GAME_KINDS.map(({ kind, title }) => [title, { kind, all: true }])),
    callers: ["anybody"],
    isForMembers: true,
    problems: [
      "not_allowed",
      "game_over",
      "game_in_progress",
      "illegal_move",
      "invalid_rules",
      "invalid_position",
    ],
    body: analysisBody,
    response: analysisReply,
    async handler({ body }, reply) {
      const until = startSearch(reply, timeLimitOf(body));
      return analysisJson(await analyses.analysePosition(body, until), reply.elapsedTime);
    },
  });

  routes.get("/games/:id/analysis", {
    operationId: "analyseGame",
    summary: "Analyse a game's position",
    description:
      "Refused while two tokens are playing the game, or its position stands in a rated or tournament game.",
    callers: ["anybody"],
    isForMembers: true,
    problems: ["not_allowed", "game_over", "game_in_progress"],
    params: gameParams,
    querystring: analysisQuery,
    response: analysisReply,
    async handler({ params, query }, reply) {
      const until = startSearch(reply, timeLimitOf(query));
      return analysisJson(await analyses.analyseGame(params.id, query, until), reply.elapsedTime);
    },
  });
}
