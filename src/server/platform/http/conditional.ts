// Conditional requests. The `fresh` package never matches a request with `Cache-Control: no-cache`,
// which fetch() adds to every request whose caller sets If-None-Match.
import { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";

/** Finds a weak tag too, without its `W/`: If-None-Match compares weakly (RFC 9110, 13.1.2). */
const QUOTED_TAG = /"[^"]*"/g;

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
