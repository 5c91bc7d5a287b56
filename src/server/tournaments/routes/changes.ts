import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { rulingBody } from "../../games/index.ts";
import type { Caller } from "../../platform/caller.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { referenceTo } from "../../platform/http/requests/proxy.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import { botBody, entryBody, newTournamentBody, tournamentParams } from "../schemas/requests.ts";
import { joinedTournamentSchema, tournamentSchema } from "../schemas/tournament.ts";
import type { Entries } from "../services/entries.ts";
import type { Organising } from "../services/organising.ts";
import type { TournamentViews } from "../services/views.ts";

/** The errors of a request that comes too early or too late. */
const WRONG_STATUS = ["game_not_started", "game_in_progress", "game_over", "not_allowed"] as const;
const ISSUES_TOKEN = { callers: ["anonymous", "player"], isForMembers: true } as const;
const tournamentReply = { 200: jsonReply("The tournament.", tournamentSchema) };

/** The operator and a tournament's app may use the organiser's routes too. */
const BY_ORGANISER = {
  callers: ["player", "app", "operator"],
  problems: [...WRONG_STATUS, "invalid_rules", "unsupported_media_type", "idempotency_mismatch"],
  params: tournamentParams,
  response: tournamentReply,
} as const;

type ChangeRequest = FastifyRequest & { params: { id: string }; caller: Caller };

/** Adds the routes that create a tournament, enter and leave it, and organise it. */
export function changeRoutes(
  { http, log }: Pick<Platform, "http" | "log">,
  organising: Organising,
  entries: Entries,
  views: TournamentViews,
): void {
  const routes = http.section("Tournaments");

  /** @returns A handler that makes a change, logs it if it is the operator's, and sends the tournament. */
  function changing<Request extends ChangeRequest>(
    change: (request: Request) => Promise<void>,
  ): (request: Request, reply: FastifyReply) => Promise<FastifyReply> {
    return async (request, reply) => {
      await change(request);
      const { caller, body, routeOptions } = request;
      const { id, ...more } = request.params;
      const action = routeOptions.schema?.operation?.operationId ?? "";
      if (caller.role === "operator")
        logOperatorAction(log, action, { tournamentId: id, ...more, body });
      return sendJsonText(reply, await views.afterChange(id, caller));
    };
  }

  routes.post("/tournaments", {
    operationId: "createTournament",
    summary: "Create a tournament",
    description: "Without a token you get a new one. It is the organiser's.",
    ...ISSUES_TOKEN,
    callers: [...ISSUES_TOKEN.callers, "app"],
    problems: ["invalid_rules", "not_allowed"],
    replyHeaders: { Location: "always" },
    creates: true,
    body: newTournamentBody,
    response: {
      201: jsonReply(
        "The tournament, with your token and any code for entrants.",
        joinedTournamentSchema,
      ),
    },
    async handler(request, reply) {
      const { id, caller } = await organising.create(request.caller, request.body);
      reply.header("location", referenceTo(request, `/v1/tournaments/${id}`));
      return sendJsonText(reply, await views.withToken(id, caller));
    },
  });

  routes.post("/tournaments/:id/join", {
    operationId: "joinTournament",
    summary: "Enter a tournament",
    description: "Without a token you get a new one. Joining again with the same token succeeds.",
    ...ISSUES_TOKEN,
    problems: ["invite_invalid", ...WRONG_STATUS],
    creates: true,
    params: tournamentParams,
    body: entryBody,
    response: { 200: jsonReply("The tournament, with your token.", joinedTournamentSchema) },
    async handler({ caller, params: { id }, body }, reply) {
      return sendJsonText(reply, await views.withToken(id, await entries.join(caller, id, body)));
    },
  });

  routes.post("/tournaments/:id/withdraw", {
    operationId: "withdraw",
    summary: "Leave a tournament",
    description: "After the start, you forfeit all the games that you have left.",
    callers: ["player"],
    problems: WRONG_STATUS,
    params: tournamentParams,
    body: noBody,
    response: tournamentReply,
    handler: changing(({ caller, params }) => entries.withdraw(caller, params.id)),
  });

  routes.post("/tournaments/:id/entrants", {
    ...BY_ORGANISER,
    operationId: "addBot",
    summary: "Enter one of the server's bots",
    body: botBody,
    handler: changing(({ caller, params, body }) => entries.addBot(caller, params.id, body)),
  });
  routes.delete("/tournaments/:id/entrants/:entrant", {
    ...BY_ORGANISER,
    operationId: "removeEntrant",
    summary: "Remove an entrant",
    description: "After the start, they forfeit all the games that they have left.",
    params: tournamentParams.extend({ entrant: z.string().describe("The entrant's number.") }),
    handler: changing(({ caller, params }) =>
      entries.remove(caller, params.id, Number(params.entrant)),
    ),
  });
  routes.post("/tournaments/:id/start", {
    ...BY_ORGANISER,
    operationId: "startTournament",
    summary: "Start a tournament",
    description: "Drawing openings can take up to 10 s.",
    body: noBody,
    handler: changing(({ caller, params }) => organising.start(caller, params.id)),
  });
  routes.post("/tournaments/:id/cancel", {
    ...BY_ORGANISER,
    operationId: "cancelTournament",
    summary: "Cancel a tournament",
    description: "Games in play are aborted, unless they are rated. Results so far stand.",
    body: noBody,
    handler: changing(({ caller, params }) => organising.cancel(caller, params.id)),
  });
  routes.post("/tournaments/:id/games/:game/end", {
    ...BY_ORGANISER,
    operationId: "ruleOnGame",
    summary: "Rule on a game",
    description:
      "A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its own result, and the standings count the ruling.",
    params: tournamentParams.extend({ game: z.string().describe("The game's id.") }),
    body: rulingBody,
    handler: changing(({ caller, params, body }) =>
      organising.rule(caller, params.id, params.game, body.winner),
    ),
  });
}
