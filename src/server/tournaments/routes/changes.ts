import type { HttpServer } from "../../platform/http/http-server.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { referenceTo } from "../../platform/http/requests/proxy.ts";
import { noBody } from "../../platform/http/schemas.ts";
import {
  entrantChangesBody,
  entrantParams,
  entryBody,
  newEntrantBody,
  newTournamentBody,
  removalQuery,
  tournamentChangesBody,
  tournamentParams,
} from "../schemas/requests.ts";
import { joinedTournamentSchema } from "../schemas/tournament.ts";
import type { Entries } from "../services/entries.ts";
import type { Organising } from "../services/organising.ts";
import type { TournamentViews } from "../services/views.ts";
import { BY_ORGANISER, type Changing, TOURNAMENT_REPLY, WRONG_STATUS } from "./changing.ts";

const ISSUES_TOKEN = { callers: ["anonymous", "player"], isForMembers: true } as const;
const WITH_NAME = { ...BY_ORGANISER, problems: [...BY_ORGANISER.problems, "name_taken"] } as const;

/** Adds the routes that create, change and cancel a tournament, and those for its entrants. */
export function changeRoutes(
  http: HttpServer,
  changing: Changing,
  organising: Organising,
  entries: Entries,
  views: TournamentViews,
): void {
  const routes = http.section("Tournaments");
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
    description:
      "Without a token you get a new one. Joining again with the same token succeeds. A Swiss takes late entrants, and those who return.",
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
    description: "Online, you forfeit the games that you are paired for.",
    callers: ["player"],
    problems: WRONG_STATUS,
    params: tournamentParams,
    body: noBody,
    response: TOURNAMENT_REPLY,
    handler: changing(({ caller, params }) => entries.withdraw(caller, params.id)),
  });

  routes.post("/tournaments/:id/entrants", {
    ...WITH_NAME,
    operationId: "addBot",
    summary: "Enter one of the server's bots, or a person by name",
    description: "A Swiss takes late entrants too.",
    body: newEntrantBody,
    handler: changing(({ caller, params, body }) => entries.add(caller, params.id, body)),
  });
  routes.patch("/tournaments/:id/entrants/:entrant", {
    ...WITH_NAME,
    operationId: "changeEntrant",
    summary: "Rename an entrant, mark them absent, withdraw them or bring them back",
    params: entrantParams,
    body: entrantChangesBody,
    handler: changing(({ caller, params, body }) =>
      entries.change(caller, params.id, Number(params.entrant), body),
    ),
  });
  routes.delete("/tournaments/:id/entrants/:entrant", {
    ...BY_ORGANISER,
    operationId: "removeEntrant",
    summary: "Remove an entrant",
    description:
      "They cannot join again. After the start they are disqualified, and rank last. Their opponents' points stand.",
    params: entrantParams,
    querystring: removalQuery,
    handler: changing(({ caller, params, query }) =>
      entries.remove(caller, params.id, Number(params.entrant), query.disqualify),
    ),
  });
  routes.patch("/tournaments/:id", {
    ...BY_ORGANISER,
    operationId: "changeTournament",
    summary: "Shorten or lengthen a Swiss",
    body: tournamentChangesBody,
    handler: changing(({ caller, params, body }) =>
      organising.setRounds(caller, params.id, body.rounds),
    ),
  });
  routes.post("/tournaments/:id/cancel", {
    ...BY_ORGANISER,
    operationId: "cancelTournament",
    summary: "Cancel a tournament",
    description: "Games in play are aborted, unless they are rated. Results so far stand.",
    body: noBody,
    handler: changing(({ caller, params }) => organising.cancel(caller, params.id)),
  });
}
