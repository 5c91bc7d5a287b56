import { randomBytes } from "node:crypto";

const TOKEN_BYTES = 24;
const TOKEN_PREFIX = "fd_";

/** @param secret - Random bytes by default. A token that a retry must be given again is derived instead. */
export function newToken(secret: Buffer = randomBytes(TOKEN_BYTES)): string {
  return TOKEN_PREFIX + secret.toString("base64url", 0, TOKEN_BYTES);
}
