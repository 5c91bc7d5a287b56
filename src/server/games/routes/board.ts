import { z } from "zod";
import type { Game } from "../../../engine/game/game.ts";
import { drawAscii } from "../../../formats/ascii.ts";
import { drawSvg } from "../../../formats/svg.ts";
import type { Api } from "../../platform/http/api.ts";
import { preferredType } from "../../platform/http/negotiation.ts";
import { gameParams, plySchema, versionSchema } from "../schemas/common.ts";
import { boardSchema } from "../schemas/game.ts";
import { boardJson } from "../schemas/game-json.ts";
import type { Games } from "../services/games.ts";

const FORMATS = {
  ascii: { type: "text/plain", draw: drawAscii },
  json: {
    type: "application/json",
    draw: (game: Game): string => JSON.stringify(boardJson(game.position.board)),
  },
  svg: { type: "image/svg+xml", draw: drawSvg },
};

const query = z.strictObject({
  format: z.enum(["ascii", "json", "svg"]).optional().describe("Overrides `Accept`."),
  ply: plySchema,
  version: versionSchema
    .min(1)
    .optional()
    .describe("Draws the game as the event of this version left it."),
});

/** Adds the route that draws a game's board. */
export function boardRoute(app: Api, { reader }: Games): void {
  const formats = Object.values(FORMATS);
  app.get(
    "/games/:id/board",
    {
      schema: {
        operation: {
          operationId: "getBoard",
          summary: "Draw the board",
          tags: ["Games"],
          token: "none",
        },
        params: gameParams,
        querystring: query,
        response: {
          200: {
            description: "The board: ASCII unless `Accept` or `format` asks otherwise.",
            content: {
              "text/plain": { schema: z.string() },
              "application/json": { schema: boardSchema },
              "image/svg+xml": { schema: z.string() },
            },
          },
        },
      },
    },
    async (request, reply) => {
      const { format, ...point } = request.query;
      const shown = await reader.getAt(request.params.id, point);
      const accepted = format
        ? FORMATS[format].type
        : preferredType(
            request,
            formats.map(({ type }) => type),
          );
      const { type, draw } = formats.find((entry) => entry.type === accepted) ?? FORMATS.ascii;
      reply
        .header("vary", "Origin, Accept")
        .header("content-security-policy", "default-src 'none'");
      return reply.type(`${type}; charset=utf-8`).send(draw(shown));
    },
  );
}
