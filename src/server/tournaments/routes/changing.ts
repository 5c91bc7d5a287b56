// What the routes that change a tournament have in common.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Caller } from "../../platform/caller.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { sendJsonText } from "../../platform/http/replies/json-replies.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import { tournamentParams } from "../schemas/requests.ts";
import { tournamentSchema } from "../schemas/tournament.ts";
import type { TournamentViews } from "../services/views.ts";

/** The errors of a request that comes too early or too late. */
export const WRONG_STATUS = [
  "game_not_started",
  "game_in_progress",
  "game_over",
  "not_allowed",
] as const;
export const TOURNAMENT_REPLY = { 200: jsonReply("The tournament.", tournamentSchema) };

/** The operator and a tournament's app may use the organiser's routes too. */
export const BY_ORGANISER = {
  callers: ["player", "app", "operator"],
  problems: [...WRONG_STATUS, "invalid_rules", "unsupported_media_type", "idempotency_mismatch"],
  params: tournamentParams,
  response: TOURNAMENT_REPLY,
} as const;

type ChangeRequest = FastifyRequest & { params: { id: string }; caller: Caller };

/** Makes a handler that makes a change, logs it if it is the operator's, and sends the tournament. */
export type Changing = <Request extends ChangeRequest>(
  change: (request: Request) => Promise<void>,
) => (request: Request, reply: FastifyReply) => Promise<FastifyReply>;

/** @returns The maker of handlers for those views. */
export function changingWith(log: Platform["log"], views: TournamentViews): Changing {
  return (change) => async (request, reply) => {
    await change(request);
    const { caller, routeOptions } = request;
    const { id, ...more } = request.params;
    const action = routeOptions.schema?.operation?.operationId ?? "";
    // A person's name stays out of the log.
    const { name: _, ...body } = Object(request.body);
    if (caller.role === "operator")
      logOperatorAction(log, action, { tournamentId: id, ...more, body });
    return sendJsonText(reply, await views.afterChange(id, caller));
  };
}
