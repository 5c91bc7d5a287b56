import { hash } from "node:crypto";
import { z } from "zod";
import type { Game } from "../../../engine/game/game.ts";
import { boardJson } from "../../../formats/api/game-json.ts";
import { boardSchema } from "../../../formats/api/game-schema.ts";
import { drawAscii } from "../../../formats/ascii.ts";
import { drawEmoji } from "../../../formats/emoji.ts";
import { drawSvg } from "../../../formats/svg.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { isNotModified, sendNotModified } from "../../platform/http/requests/conditional.ts";
import { preferredType } from "../../platform/http/requests/negotiation.ts";
import { gameParams, plySchema, versionSchema } from "../schemas/common.ts";
import type { Games } from "../services/games.ts";

const PNG_TYPE = "image/png";
/** A version's pieces never change, but a ban can hide the names beside them, and a game can be deleted. */
const CACHED_SECONDS = 3600;

/** Of two formats with one type, `Accept` gives the first. */
const FORMATS = {
  ascii: { type: "text/plain", draw: drawAscii },
  json: {
    type: "application/json",
    draw: (game: Game): string => JSON.stringify(boardJson(game.position.board)),
  },
  svg: { type: "image/svg+xml", draw: drawSvg },
  png: { type: PNG_TYPE, draw: (game: Game): string => drawSvg(game, false) },
  emoji: { type: "text/plain", draw: drawEmoji },
};

const query = z.strictObject({
  format: z
    .enum(["ascii", "json", "svg", "png", "emoji"])
    .optional()
    .describe("Overrides `Accept`."),
  ply: plySchema,
  version: versionSchema
    .min(1)
    .optional()
    .describe(
      "Draws the game as the event of this version left it. That may be cached for an hour.",
    ),
});

/** Adds the route that draws a game's board. */
export function boardRoute(http: HttpServer, { reader, presenter, pictures }: Games): void {
  const routes = http.section("Games");
  const formats = Object.values(FORMATS);
  routes.get("/games/:id/board", {
    operationId: "getBoard",
    summary: "Draw the board",
    callers: ["anybody"],
    params: gameParams,
    querystring: query,
    response: {
      200: {
        description: "The board: ASCII unless `Accept` or `format` asks otherwise.",
        content: {
          "text/plain": { schema: z.string() },
          "application/json": { schema: boardSchema },
          "image/svg+xml": { schema: z.string() },
          [PNG_TYPE]: { schema: z.unknown().meta({ type: "string", format: "binary" }) },
        },
      },
      304: z.null().describe("`If-None-Match` holds the current ETag."),
    },
    async handler(request, reply) {
      const { format, ...point } = request.query;
      const shown = await reader.getAt(request.params.id, point);
      const accepted = format
        ? null
        : preferredType(request, [...new Set(formats.map(({ type }) => type))]);
      const { type, draw } = format
        ? FORMATS[format]
        : (formats.find((entry) => entry.type === accepted) ?? FORMATS.ascii);
      const text = draw(presenter.shown(shown, request.caller?.playerId));
      const etag = `"${hash("sha1", type + text, "base64url")}"`;
      const isKnown = isNotModified(request, etag);
      const png = type === PNG_TYPE && !isKnown ? await pictures.run<Uint8Array>(text) : null;
      reply
        .header("etag", etag)
        .header("vary", "Origin, Accept, Authorization")
        .header("content-security-policy", "default-src 'none'");
      if (point.version !== undefined)
        reply.header(
          "cache-control",
          `${request.caller ? "private" : "public"}, max-age=${CACHED_SECONDS}`,
        );
      if (isKnown) return sendNotModified(reply);
      return png
        ? reply.type(type).send(Buffer.from(png))
        : reply.type(`${type}; charset=utf-8`).send(text);
    },
  });
}
