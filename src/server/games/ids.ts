import { customAlphabet } from "nanoid";

const RADIX = 36;
const TIME_LENGTH = 11;
/** In base 36: 108 bits. */
const RANDOM_LENGTH = 21;
const STAMPS_PER_MS = 1000;

/** Matches every id that `newGameId` gives. */
export const GAME_ID_PATTERN = /^[0-9a-z]{32}$/;

const randomPart = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", RANDOM_LENGTH);
let lastStamp = 0;

/**
 * A random part keeps an id from being guessed. A time in front makes ids sort by age, which
 * orders the lists and keeps the games in play together on a few pages of the database.
 * @returns A new id, later in order than any that this process gave before.
 */
export function newGameId(): string {
  lastStamp = Math.max(lastStamp + 1, Date.now() * STAMPS_PER_MS);
  return stampText(lastStamp) + randomPart();
}

/**
 * @param at - Milliseconds since 1970.
 * @returns A text that sorts after the ids of earlier games, and before all others.
 */
export function idBoundAt(at: number): string {
  return stampText(Math.min(Math.max(at * STAMPS_PER_MS, 0), Number.MAX_SAFE_INTEGER));
}

function stampText(stamp: number): string {
  return stamp.toString(RADIX).padStart(TIME_LENGTH, "0");
}
