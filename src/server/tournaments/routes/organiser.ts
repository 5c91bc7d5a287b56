import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { rulingBody } from "../../games/index.ts";
import type { Api } from "../../platform/http/api.ts";
import { route } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { callerOf } from "../../platform/http/requests/authentication.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import { botBody, tournamentParams } from "../schemas/requests.ts";
import { type Services, tournamentReply, WRONG_STATUS } from "./changes.ts";

const BY_ORGANISER = {
  tags: ["Tournaments"],
  callers: ["player", "operator"],
  problems: [...WRONG_STATUS, "invalid_rules", "unsupported_media_type", "idempotency_mismatch"],
  params: tournamentParams,
  response: tournamentReply,
} as const;

/** Adds the routes for a tournament's organiser, which the operator may use too. */
export function organiserRoutes(app: Api, { organising, entries, views, log }: Services): void {
  const answer = async (
    request: FastifyRequest & { params: { id: string } },
    reply: FastifyReply,
    action: Promise<void>,
  ): Promise<void> => {
    await action;
    const caller = callerOf(request);
    const { id, ...more } = request.params;
    if (caller.role === "operator")
      logOperatorAction(log, request.routeOptions.schema?.operation?.operationId ?? "", {
        tournamentId: id,
        ...more,
        body: request.body,
      });
    await sendJsonText(reply, await views.text(await views.afterChange(id), caller));
  };

  app.post(
    "/tournaments/:id/entrants",
    route({
      ...BY_ORGANISER,
      operationId: "addBot",
      summary: "Enter one of the server's bots",
      body: botBody,
    }),
    (request, reply) =>
      answer(request, reply, entries.addBot(callerOf(request), request.params.id, request.body)),
  );
  app.delete(
    "/tournaments/:id/entrants/:entrant",
    route({
      ...BY_ORGANISER,
      operationId: "removeEntrant",
      summary: "Remove an entrant",
      description: "After the start, they forfeit all the games that they have left.",
      params: tournamentParams.extend({ entrant: z.string().describe("The entrant's number.") }),
    }),
    (request, reply) =>
      answer(
        request,
        reply,
        entries.remove(callerOf(request), request.params.id, Number(request.params.entrant)),
      ),
  );
  app.post(
    "/tournaments/:id/start",
    route({
      ...BY_ORGANISER,
      operationId: "startTournament",
      summary: "Start a tournament",
      description: "Drawing openings can take up to 10 s.",
      body: noBody,
    }),
    (request, reply) =>
      answer(request, reply, organising.start(callerOf(request), request.params.id)),
  );
  app.post(
    "/tournaments/:id/cancel",
    route({
      ...BY_ORGANISER,
      operationId: "cancelTournament",
      summary: "Cancel a tournament",
      description: "Games in play are aborted, unless they are rated. Results so far stand.",
      body: noBody,
    }),
    (request, reply) =>
      answer(request, reply, organising.cancel(callerOf(request), request.params.id)),
  );
  app.post(
    "/tournaments/:id/games/:game/end",
    route({
      ...BY_ORGANISER,
      operationId: "ruleOnGame",
      summary: "Rule on a game",
      description:
        "A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its own result, and the standings count the ruling.",
      params: tournamentParams.extend({ game: z.string().describe("The game's id.") }),
      body: rulingBody,
    }),
    (request, reply) =>
      answer(
        request,
        reply,
        organising.rule(
          callerOf(request),
          request.params.id,
          request.params.game,
          request.body.winner,
        ),
      ),
  );
}
