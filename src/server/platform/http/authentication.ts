import type { FastifyRequest } from "fastify";
import { invalidField, Refusal } from "../../../engine/refusal.ts";
import { type Caller, callerWith } from "../caller.ts";
import { Refused } from "./problems.ts";

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

/** Longer than any token, and short enough that the rate limiter can keep many as keys. */
const BEARER = /^bearer +(\S{1,200})$/i;

/**
 * @param request - Any request.
 * @returns The token in its Authorization header, if there is one.
 */
export function tokenOf(request: FastifyRequest): string | undefined {
  return BEARER.exec(request.headers.authorization ?? "")?.[1];
}

/**
 * @param request - A request for which a token is optional.
 * @returns Its caller, or null if it has no token.
 * @throws Refused if its token or key is given in a way that would be silently ignored.
 */
export function callerOf(request: FastifyRequest): Caller | null {
  const token = tokenOf(request);
  const key = request.headers["idempotency-key"] as string | undefined;
  if (key !== undefined && (key === "" || key.length > MAX_IDEMPOTENCY_KEY_LENGTH)) {
    throw new Refused(
      invalidField("Idempotency-Key", `Give 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters.`),
    );
  }
  if (token !== undefined) return callerWith(token, key);
  // Basic credentials are meant for a proxy in front of the server.
  const header = request.headers.authorization;
  if (header && !/^basic /i.test(header))
    throw tokenRequired("The Authorization header holds no token.");
  return null;
}

/**
 * @param request - A request that needs a token.
 * @returns Its caller.
 * @throws Refused if it has none.
 */
export function requireCaller(request: FastifyRequest): Caller {
  const caller = callerOf(request);
  if (!caller)
    throw tokenRequired("This needs the token that you got on creating or joining the game.");
  return caller;
}

function tokenRequired(cause: string): Refused {
  return new Refused(
    new Refusal("token_required", `${cause} Send it as "Authorization: Bearer TOKEN".`),
  );
}
