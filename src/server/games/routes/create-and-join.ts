import { z } from "zod";
import { GAME_KINDS } from "../../../engine/games.ts";
import { gameSchema, RULES_BY_KIND, seatSchema } from "../../../formats/api/game-schema.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { ifMatchOf } from "../../platform/http/requests/conditional.ts";
import { referenceTo } from "../../platform/http/requests/proxy.ts";
import { addressOf } from "../../platform/limits/address.ts";
import { credentialFields, credentialsOf } from "../../players/index.ts";
import { invitesOf } from "../invites.ts";
import { joinBody } from "../schemas/actions.ts";
import { gameParams, waitQuery } from "../schemas/common.ts";
import { newGameBody } from "../schemas/new-game.ts";
import type { Games } from "../services/games.ts";
import { actThenWait } from "./waiting.ts";

const joinedGame = z
  .object({ ...credentialFields, ...gameSchema.shape })
  .meta({ id: "JoinedGame", ...RULES_BY_KIND });

const invitesSchema = z.array(z.object({ seat: seatSchema, code: z.string() }));

const createdGame = z
  .object({
    ...credentialFields,
    invites: invitesSchema.describe("A code for each `invite` seat."),
    ...gameSchema.shape,
  })
  .meta({ id: "CreatedGame", ...RULES_BY_KIND });

const NEW_GAME_EXAMPLES = Object.fromEntries(
  GAME_KINDS.flatMap(({ kind, title }) => [
    [title, { kind }],
    [`${title} against a bot`, { kind, players: [{}, { control: "bot", level: 3 }] }],
    [
      `${title} with a friend and a clock`,
      { kind, players: [{}, { control: "invite" }], clock: { initial: 300, increment: 3 } },
    ],
    [
      `${title}, rated, against a bot (needs a username: PATCH /v1/me)`,
      { kind, rated: true, players: [{}, { control: "bot", level: 3 }] },
    ],
  ]),
);

/** Adds the routes that create a game, invite to it and join it. Creating and joining issue a token to a caller who has none. */
export function createAndJoinRoutes(http: HttpServer, games: Games): void {
  http.section("Games").post("/games", {
    operationId: "createGame",
    summary: "Create a game",
    description: "Without a token you get a new one. With one, the game joins that token's games.",
    examples: NEW_GAME_EXAMPLES,
    callers: ["anonymous", "player", "app"],
    isForMembers: true,
    problems: [
      "token_invalid",
      "invalid_rules",
      "invalid_position",
      "illegal_move",
      "game_in_progress",
      "not_allowed",
    ],
    replyHeaders: { Location: "always" },
    creates: true,
    querystring: waitQuery,
    body: newGameBody,
    response: {
      201: jsonReply("The game, with your token and any invite codes.", createdGame),
    },
    handler: (request, reply) =>
      actThenWait(games, http, reply, {
        query: request.query,
        act: () => games.creator.create(request.caller, request.body, addressOf(request)),
        extras({ game, caller }) {
          reply.header("location", referenceTo(request, `/v1/games/${game.id}`));
          return Object.assign(credentialsOf(caller), { invites: invitesOf(game, caller) });
        },
      }),
  });

  http.section("Games").get("/games/:id/invites", {
    operationId: "listInvites",
    summary: "Get a game's invite codes again",
    description:
      "For any token of its creator. A code may differ from the one given at creation, and both work.",
    callers: ["player"],
    params: gameParams,
    response: {
      200: jsonReply("A code for each free `invite` seat.", z.object({ invites: invitesSchema })),
    },
    handler: async ({ caller, params }) => ({
      invites: await games.play.invites(caller, params.id),
    }),
  });

  http.section("Play").post("/games/:id/join", {
    operationId: "joinGame",
    summary: "Take a seat",
    description:
      "An `invite` seat needs its code, and an `open` one does not. Joining again with the same token succeeds.",
    callers: ["anonymous", "player"],
    isForMembers: true,
    takesIfMatch: true,
    problems: ["token_invalid", "invite_invalid", "seat_taken", "game_over", "not_allowed"],
    params: gameParams,
    querystring: waitQuery,
    body: joinBody,
    response: { 200: jsonReply("The game, with your token.", joinedGame) },
    handler: (request, reply) =>
      actThenWait(games, http, reply, {
        query: request.query,
        act: () =>
          games.play.join(request.caller, request.params.id, request.body, ifMatchOf(request)),
        extras: ({ caller }) => credentialsOf(caller),
      }),
  });
}
