import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { rulingBody } from "../../games/index.ts";
import type { Api } from "../../platform/http/api.ts";
import { callerOf } from "../../platform/http/authentication.ts";
import { sendJsonText } from "../../platform/http/json-replies.ts";
import type { Operation } from "../../platform/http/operation.ts";
import { noBody, noQuery } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import { botBody, tournamentParams } from "../schemas/requests.ts";
import { type Services, tournamentReply, WRONG_STATUS } from "./changes.ts";

/** Adds the routes for a tournament's organiser, which the operator may use too. */
export function organiserRoutes(app: Api, { organising, entries, views, log }: Services): void {
  const schemaOf = (
    operationId: string,
    summary: string,
    description?: string,
  ): { operation: Operation; querystring: typeof noQuery; response: typeof tournamentReply } => ({
    operation: {
      operationId,
      summary,
      description,
      tags: ["Tournaments"],
      callers: ["player", "operator"],
      problems: [
        ...WRONG_STATUS,
        "invalid_rules",
        "unsupported_media_type",
        "idempotency_mismatch",
      ],
    },
    querystring: noQuery,
    response: tournamentReply,
  });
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
  const plain = { params: tournamentParams, body: noBody };

  app.post(
    "/tournaments/:id/entrants",
    {
      schema: { ...schemaOf("addBot", "Enter one of the server's bots"), ...plain, body: botBody },
    },
    (request, reply) =>
      answer(request, reply, entries.addBot(callerOf(request), request.params.id, request.body)),
  );
  app.delete(
    "/tournaments/:id/entrants/:entrant",
    {
      schema: {
        ...schemaOf(
          "removeEntrant",
          "Remove an entrant",
          "After the start, they forfeit all the games that they have left.",
        ),
        params: tournamentParams.extend({ entrant: z.string().describe("The entrant's number.") }),
      },
    },
    (request, reply) =>
      answer(
        request,
        reply,
        entries.remove(callerOf(request), request.params.id, Number(request.params.entrant)),
      ),
  );
  app.post(
    "/tournaments/:id/start",
    {
      schema: {
        ...schemaOf(
          "startTournament",
          "Start a tournament",
          "Drawing openings can take up to 10 s.",
        ),
        ...plain,
      },
    },
    (request, reply) =>
      answer(request, reply, organising.start(callerOf(request), request.params.id)),
  );
  app.post(
    "/tournaments/:id/cancel",
    {
      schema: {
        ...schemaOf(
          "cancelTournament",
          "Cancel a tournament",
          "Games in play are aborted, unless they are rated. Results so far stand.",
        ),
        ...plain,
      },
    },
    (request, reply) =>
      answer(request, reply, organising.cancel(callerOf(request), request.params.id)),
  );
  app.post(
    "/tournaments/:id/games/:game/end",
    {
      schema: {
        ...schemaOf(
          "ruleOnGame",
          "Rule on a game",
          "A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its own result, and the standings count the ruling.",
        ),
        params: tournamentParams.extend({ game: z.string().describe("The game's id.") }),
        body: rulingBody,
      },
    },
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
