import { randomBytes } from "node:crypto";
import { customAlphabet } from "nanoid";

const TOKEN_BYTES = 24;
const PLAYER_ID_LENGTH = 22;

/**
 * @param secret - Random bytes by default. A token that a retry must be given again is derived instead.
 * @param prefix - Tells people, and scanners for leaked secrets, what it is.
 */
export function newToken(secret: Buffer = randomBytes(TOKEN_BYTES), prefix = "fd_"): string {
  return prefix + secret.toString("base64url", 0, TOKEN_BYTES);
}

/** Gives an id to a player who is not named by a first token: an app, or one of its users. */
export const newPlayerId: () => string = customAlphabet(
  "0123456789abcdefghijklmnopqrstuvwxyz",
  PLAYER_ID_LENGTH,
);
