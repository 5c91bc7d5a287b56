import { hash } from "node:crypto";

const TOKEN_ID_BYTES = 16;

/** Matches every player id. */
export const PLAYER_ID_PATTERN = /^[\w-]{22}$/;

/** Whoever sent a request with a token. */
export interface Caller {
  /** `operator` holds `ADMIN_TOKEN`. The token of an `unknown` was never issued, or has been revoked. */
  readonly role: "player" | "operator" | "unknown";
  readonly token: string;
  /** For any role but `player`, an id that no player has. */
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
  return { role: "player", token, playerId: tokenIdOf(token), idempotencyKey };
}
