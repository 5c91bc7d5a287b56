import type { FastifyReply } from "fastify";
import { z } from "zod";
import { deadlineAt, type Game, seatsOf } from "../../../engine/game/game.ts";
import { invalidField, type OrRefusal } from "../../../engine/refusal.ts";
import type { Api, Context } from "../../platform/http/api.ts";
import { callerOf } from "../../platform/http/authentication.ts";
import { isNotModified, sendNotModified } from "../../platform/http/conditional.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { orThrow } from "../../platform/http/problems.ts";
import { gameParams, versionSchema, waitSchema } from "../schemas/common.ts";
import { gameSchema } from "../schemas/game.ts";
import { gameJson } from "../schemas/game-json.ts";
import { isDueFor, waitForGame } from "./waiting.ts";

const query = z.strictObject({
  after: versionSchema.optional().describe("With `wait`: the last version that you have."),
  wait: waitSchema.describe(
    "Seconds to hold the reply until there is a version past `after`. With a token and no `after`: until the game needs you or is over.",
  ),
});

/**
 * Adds the route that reads a game, at once or by long polling.
 * @param app - The `/v1` scope.
 * @param context - The services.
 */
export function gameRoute(app: Api, context: Context): void {
  /** Spectators and pollers read one version many times, so its text is kept while it is current. */
  const lastReply = new WeakMap<Game, { readonly etag: string; readonly text: string }>();

  app.get(
    "/games/:id",
    {
      schema: {
        operation: {
          operationId: "getGame",
          summary: "Get a game",
          tags: ["Games"],
          token: "optional",
          problems: ["token_invalid"],
        },
        params: gameParams,
        querystring: query,
        response: {
          200: jsonReply("The game, with an ETag.", gameSchema),
          304: z.null().describe("`If-None-Match` holds the current ETag."),
        },
      },
    },
    async (request, reply) => {
      const { id } = request.params;
      const caller = callerOf(request);
      // No game ever needs a token that was never issued, so its holder would wait for good.
      if (caller && request.query.wait !== undefined) orThrow(await context.players.admit(caller));
      const playerId = caller?.playerId;
      const game = request.query.wait
        ? orThrow(await longPoll(context, reply, id, request.query, playerId))
        : orThrow(await context.ledger.read(id)).game;

      const { downtimeMs } = context.clock;
      const etag = etagOf(game, downtimeMs, playerId);
      reply.header("etag", etag).header("vary", "Origin, Authorization");
      if (isNotModified(request, etag)) return sendNotModified(reply);

      let kept = lastReply.get(game);
      if (kept?.etag !== etag) {
        kept = { etag, text: JSON.stringify(gameJson(game, downtimeMs, playerId)) };
        lastReply.set(game, kept);
      }
      return reply.type("application/json; charset=utf-8").send(kept.text as never);
    },
  );
}

async function longPoll(
  context: Context,
  reply: FastifyReply,
  id: string,
  { after, wait = 0 }: z.output<typeof query>,
  playerId: string | undefined,
): Promise<OrRefusal<Game>> {
  context.openReplies.checkRoom(reply);
  if (after !== undefined)
    return waitForGame(context, reply, id, wait, (game) => game.version > after);
  if (playerId !== undefined)
    return waitForGame(context, reply, id, wait, (game) => isDueFor(game, playerId));
  return invalidField(
    "wait",
    "Say what to wait for: give after=VERSION, or a token to wait for your turn.",
  );
}

/** All that the reply depends on: the version, who asks, and how far outages have moved a deadline. */
function etagOf(game: Game, downtimeMs: number, playerId: string | undefined): string {
  const seats = playerId === undefined ? "" : `-s${seatsOf(game, playerId).join("")}`;
  return `"${game.version}${seats}${deadlineAt(game) === null ? "" : `-d${downtimeMs}`}"`;
}
