import { createHmac, hash, randomBytes, randomInt } from "node:crypto";
import { LRUCache } from "lru-cache";
import { customAlphabet } from "nanoid";
import type { Seat } from "../../engine/board.ts";

const TOKEN_BYTES = 24;
const TOKEN_PREFIX = "fd_";
const PLAYER_ID_BYTES = 16;
const MAX_RECENT_TOKENS = 5000;
/** In hex: 96 bits. */
const INVITE_CODE_LENGTH = 24;
const ID_RADIX = 36;
const ID_TIME_LENGTH = 11;
/** In base 36: 108 bits. */
const ID_RANDOM_LENGTH = 21;
const ID_STAMPS_PER_MS = 1000;
const COIN_SIDES = 2 ** 32;

/** Matches every id that `newGameId` gives. */
export const GAME_ID_PATTERN = /^[0-9a-z]{32}$/;

/** Matches every player id. */
export const PLAYER_ID_PATTERN = /^[\w-]{22}$/;

const randomIdPart = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", ID_RANDOM_LENGTH);
let lastIdStamp = 0;

const recentPlayerIds = new LRUCache<string, string>({ max: MAX_RECENT_TOKENS });

/**
 * A random part keeps an id from being guessed. A time in front makes ids sort by age, which
 * orders the lists and keeps the games in play together on a few pages of the database.
 * @returns A new id, later in order than any that this process gave before.
 */
export function newGameId(): string {
  lastIdStamp = Math.max(lastIdStamp + 1, Date.now() * ID_STAMPS_PER_MS);
  return lastIdStamp.toString(ID_RADIX).padStart(ID_TIME_LENGTH, "0") + randomIdPart();
}

/** @returns A new token, with 192 random bits. */
export function newToken(): string {
  return TOKEN_PREFIX + randomBytes(TOKEN_BYTES).toString("base64url");
}

/**
 * @param token - A token that was issued.
 * @param key - An `Idempotency-Key`.
 * @returns A token that only the holder of the first can work out, and that a retry repeats.
 */
export function derivedToken(token: string, key: string): string {
  const bytes = createHmac("sha256", token).update(`token ${key}`).digest();
  return TOKEN_PREFIX + bytes.toString("base64url", 0, TOKEN_BYTES);
}

/**
 * @param text - A secret, or anything to be recognised later without being kept.
 * @returns Its hash.
 */
export function digest(text: string): string {
  return hash("sha256", text, "base64url");
}

/**
 * @param token - Any text that is shown as a token.
 * @returns The first half of its hash, which is its player's public id and all that is stored.
 */
export function playerIdOf(token: string): string {
  let playerId = recentPlayerIds.get(token);
  if (playerId === undefined) {
    playerId = hash("sha256", token, "buffer").toString("base64url", 0, PLAYER_ID_BYTES);
    // A part of a header points into the whole, and would keep that in memory.
    recentPlayerIds.set(structuredClone(token), playerId);
  }
  return playerId;
}

/**
 * A code follows from the creator's token, so a retried creation can repeat it although the
 * database holds only its hash.
 * @param token - The creator's.
 * @param gameId - The game.
 * @param seat - The seat on offer.
 * @returns That seat's invite code.
 */
export function inviteCode(token: string, gameId: string, seat: Seat): string {
  return createHmac("sha256", token)
    .update(`${gameId} ${seat}`)
    .digest("hex")
    .slice(0, INVITE_CODE_LENGTH);
}

/** @returns A number from 0 up to 1 that no player can predict from those before it. */
export function unpredictable(): number {
  return randomInt(COIN_SIDES) / COIN_SIDES;
}
