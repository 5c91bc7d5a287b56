// Reads the headers that say who sends a request.
import type { FastifyRequest } from "fastify";
import { fieldError } from "../../api-error.ts";
import { MAX_USER_LENGTH, userSchema } from "../schemas.ts";

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;
const USER_HEADER = "flipdrop-user";

/**
 * The limit is longer than any token, and short enough that the rate limiter can keep many as keys.
 * Swagger UI adds the scheme to what is pasted into it, which often has it already.
 */
const BEARER = /^(?:bearer +){1,2}(\S{1,200})$/i;
const PRINTABLE_ASCII = /^[ -~]+$/;

const BAD_USER = fieldError(
  "Flipdrop-User",
  `Give 1 to ${MAX_USER_LENGTH} characters, percent-encoded as in a URL.`,
);

/** @returns The token in the request's Authorization header, if there is one. */
export function tokenOf(request: FastifyRequest): string | undefined {
  return BEARER.exec(request.headers.authorization ?? "")?.[1];
}

/**
 * @returns The app's user that the request names, if any.
 * @throws ApiError if the header is malformed.
 */
export function userOf({ headers }: FastifyRequest): string | undefined {
  const encoded = headers[USER_HEADER]?.toString();
  if (encoded === undefined) return undefined;
  // Other bytes could be in any encoding, and one user must never pass for another.
  if (!PRINTABLE_ASCII.test(encoded)) throw BAD_USER;
  // Most ids need no decoding, and this runs twice for each move.
  if (encoded.length <= MAX_USER_LENGTH && !encoded.includes("%")) return encoded;
  try {
    return userSchema.parse(decodeURIComponent(encoded));
  } catch {
    throw BAD_USER;
  }
}

/** @throws ApiError if the request has a key that is empty or too long. */
export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers["idempotency-key"]?.toString();
  if (key !== undefined && (key === "" || key.length > MAX_IDEMPOTENCY_KEY_LENGTH)) {
    throw fieldError("Idempotency-Key", `Give 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters.`);
  }
  return key;
}
