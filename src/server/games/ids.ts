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
  return idPrefixOf(lastStamp) + randomPart();
}

/** @returns The time with which an id begins, as a number. Only ids from different servers share one. */
export function stampOf(id: string): number {
  return Number.parseInt(id.slice(0, TIME_LENGTH), RADIX);
}

/** @returns What the ids with that stamp begin with. It sorts before them, and after all earlier ids. */
export function idPrefixOf(stamp: number): string {
  return stamp.toString(RADIX).padStart(TIME_LENGTH, "0");
}
