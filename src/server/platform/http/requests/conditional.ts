// Conditional requests. The `fresh` package never matches a request with `Cache-Control: no-cache`,
// which fetch() adds to every request whose caller sets If-None-Match.

import { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest, onRequestHookHandler } from "fastify";
import { ApiError } from "../../api-error.ts";
import { isWrite } from "./cross-site.ts";

/** Finds a weak tag too, without its `W/`: If-None-Match compares weakly (RFC 9110, 13.1.2). */
const QUOTED_TAG = /"[^"]*"/g;

const NO_TAGS = new ApiError(
  "precondition_failed",
  "This route has no ETag for If-Match to match, and nothing was changed. Leave the header out.",
);

/** @returns The tags in `If-Match`, without their quotes; undefined if any will do. */
export function ifMatchOf({ headers }: FastifyRequest): string[] | undefined {
  const tags = headers["if-match"];
  if (tags === undefined || tags === "*") return undefined;
  return (tags.match(QUOTED_TAG) ?? []).map((tag) => tag.slice(1, -1));
}

/**
 * Keeps a write from going ahead under a condition that nothing checks.
 * @param app - The whole app, before any route is added.
 */
export function refuseUncheckedConditions(app: FastifyInstance): void {
  const refuse: onRequestHookHandler = (request, _reply, done) =>
    done(ifMatchOf(request) && NO_TAGS);
  app.addHook("onRoute", (route) => {
    if (isWrite(String(route.method)) && !route.schema?.operation?.takesIfMatch)
      route.onRequest = [route.onRequest ?? [], refuse].flat();
  });
}

/**
 * @param etag - The current one, with its quotes.
 * @returns Whether `If-None-Match` says that the client has it already.
 */
export function isNotModified(request: FastifyRequest, etag: string): boolean {
  const tags = request.headers["if-none-match"];
  if (tags === undefined) return false;
  return tags === etag || tags === "*" || (tags.match(QUOTED_TAG)?.includes(etag) ?? false);
}

/** Sends a 304 with no `Content-Length`, which a cache would take for that of its stored body. */
export function sendNotModified(reply: FastifyReply): FastifyReply {
  // Fastify gives a reply to HEAD a length unless its body is a stream.
  return reply.code(304).send(reply.request.method === "HEAD" ? Readable.from([]) : undefined);
}
