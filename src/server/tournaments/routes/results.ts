import { z } from "zod";
import { EXPORT_BYTES, exportFormat } from "../../archive/index.ts";
import { gameSchema, includeSchema } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { asFile } from "../../platform/http/replies/downloads.ts";
import { JsonList, sendJsonText, streamJson } from "../../platform/http/replies/json-replies.ts";
import { streamOf } from "../../platform/http/replies/streaming.ts";
import { nextPageSchema, pageCursorSchema, statusesSchema } from "../../platform/http/schemas.ts";
import { tournamentParams } from "../schemas/requests.ts";
import { standingsSchema } from "../schemas/tournament.ts";
import { STANDINGS_FORMATS } from "../services/texts.ts";
import type { TournamentViews } from "../services/views.ts";

const MAX_GAMES_PER_PAGE = 1000;
const CSV = { mediaType: "text/csv", extension: "csv" };

const gamesQuery = z.strictObject({
  round: z.int().min(1).optional(),
  status: statusesSchema(["playing", "finished"]),
  include: includeSchema,
  limit: z.int().min(1).max(MAX_GAMES_PER_PAGE).default(MAX_GAMES_PER_PAGE),
  cursor: pageCursorSchema(/^\d{9}$/),
});

const gamesPage = z.object({
  games: z.array(gameSchema),
  next: nextPageSchema,
});

/** Adds the routes that give a tournament's standings and games. */
export function resultRoutes(http: HttpServer, views: TournamentViews): void {
  const routes = http.section("Tournaments");
  routes.get("/tournaments/:id/standings", {
    operationId: "getStandings",
    summary: "Get the standings and the crosstable",
    callers: ["anybody"],
    replyHeaders: { "Content-Disposition": "sometimes" },
    params: tournamentParams,
    querystring: z.strictObject({ format: z.enum(STANDINGS_FORMATS).default("json") }),
    response: {
      200: {
        description: "The standings, best first.",
        content: {
          "application/json": { schema: standingsSchema },
          "text/csv": { schema: z.string() },
          "text/plain": { schema: z.string() },
        },
      },
    },
    async handler({ params: { id }, query: { format } }, reply) {
      const text = await views.standings(id, format);
      if (format === "json") return sendJsonText(reply, text);
      if (format === "csv") return asFile(reply, `standings-${id}`, CSV).send(text);
      return reply.type("text/plain; charset=utf-8").send(text);
    },
  });

  routes.get("/tournaments/:id/games", {
    operationId: "listTournamentGames",
    summary: "List a tournament's games by round",
    callers: ["anybody", "player"],
    params: tournamentParams,
    querystring: gamesQuery,
    response: {
      200: jsonReply("Those that have begun. One that has been removed is left out.", gamesPage),
    },
    async handler({ params, query: { include, ...selection }, caller }, reply) {
      http.longReplies.acquire(reply, EXPORT_BYTES);
      const { parts, next } = await views.games(params.id, selection, {
        playerId: caller?.playerId,
        include,
      });
      return streamJson(reply, { games: new JsonList(parts), next });
    },
  });

  routes.get("/tournaments/:id/export", {
    operationId: "exportTournament",
    summary: "Export all of a tournament's games",
    callers: ["anybody"],
    problems: ["unsupported_format"],
    replyHeaders: { "Content-Disposition": "always" },
    params: tournamentParams,
    querystring: z.strictObject({ format: exportFormat }),
    response: {
      200: {
        description: "One file, by round.",
        content: {
          "application/json": { schema: z.unknown() },
          "text/plain": { schema: z.string() },
        },
      },
    },
    async handler({ params: { id }, query: { format } }, reply) {
      http.longReplies.acquire(reply, EXPORT_BYTES);
      const parts = await views.export(id, format);
      return asFile(reply, `tournament-${id}`, format).send(streamOf(reply, parts));
    },
  });
}
