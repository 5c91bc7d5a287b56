import { z } from "zod";
import type { Action } from "../../../engine/game/decide.ts";
import { createRules, GAME_KINDS } from "../../../engine/games.ts";
import { spellLegalMoves } from "../../../engine/opening.ts";
import { assertAccepted } from "../../../engine/refusal.ts";
import { gameSchema } from "../../../formats/api/game-schema.ts";
import type { ErrorCode } from "../../platform/api-error.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply, type Operation } from "../../platform/http/operation.ts";
import { ifMatchOf } from "../../platform/http/requests/conditional.ts";
import { referenceTo } from "../../platform/http/requests/proxy.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { moveBody, moveCommand, offerBody, passBody, resignBody } from "../schemas/actions.ts";
import { gameParams, waitQuery } from "../schemas/common.ts";
import type { Games } from "../services/games.ts";
import { actThenWait } from "./waiting.ts";

const NOT_PLAYING: ErrorCode[] = ["game_not_started", "game_over"];
const MOVE_PROBLEMS: ErrorCode[] = [
  ...NOT_PLAYING,
  "stale_version",
  "not_your_turn",
  "illegal_move",
];
const OFFER_PROBLEMS: ErrorCode[] = [...NOT_PLAYING, "stale_version", "no_offer", "not_allowed"];

/** Adds the routes by which a game's players act in it. */
export function playRoutes(http: HttpServer, games: Games): void {
  const routes = http.section("Play");
  const action = <Body>(
    name: string,
    body: z.ZodType<Body>,
    toAction: (body: Body) => Action,
    words: Omit<Operation, "tags" | "callers">,
  ): void => {
    routes.post(`/games/:id/${name}`, {
      ...words,
      callers: ["player", "session"],
      takesIfMatch: true,
      params: gameParams,
      querystring: waitQuery,
      body,
      response: { 200: jsonReply("The game, once the action is on disk.", gameSchema) },
      handler: (request, reply) =>
        actThenWait(games, http, reply, {
          query: request.query,
          act: () =>
            games.play.act(
              request.caller,
              request.params.id,
              toAction(request.body),
              ifMatchOf(request),
            ),
        }),
    });
  };

  action("moves", moveBody, moveCommand, {
    operationId: "move",
    summary: "Make a move",
    description:
      'Send `{"move":"d3"}` or `{"x":4,"y":3}` for a square, and `{"move":"4"}` or `{"column":4}` for a column.',
    examples: Object.fromEntries(
      GAME_KINDS.map(({ kind, title }) => [title, { move: firstMoveOf(kind) }]),
    ),
    problems: MOVE_PROBLEMS,
  });
  action("pass", passBody, (body) => moveCommand({ move: "pass", ...body }), {
    operationId: "pass",
    summary: "Pass, when you have no move",
    problems: MOVE_PROBLEMS,
  });
  action("resign", resignBody, ({ seat }) => ({ type: "resign", seat }), {
    operationId: "resign",
    summary: "Resign, on turn or not",
    problems: NOT_PLAYING,
  });
  action("draw", offerBody, (body) => ({ type: "draw", ...body }), {
    operationId: "draw",
    summary: "Offer, accept or decline a draw",
    description: "An offer lapses with the next move. Bots decline.",
    problems: OFFER_PROBLEMS,
  });
  action("takeback", offerBody, (body) => ({ type: "takeback", ...body }), {
    operationId: "takeback",
    summary: "Ask for, accept or decline a takeback",
    description:
      "It returns to just before the asker's last placed piece. A token that holds both seats, or plays a bot, takes back at once.",
    problems: OFFER_PROBLEMS,
  });

  routes.post("/games/:id/abort", {
    operationId: "abort",
    summary: "Call off a game that still waits for a player",
    description: "For its creator and its players. It is also how a rematch is declined.",
    callers: ["player", "app"],
    takesIfMatch: true,
    problems: ["game_in_progress", "game_over"],
    params: gameParams,
    querystring: waitQuery,
    body: noBody,
    response: { 200: jsonReply("The aborted game.", gameSchema) },
    handler: (request, reply) =>
      actThenWait(games, http, reply, {
        query: request.query,
        act: () => games.play.abort(request.caller, request.params.id, ifMatchOf(request)),
      }),
  });

  routes.post("/games/:id/rematch", {
    operationId: "rematch",
    summary: "Play again, with the sides swapped",
    description: "Between two tokens the new game waits until both have asked.",
    callers: ["player"],
    takesIfMatch: true,
    problems: ["game_not_started", "game_in_progress", "not_allowed"],
    replyHeaders: { Location: "always" },
    creates: true,
    params: gameParams,
    querystring: waitQuery,
    body: noBody,
    response: {
      200: jsonReply("The new game, which was asked for before.", gameSchema),
      201: jsonReply("The new game.", gameSchema),
    },
    handler: (request, reply) =>
      actThenWait(games, http, reply, {
        query: request.query,
        async act() {
          const done = await games.rematches.ask(
            request.caller,
            request.params.id,
            ifMatchOf(request),
          );
          reply
            .code(done.isNew ? 201 : 200)
            .header("location", referenceTo(request, `/v1/games/${done.game.id}`));
          return done;
        },
      }),
  });

  http.section("Games").delete("/games/:id", {
    operationId: "deleteGame",
    summary: "Delete a game",
    description:
      "For its creator, if it is unrated and no other player holds a seat. An app's key alone can delete any of the app's unrated games.",
    callers: ["player", "app"],
    takesIfMatch: true,
    problems: ["game_in_progress", "not_allowed", "unsupported_media_type"],
    params: gameParams,
    response: { 204: z.null().describe("It is gone.") },
    handler: (request) => games.play.delete(request.caller, request.params.id, ifMatchOf(request)),
  });
}

function firstMoveOf(kind: string): string | undefined {
  const rules = assertAccepted(createRules(kind));
  return spellLegalMoves(rules, rules.start)[0];
}
