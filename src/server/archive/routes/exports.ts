import type { FastifyReply } from "fastify";
import { z } from "zod";
import { label } from "../../../engine/label.ts";
import type { TextFormat } from "../../../formats/files/format.ts";
import { MAX_GAME_LENGTH } from "../../../formats/files/open-file.ts";
import { TEXT_FORMATS, WRITTEN_FORMATS } from "../../../formats/files/registry.ts";
import { gameParams } from "../../games/schemas/common.ts";
import { kindSchema } from "../../games/schemas/game.ts";
import type { Api, Context } from "../../platform/http/api.ts";
import { requireCaller } from "../../platform/http/authentication.ts";
import { orThrow } from "../../platform/http/problems.ts";
import { streamOf } from "../../platform/http/streaming.ts";
import { GAMES_PER_PART } from "../services/exports.ts";

const format = z
  .enum(WRITTEN_FORMATS)
  .default("json")
  .describe("Only `json` holds every game, and all of it.")
  .transform((wanted) => TEXT_FORMATS.find(({ name }) => name === wanted) as TextFormat);

const selection = z.strictObject({ format, kind: kindSchema.optional(), tag: label.optional() });

const content = {
  "application/json": { schema: z.unknown() },
  "text/plain": { schema: z.string() },
};

/**
 * Adds the routes that write games out as files.
 * @param app - The `/v1` scope.
 * @param context - The services.
 */
export function exportRoutes(
  app: Api,
  { exports, ledger, longReplies, players, slicer }: Context,
): void {
  app.get(
    "/games/:id/export",
    {
      schema: {
        operation: {
          operationId: "exportGame",
          summary: "Export a game",
          tags: ["Files"],
          token: "none",
          problems: ["unsupported_format"],
        },
        params: gameParams,
        querystring: z.strictObject({ format }),
        response: { 200: { description: "The game as a file. It holds no secret.", content } },
      },
    },
    async (request, reply) => {
      const { game, log } = orThrow(await ledger.read(request.params.id));
      const { format } = request.query;
      const text = orThrow(await slicer.run(() => format.write(game, log)));
      return asFile(reply, `${game.setup.kind}-${game.id}`, format).send(text);
    },
  );

  app.get(
    "/exports",
    {
      schema: {
        operation: {
          operationId: "exportGames",
          summary: "Export all your games",
          description:
            "One file, streamed, oldest game first. In place of a game that the format cannot hold stands a remark that says so.",
          tags: ["Files"],
          token: "required",
        },
        querystring: selection,
        response: { 200: { description: "The games as one file. It holds no secret.", content } },
      },
    },
    async (request, reply) => {
      const { playerId } = orThrow(await players.admit(requireCaller(request)));
      const { format, ...filters } = request.query;
      longReplies.acquire(reply, GAMES_PER_PART * MAX_GAME_LENGTH);
      const parts = await exports.open({ playerId, ...filters }, format);
      reply.header("vary", "Origin, Authorization");
      return asFile(reply, "flipdrop-games", format).send(streamOf(reply, parts));
    },
  );
}

function asFile(
  reply: FastifyReply,
  name: string,
  { mediaType, extension }: TextFormat,
): FastifyReply {
  return reply
    .type(`${mediaType}; charset=utf-8`)
    .header("content-disposition", `attachment; filename="${name}.${extension}"`);
}
