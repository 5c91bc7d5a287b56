import { STATUS_CODES } from "node:http";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import {
  type OrRefusal,
  REFUSAL_CODES,
  Refusal,
  type RefusalCode,
} from "../../../engine/refusal.ts";

export const PROBLEM_TYPE = "application/problem+json";

const DEFAULT_RETRY_AFTER_SECONDS = 1;

export const STATUS_OF: Readonly<Record<RefusalCode, number>> = {
  invalid_request: 400,
  token_required: 401,
  token_invalid: 403,
  invite_invalid: 403,
  origin_not_allowed: 403,
  not_found: 404,
  method_not_allowed: 405,
  not_your_turn: 409,
  game_over: 409,
  game_not_started: 409,
  game_in_progress: 409,
  stale_version: 409,
  seat_taken: 409,
  no_offer: 409,
  not_allowed: 409,
  precondition_failed: 412,
  too_large: 413,
  unsupported_media_type: 415,
  range_not_satisfiable: 416,
  illegal_move: 422,
  invalid_rules: 422,
  invalid_position: 422,
  idempotency_mismatch: 422,
  unreadable_file: 422,
  unsupported_format: 422,
  result_mismatch: 422,
  rate_limited: 429,
  internal: 500,
  busy: 503,
};

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(REFUSAL_CODES).describe("Stable: branch on this."),
    detail: z.string().describe("The cause, and what to do."),
    errors: z
      .array(z.object({ path: z.string(), message: z.string() }))
      .readonly()
      .optional()
      .describe("With `invalid_request`: each field at fault."),
    legalMoves: z.array(z.string()).readonly().optional().describe("With `illegal_move`."),
  })
  .meta({ id: "Problem", description: "An error, as RFC 9457 describes." });

/** Carries a refusal out of a route or a hook, to be sent as a problem. */
export class Refused extends Error {
  readonly refusal: Refusal;

  /** @param refusal - Why the request is turned down. */
  constructor(refusal: Refusal) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

/**
 * @param answer - A use case's answer.
 * @returns The same, if it is no refusal.
 * @throws Refused if it is one.
 */
export function orThrow<T>(answer: OrRefusal<T>): T {
  if (answer instanceof Refusal) throw new Refused(answer);
  return answer;
}

/**
 * @param refusal - Why a request is turned down.
 * @returns The body of the reply that says so.
 */
export function problemJson({ code, detail, facts }: Refusal): z.output<typeof problemSchema> {
  const status = STATUS_OF[code];
  const errors =
    facts.errors ?? (code === "invalid_request" ? [{ path: "", message: detail }] : undefined);
  const title = STATUS_CODES[status] ?? "";
  return { type: "about:blank", title, status, code, detail, errors, legalMoves: facts.legalMoves };
}

/**
 * @param reply - Not yet sent.
 * @param refusal - Why the request is turned down.
 */
export function sendProblem(reply: FastifyReply, refusal: Refusal): void {
  const { code, facts } = refusal;
  if (code === "token_required") reply.header("www-authenticate", "Bearer");
  if (code === "rate_limited" || code === "busy") {
    reply.header("retry-after", facts.retryAfterSeconds ?? DEFAULT_RETRY_AFTER_SECONDS);
  }
  reply
    .code(STATUS_OF[code])
    .type(PROBLEM_TYPE)
    .send(JSON.stringify(problemJson(refusal)));
}
