import type { FastifyReply } from "fastify";
import type { Caller } from "../../platform/caller.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { referenceTo } from "../../platform/http/requests/proxy.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { entryBody, newTournamentBody, tournamentParams } from "../schemas/requests.ts";
import { joinedTournamentSchema } from "../schemas/tournament.ts";
import { type Services, tournamentReply, WRONG_STATUS } from "./changes.ts";

/** Adds the routes that create a tournament, and by which players enter and leave it. */
export function entryRoutes(http: HttpServer, { organising, entries, views }: Services): void {
  const routes = http.section("Tournaments");
  const open = {
    callers: ["anonymous", "player"],
    isForMembers: true,
  } as const;
  const sendWithToken = async (
    reply: FastifyReply,
    id: string,
    caller: Caller,
  ): Promise<FastifyReply> => {
    const { token, playerId } = caller;
    return sendJsonText(
      reply,
      await views.text(await views.stored(id), caller, { token, playerId }),
    );
  };

  routes.post("/tournaments", {
    operationId: "createTournament",
    summary: "Create a tournament",
    description: "Without a token you get a new one. It is the organiser's.",
    ...open,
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
      reply.code(201).header("location", referenceTo(request, `/v1/tournaments/${id}`));
      return sendWithToken(reply, id, caller);
    },
  });

  routes.post("/tournaments/:id/join", {
    operationId: "joinTournament",
    summary: "Enter a tournament",
    description: "Without a token you get a new one. Joining again with the same token succeeds.",
    ...open,
    problems: ["invite_invalid", ...WRONG_STATUS],
    creates: true,
    params: tournamentParams,
    body: entryBody,
    response: { 200: jsonReply("The tournament, with your token.", joinedTournamentSchema) },
    async handler({ caller, params: { id }, body }, reply) {
      return sendWithToken(reply, id, await entries.join(caller, id, body));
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
    async handler(request, reply) {
      const caller = request.caller;
      await entries.withdraw(caller, request.params.id);
      return sendJsonText(
        reply,
        await views.text(await views.afterChange(request.params.id), caller),
      );
    },
  });
}
