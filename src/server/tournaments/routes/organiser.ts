import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { rulingBody } from "../../games/index.ts";
import type { Caller } from "../../platform/caller.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import { botBody, tournamentParams } from "../schemas/requests.ts";
import { type Services, tournamentReply, WRONG_STATUS } from "./changes.ts";

const BY_ORGANISER = {
  callers: ["player", "operator"],
  problems: [...WRONG_STATUS, "invalid_rules", "unsupported_media_type", "idempotency_mismatch"],
  params: tournamentParams,
  response: tournamentReply,
} as const;

/** Adds the routes for a tournament's organiser, which the operator may use too. */
export function organiserRoutes(
  http: HttpServer,
  { organising, entries, views, log }: Services,
): void {
  const routes = http.section("Tournaments");
  const answer = async (
    request: FastifyRequest & { params: { id: string }; caller: Caller },
    reply: FastifyReply,
    action: Promise<void>,
  ): Promise<FastifyReply> => {
    await action;
    const caller = request.caller;
    const { id, ...more } = request.params;
    if (caller.role === "operator")
      logOperatorAction(log, request.routeOptions.schema?.operation?.operationId ?? "", {
        tournamentId: id,
        ...more,
        body: request.body,
      });
    return sendJsonText(reply, await views.text(await views.afterChange(id), caller));
  };

  routes.post("/tournaments/:id/entrants", {
    ...BY_ORGANISER,
    operationId: "addBot",
    summary: "Enter one of the server's bots",
    body: botBody,
    handler: (request, reply) =>
      answer(request, reply, entries.addBot(request.caller, request.params.id, request.body)),
  });
  routes.delete("/tournaments/:id/entrants/:entrant", {
    ...BY_ORGANISER,
    operationId: "removeEntrant",
    summary: "Remove an entrant",
    description: "After the start, they forfeit all the games that they have left.",
    params: tournamentParams.extend({ entrant: z.string().describe("The entrant's number.") }),
    handler: (request, reply) =>
      answer(
        request,
        reply,
        entries.remove(request.caller, request.params.id, Number(request.params.entrant)),
      ),
  });
  routes.post("/tournaments/:id/start", {
    ...BY_ORGANISER,
    operationId: "startTournament",
    summary: "Start a tournament",
    description: "Drawing openings can take up to 10 s.",
    body: noBody,
    handler: (request, reply) =>
      answer(request, reply, organising.start(request.caller, request.params.id)),
  });
  routes.post("/tournaments/:id/cancel", {
    ...BY_ORGANISER,
    operationId: "cancelTournament",
    summary: "Cancel a tournament",
    description: "Games in play are aborted, unless they are rated. Results so far stand.",
    body: noBody,
    handler: (request, reply) =>
      answer(request, reply, organising.cancel(request.caller, request.params.id)),
  });
  routes.post("/tournaments/:id/games/:game/end", {
    ...BY_ORGANISER,
    operationId: "ruleOnGame",
    summary: "Rule on a game",
    description:
      "A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its own result, and the standings count the ruling.",
    params: tournamentParams.extend({ game: z.string().describe("The game's id.") }),
    body: rulingBody,
    handler: (request, reply) =>
      answer(
        request,
        reply,
        organising.rule(
          request.caller,
          request.params.id,
          request.params.game,
          request.body.winner,
        ),
      ),
  });
}
