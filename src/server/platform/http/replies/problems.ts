import { STATUS_CODES } from "node:http";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { type ApiError, ERROR_CODES, STATUS_OF } from "../../api-error.ts";

export const PROBLEM_TYPE = "application/problem+json";

const DEFAULT_RETRY_AFTER_SECONDS = 1;

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(ERROR_CODES).describe("Stable: branch on this."),
    detail: z.string().describe("The cause, and what to do."),
    errors: z
      .array(z.object({ path: z.string(), message: z.string() }))
      .readonly()
      .optional()
      .describe("With `invalid_request`: each field at fault."),
    legalMoves: z.array(z.string()).readonly().optional().describe("With `illegal_move`."),
  })
  .meta({ id: "Problem", description: "An error, as RFC 9457 describes." });

/** @returns The body of the reply that turns a request down. */
export function problemJson(error: ApiError): z.output<typeof problemSchema> {
  const { code, message: detail, facts } = error;
  const status = STATUS_OF[code];
  const errors =
    facts.errors ?? (code === "invalid_request" ? [{ path: "", message: detail }] : undefined);
  const title = STATUS_CODES[status] ?? "";
  return { type: "about:blank", title, status, code, detail, errors, legalMoves: facts.legalMoves };
}

/** Sends an error as a problem reply, with the headers that its status calls for. */
export function sendProblem(reply: FastifyReply, error: ApiError): void {
  const { code, facts } = error;
  if (code === "token_required") reply.header("www-authenticate", "Bearer");
  if (code === "rate_limited" || code === "busy") {
    reply.header("retry-after", facts.retryAfterSeconds ?? DEFAULT_RETRY_AFTER_SECONDS);
  }
  reply.code(STATUS_OF[code]).type(PROBLEM_TYPE);
  reply.send(JSON.stringify(problemJson(error)));
}
