import { z } from "zod";
import type { Game } from "../../../engine/game/game.ts";
import { gameSchema } from "../../../formats/api/game-schema.ts";
import { fieldError } from "../../platform/api-error.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { playerOf } from "../../platform/http/requests/authentication.ts";
import { isNotModified, sendNotModified } from "../../platform/http/requests/conditional.ts";
import { waitSchema } from "../../platform/http/schemas.ts";
import { gameParams, includeSchema, versionSchema } from "../schemas/common.ts";
import type { Games } from "../services/games.ts";
import { readerOf } from "../services/reading/presenter.ts";
import { isDueFor } from "./waiting.ts";

const query = z.strictObject({
  include: includeSchema,
  after: versionSchema.optional().describe("With `wait`: the last version that you have."),
  wait: waitSchema.describe(
    "Seconds to hold the reply until there is a version past `after`. With a token and no `after`: until the game needs you or is over.",
  ),
});

/** Adds the route that reads a game, at once or by long polling. */
export function gameRoute(http: HttpServer, { reader, presenter }: Games): void {
  const routes = http.section("Games");

  routes.get("/games/:id", {
    operationId: "getGame",
    summary: "Get a game",
    // A page with a stale token can still watch.
    callers: ["anybody", "player", "app", "session"],
    problems: ["token_invalid"],
    params: gameParams,
    querystring: query,
    response: {
      200: jsonReply("The game, with an ETag.", gameSchema),
      304: z.null().describe("`If-None-Match` holds the current ETag."),
    },
    async handler(request, reply) {
      const { id } = request.params;
      const { after, wait, include } = request.query;
      const { caller } = request;
      // No game ever needs a token that was never issued, so its holder would wait for good.
      if (caller && wait !== undefined && caller.role !== "app") playerOf(request);
      const playerId = caller?.playerId;
      const read = (): Promise<Game> => reader.get(id);
      const game = await (wait
        ? http.openReplies.poll(reply, {
            topic: id,
            seconds: wait,
            read,
            isDone: conditionOf(after, playerId),
          })
        : read());

      const shownTo = readerOf(caller, include);
      const etag = presenter.etag(game, shownTo);
      reply.header("etag", etag).header("vary", "Origin, Authorization");
      if (isNotModified(request, etag)) return sendNotModified(reply);
      return sendJsonText(reply, presenter.text(game, shownTo));
    },
  });
}

function conditionOf(
  after: number | undefined,
  playerId: string | undefined,
): (game: Game) => boolean {
  if (after !== undefined) return (game) => game.version > after;
  if (playerId !== undefined) return (game) => isDueFor(game, playerId);
  throw fieldError(
    "wait",
    "Say what to wait for: give after=VERSION, or a token to wait for your turn.",
  );
}
