import { z } from "zod";
import { STATUSES } from "../../../engine/game/game.ts";
import { label } from "../../../engine/label.ts";
import { invalidField } from "../../../engine/refusal.ts";
import { GAME_ID_PATTERN } from "../../platform/crypto.ts";
import type { Api, Context } from "../../platform/http/api.ts";
import { callerOf, requireCaller } from "../../platform/http/authentication.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { orThrow, Refused } from "../../platform/http/problems.ts";
import { waitSchema } from "../schemas/common.ts";
import { type GameJson, gameSchema, kindSchema } from "../schemas/game.ts";
import { gameJson } from "../schemas/game-json.ts";
import { waitUntil } from "../services/game-reader.ts";
import type { Page } from "../services/lists.ts";

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;

const query = z.strictObject({
  scope: z
    .enum(["public", "mine"])
    .default("public")
    .describe("`mine`: games that your token created or sits in, and open challenges to it."),
  kind: kindSchema.optional(),
  status: z.enum(STATUSES).optional(),
  tag: label.optional(),
  open: z.boolean().optional().describe("`true`: games with a seat that anybody may join."),
  turn: z
    .enum(["mine"])
    .optional()
    .describe(
      "With `scope=mine`: games that need you to move or answer an offer, and then challenges.",
    ),
  wait: waitSchema.describe(
    "With `turn=mine`: seconds to hold the reply until there is such a game.",
  ),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
  cursor: z
    .string()
    .regex(GAME_ID_PATTERN, "Give the next of the page before")
    .optional()
    .describe("The `next` of the page before."),
});

const page = z
  .object({
    games: z.array(gameSchema),
    next: z.string().nullable().describe("Null on the last page."),
  })
  .meta({ id: "GameList" });

/**
 * Adds the route that lists games.
 * @param app - The `/v1` scope.
 * @param context - The services.
 */
export function listRoute(app: Api, { lists, players, openReplies, clock }: Context): void {
  app.get(
    "/games",
    {
      schema: {
        operation: {
          operationId: "listGames",
          summary: "List games, newest first",
          tags: ["Games"],
          token: "optional",
          problems: ["token_invalid"],
        },
        querystring: query,
        response: { 200: jsonReply("One page.", page) },
      },
    },
    async (request, reply) => {
      const { scope, turn, wait, ...filters } = request.query;
      if (turn && scope !== "mine") throw new Refused(invalidField("turn", "Add scope=mine."));
      if (wait && !turn) throw new Refused(invalidField("wait", "Add scope=mine&turn=mine."));
      const owner = scope === "mine" ? orThrow(await players.admit(requireCaller(request))) : null;
      const viewer = owner ?? callerOf(request);
      const read = (): Promise<Page<GameJson>> =>
        lists.page(
          { ...filters, playerId: owner?.playerId ?? null, awaited: turn !== undefined },
          (game) => gameJson(game, clock.downtimeMs, viewer?.playerId),
        );

      if (wait) openReplies.checkRoom(reply);
      const watch = wait && owner ? openReplies.hold(reply, owner.playerId, wait) : null;
      const { games, next } = watch
        ? orThrow(await waitUntil(watch, read, (found) => found.games.length > 0))
        : await read();
      reply.header("vary", "Origin, Authorization");
      return { games, next };
    },
  );
}
