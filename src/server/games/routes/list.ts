import { z } from "zod";
import { STATUSES } from "../../../engine/game/game.ts";
import { label } from "../../../engine/label.ts";
import { gameSchema, kindSchema } from "../../../formats/api/game-schema.ts";
import { fieldError } from "../../platform/api-error.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { appOf, checkOperator, playerOf } from "../../platform/http/requests/authentication.ts";
import {
  nextPageSchema,
  pageCursorSchema,
  pageSizeSchema,
  statusesSchema,
  userSchema,
  waitSchema,
} from "../../platform/http/schemas.ts";
import { playerNameSchema } from "../../players/index.ts";
import { GAME_ID_PATTERN } from "../ids.ts";
import { idsSchema, includeSchema } from "../schemas/common.ts";
import { MAX_TOTAL, searchFields } from "../schemas/search.ts";
import type { Games } from "../services/games.ts";
import type { GameSearch, Page } from "../services/reading/lists.ts";
import { readerOf } from "../services/reading/presenter.ts";

const query = z.strictObject({
  scope: z
    .enum(["public", "mine", "app", "all"])
    .default("public")
    .describe(
      "`mine`: games that your token created, sits in or has a seat reserved in. A reservation lapses when its game is over. `app`: all the games of the app whose key you have. `all`: every game, for the operator.",
    ),
  user: userSchema.optional().describe("With `scope=app`: the games of this user of the app."),
  player: playerNameSchema
    .optional()
    .describe(
      "Games in which this `playerId` or username sits. With `scope=all`, all that are in their own list.",
    ),
  kind: kindSchema.optional(),
  status: statusesSchema(STATUSES),
  ids: idsSchema,
  tag: label.optional(),
  ...searchFields,
  open: z.boolean().optional().describe("`true`: games with a seat that anybody may join."),
  turn: z
    .enum(["mine"])
    .optional()
    .describe(
      "With `scope=mine`: games that need you to join, move or answer an offer. Those to join come last.",
    ),
  wait: waitSchema.describe(
    "With `turn=mine`: seconds to hold the reply until there is such a game.",
  ),
  limit: pageSizeSchema,
  include: includeSchema,
  cursor: pageCursorSchema(GAME_ID_PATTERN),
});

const page = z
  .object({
    games: z.array(gameSchema),
    next: nextPageSchema,
    total: z
      .int()
      .optional()
      .describe(
        `With a search filter: how many games pass, on all pages. Counting stops at ${MAX_TOTAL}.`,
      ),
  })
  .meta({ id: "GameList" });

/** Adds the route that lists games. The feature that has the search index calls this. */
export function listRoute(http: HttpServer, { lists, presenter }: Games, search: GameSearch): void {
  const routes = http.section("Games");
  routes.get("/games", {
    operationId: "listGames",
    summary: "List games, newest first",
    // Anybody may read the public lists, even with a stale token.
    callers: ["anybody", "player", "app", "session", "operator"],
    problems: ["token_invalid", "not_found", "illegal_move"],
    querystring: query,
    response: { 200: jsonReply("One page.", page) },
    async handler(request, reply) {
      const { scope, user, turn, wait, include, ...filters } = request.query;
      if (turn && scope !== "mine") throw fieldError("turn", "Add scope=mine.");
      if (wait && !turn) throw fieldError("wait", "Add scope=mine&turn=mine.");
      if (user !== undefined && scope !== "app") throw fieldError("user", "Add scope=app.");
      let playerId: string | null | undefined = null;
      if (scope === "mine") playerId = playerOf(request).playerId;
      if (scope === "app") playerId = await lists.ownerInApp(appOf(request), user);
      if (scope === "all") {
        checkOperator(request);
        playerId = await lists.ownerForOperator(filters.player);
        filters.player = undefined;
      }
      reply.header("vary", "Origin, Authorization");
      if (playerId === undefined) return { games: [], next: null };

      const reader = readerOf(request.caller, include);
      const read = (): Promise<Page<string>> =>
        lists.page(
          { ...filters, playerId, appId: reader.appId, awaited: turn !== undefined },
          (game) => presenter.text(game, reader),
          search,
        );
      const { games, ...rest } = await (wait && playerId
        ? http.openReplies.poll(reply, {
            topic: playerId,
            seconds: wait,
            read,
            isDone: (found) => found.games.length > 0,
          })
        : read());
      return sendJsonText(reply, `{"games":[${games.join()}],${JSON.stringify(rest).slice(1)}`);
    },
  });
}
