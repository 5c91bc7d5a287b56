import { z } from "zod";
import type { HttpServer } from "../platform/http/http-server.ts";
import { jsonReply } from "../platform/http/operation.ts";
import { playerOf } from "../platform/http/requests/authentication.ts";
import { noBody } from "../platform/http/schemas.ts";
import { explorationSchema, explorerQuery } from "./schemas.ts";
import type { Explorer } from "./services/explorer.ts";
import type { Indexer } from "./services/indexer.ts";

/** Adds the route of the opening explorer, and the operator's that rebuilds the index. */
export function explorerRoutes(http: HttpServer, explorer: Explorer, indexer: Indexer): void {
  http.section("Study").get("/explorer", {
    operationId: "explore",
    summary: "See what was played in a position",
    description:
      "It counts finished games with the usual rules and start, in which both sides made a move of their own. Transpositions and symmetries are one position.",
    // Anybody may read the public counts, even with a stale token.
    callers: ["anybody", "player"],
    problems: ["token_invalid", "illegal_move"],
    querystring: explorerQuery,
    response: { 200: jsonReply("The games that reached it.", explorationSchema) },
    async handler(request, reply) {
      const { kind, moves = "", scope } = request.query;
      const playerId = scope === "mine" ? playerOf(request).playerId : null;
      reply.header("vary", "Origin, Authorization");
      return explorer.explore(kind, moves, playerId);
    },
  });

  http.section("Operator").post("/admin/search-index/rebuild", {
    operationId: "rebuildSearchIndex",
    summary: "Build the search index again from the stored games",
    description: "The work goes on in the background. A search waits for it, or gets 503.",
    callers: ["operator"],
    body: noBody,
    response: { 204: z.null().describe("The rebuild has begun.") },
    handler: () => indexer.rebuild(),
  });
}
