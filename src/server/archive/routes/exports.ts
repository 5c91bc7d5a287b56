import { z } from "zod";
import { label } from "../../../engine/label.ts";
import { gameParams, kindSchema, searchFields } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { asFile } from "../../platform/http/replies/downloads.ts";
import { streamOf } from "../../platform/http/replies/streaming.ts";
import { exportFormat } from "../schemas.ts";
import { EXPORT_BYTES, type Exports } from "../services/exports.ts";

const selection = z.strictObject({
  format: exportFormat,
  kind: kindSchema.optional(),
  tag: label.optional(),
  ...searchFields,
});

const content = {
  "application/json": { schema: z.unknown() },
  "text/plain": { schema: z.string() },
};

/** Adds the routes that write games out as files. */
export function exportRoutes(http: HttpServer, exports: Exports): void {
  const routes = http.section("Files");
  routes.get("/games/:id/export", {
    operationId: "exportGame",
    summary: "Export a game",
    callers: ["anybody"],
    problems: ["unsupported_format"],
    replyHeaders: { "Content-Disposition": "always" },
    params: gameParams,
    querystring: z.strictObject({ format: exportFormat }),
    response: { 200: { description: "The game as a file. It holds no secret.", content } },
    async handler(request, reply) {
      const { format } = request.query;
      const { name, text } = await exports.one(request.params.id, format, request.caller?.playerId);
      reply.header("vary", "Origin, Authorization");
      return asFile(reply, name, format).send(text);
    },
  });

  routes.get("/exports", {
    operationId: "exportGames",
    summary: "Export your games",
    description:
      "One file, streamed, oldest game first. A game that the format cannot hold is left out. A remark in its place says so, or in GGF and SGF a comment in the last game. An app's key alone gets all the app's games.",
    callers: ["player", "app"],
    problems: ["illegal_move"],
    replyHeaders: { "Content-Disposition": "always" },
    querystring: selection,
    response: { 200: { description: "The games as one file. It holds no secret.", content } },
    async handler(request, reply) {
      const { playerId } = request.caller;
      const { format, ...filters } = request.query;
      http.longReplies.acquire(reply, EXPORT_BYTES);
      const parts = await exports.many({ playerId, ...filters }, format);
      reply.header("vary", "Origin, Authorization");
      return asFile(reply, "flipdrop-games", format).send(streamOf(reply, parts));
    },
  });
}
