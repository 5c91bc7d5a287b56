import { hash } from "node:crypto";

const TOKEN_ID_BYTES = 16;

/** Matches every player id. */
export const PLAYER_ID_PATTERN = /^[\w-]{22}$/;

/** Stands for the player of a token that was never issued, or has been revoked. It holds no seat. */
export const NOBODY = "";
/** Stands for the player of `ADMIN_TOKEN`. It holds no seat either. */
export const OPERATOR = "operator";

/** Whoever sent a request with a token. */
export interface Caller {
  readonly token: string;
  /** The token's player, `NOBODY` or `OPERATOR`. */
  readonly playerId: string;
  /** Makes the request safe to send again. */
  readonly idempotencyKey?: string | undefined;
}

/** @returns The first half of a token's hash: all that is stored of it. A player's id is that of their first token. */
export function tokenIdOf(token: string): string {
  return hash("sha256", token, "buffer").toString("base64url", 0, TOKEN_ID_BYTES);
}

/** @param token - A player's first. Nothing here checks that it was ever issued. */
export function callerWith(token: string, idempotencyKey?: string): Caller {
  return { token, playerId: tokenIdOf(token), idempotencyKey };
}
