import type { FastifyRequest } from "fastify";

const CHARSET_PARAMETER = /;\s*charset=[^;,]*/gi;

/**
 * Chooses a reply's media type by `Accept`. A charset there is ignored: every reply is UTF-8.
 * @param types - What the route can send, without parameters. The first wins a tie.
 * @returns The type that the client likes best, or undefined if it takes none of them.
 */
export function preferredType(
  request: FastifyRequest,
  types: readonly string[],
): string | undefined {
  const { headers } = request;
  // @fastify/accepts reads the header itself, and matches a range only if its parameters match too.
  if (headers.accept) headers.accept = headers.accept.replace(CHARSET_PARAMETER, "");
  const chosen = request.type([...types]);
  return types.find((type) => type === chosen);
}
