import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";

const PLAYER_ID_BYTES = 16;
const MAX_RECENT_TOKENS = 5000;

/** Matches every player id. */
export const PLAYER_ID_PATTERN = /^[\w-]{22}$/;

/** Whoever sent a request with a token. */
export interface Caller {
  readonly token: string;
  /** The first half of the token's hash: its public name, and all that is stored of it. */
  readonly playerId: string;
  /** Makes the request safe to send again. */
  readonly idempotencyKey?: string | undefined;
}

const recentPlayerIds = new LRUCache<string, string>({ max: MAX_RECENT_TOKENS });

/** @param token - Any text. Nothing here checks that it was ever issued. */
export function callerWith(token: string, idempotencyKey?: string): Caller {
  let playerId = recentPlayerIds.get(token);
  if (playerId === undefined) {
    playerId = hash("sha256", token, "buffer").toString("base64url", 0, PLAYER_ID_BYTES);
    // A part of a header points into the whole, and would keep that in memory.
    recentPlayerIds.set(structuredClone(token), playerId);
  }
  return { token, playerId, idempotencyKey };
}
