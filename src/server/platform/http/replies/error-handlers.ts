// Turns everything that can go wrong with a request into a problem reply.

import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { ApiError, type ErrorCode } from "../../api-error.ts";
import { CorruptDatabaseError, UnavailableError } from "../../database/errors.ts";
import { pathOf } from "../requests/proxy.ts";
import { PROBLEM_TYPE, problemJson, sendProblem } from "./problems.ts";

const ROUTED_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] as const;
/** Well past the longest route with a game's id in it. */
const MAX_SHOWN_PATH_LENGTH = 160;
const UNPRINTABLE = /[^ -~]/g;

/** @param error - Thrown by a route, a hook or Fastify. */
export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // The error for a range past a file's end carries the Content-Range that gives its length.
  if (error.statusCode === 416 && "headers" in error)
    reply.headers(error.headers as Record<string, string>);
  sendProblem(reply, error instanceof ApiError ? error : errorFor(error, request));
}

/** Logs what has cut off a reply that had begun, as it would be logged before the reply. */
export function logLateError(error: FastifyError, request: FastifyRequest): void {
  if (!(error instanceof ApiError)) errorFor(error, request);
}

/** Answers a request that no route takes: 405 if its path takes other methods, and otherwise 404. */
export function handleNotFound(request: FastifyRequest, reply: FastifyReply): void {
  const url = pathOf(request);
  const missing = `There is no ${request.method} ${quotePath(url)}.`;
  const allowed: string[] = ROUTED_METHODS.filter((method) =>
    request.server.findRoute({ method, url }),
  );
  if (allowed.length === 0 || allowed.includes(request.method)) {
    sendProblem(reply, new ApiError("not_found", `${missing} /docs lists every route.`));
    return;
  }
  const allow = allowed.join(", ");
  reply.header("allow", allow);
  sendProblem(reply, new ApiError("method_not_allowed", `${missing} That path takes ${allow}.`));
}

/** A path that is too long keeps its end, where a typo is most likely. */
function quotePath(path: string): string {
  const short = path.slice(-MAX_SHOWN_PATH_LENGTH);
  return `'${short === path ? "" : "…"}${short.replace(UNPRINTABLE, encodeURIComponent)}'`;
}

/** Answers bytes that Node's HTTP parser could not read as a request, and closes their connection. */
export function handleClientError(error: NodeJS.ErrnoException, socket: Socket): void {
  // A browser opens connections ahead of need, and would take this for the reply to its request.
  if (socket.writable && socket.bytesRead > 0 && error.code !== "ECONNRESET") {
    const problem = problemJson(errorForBytes(error));
    const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nContent-Type: ${PROBLEM_TYPE}\r\nConnection: close`;
    socket.write(`${head}\r\n\r\n${JSON.stringify(problem)}`);
  }
  socket.destroy();
}

function errorForBytes({ code }: NodeJS.ErrnoException): ApiError {
  if (code === "HPE_HEADER_OVERFLOW")
    return new ApiError("too_large", "The URL and headers are too long.");
  if (code === "ERR_HTTP_REQUEST_TIMEOUT")
    return new ApiError("invalid_request", "The request took too long to arrive. Send it again.");
  return new ApiError(
    "invalid_request",
    "That is not valid HTTP. Percent-encode any spaces in the URL.",
  );
}

function errorFor(error: FastifyError, request: FastifyRequest): ApiError {
  if (error instanceof CorruptDatabaseError) {
    request.log.error({ route: request.routeOptions.url }, error.message);
    return new ApiError(
      "internal",
      "The server's database is damaged, so trying again will not help. Its log says what the operator must do.",
    );
  }
  if (error instanceof UnavailableError) {
    request.log.warn({ cause: error.message }, "The database is unavailable");
    return new ApiError(
      "busy",
      "The database cannot be used just now. Try again shortly; with the same Idempotency-Key, an action happens only once.",
    );
  }
  const known = errorOfStatus(error, request)[error.statusCode ?? 500];
  if (known) return new ApiError(...known);
  request.log.error({ err: error, route: request.routeOptions.url }, "A request failed");
  return new ApiError("internal", "The server has a fault. Its log has the details.");
}

/** Our words for each status that Fastify or one of its plugins may throw. */
function errorOfStatus(
  { message }: FastifyError,
  { routeOptions }: FastifyRequest,
): Record<number, [ErrorCode, string]> {
  const nothingThere = "There is nothing at that address. Check it.";
  return {
    400: ["invalid_request", `${message}.`],
    403: ["not_found", nothingThere],
    404: ["not_found", nothingThere],
    412: [
      "precondition_failed",
      "The file does not meet If-Match or If-Unmodified-Since. Get it again without them.",
    ],
    413: ["too_large", `The body may have ${routeOptions.bodyLimit} bytes at most.`],
    414: ["not_found", nothingThere],
    415: [
      "unsupported_media_type",
      "Send JSON with Content-Type: application/json (curl --json), or a form (curl -d).",
    ],
    416: [
      "range_not_satisfiable",
      "The Range lies outside the file. Content-Range gives its length.",
    ],
  };
}
