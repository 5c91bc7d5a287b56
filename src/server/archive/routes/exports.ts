import { z } from "zod";
import { label } from "../../../engine/label.ts";
import { gameParams, kindSchema, searchFields } from "../../games/index.ts";
import type { Api } from "../../platform/http/api.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { route } from "../../platform/http/operation.ts";
import { asFile } from "../../platform/http/replies/downloads.ts";
import { streamOf } from "../../platform/http/replies/streaming.ts";
import { callerOf } from "../../platform/http/requests/authentication.ts";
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
export function exportRoutes(app: Api, exports: Exports, { longReplies }: HttpServer): void {
  app.get(
    "/games/:id/export",
    route({
      operationId: "exportGame",
      summary: "Export a game",
      tags: ["Files"],
      callers: ["anybody"],
      problems: ["unsupported_format"],
      replyHeaders: { "Content-Disposition": "always" },
      params: gameParams,
      querystring: z.strictObject({ format: exportFormat }),
      response: { 200: { description: "The game as a file. It holds no secret.", content } },
    }),
    async (request, reply) => {
      const { format } = request.query;
      const { name, text } = await exports.one(request.params.id, format, request.caller?.playerId);
      reply.header("vary", "Origin, Authorization");
      return asFile(reply, name, format).send(text);
    },
  );

  app.get(
    "/exports",
    route({
      operationId: "exportGames",
      summary: "Export your games",
      description:
        "One file, streamed, oldest game first. In place of a game that the format cannot hold stands a remark that says so.",
      tags: ["Files"],
      callers: ["player"],
      problems: ["illegal_move"],
      replyHeaders: { "Content-Disposition": "always" },
      querystring: selection,
      response: { 200: { description: "The games as one file. It holds no secret.", content } },
    }),
    async (request, reply) => {
      const { playerId } = callerOf(request);
      const { format, ...filters } = request.query;
      longReplies.acquire(reply, EXPORT_BYTES);
      const parts = await exports.many({ playerId, ...filters }, format);
      reply.header("vary", "Origin, Authorization");
      return asFile(reply, "flipdrop-games", format).send(streamOf(reply, parts));
    },
  );
}
