import { createHmac, hash, randomInt, timingSafeEqual } from "node:crypto";

const RANDOM_STEPS = 2 ** 32;

/** @returns The SHA-256 of a text that must be recognised later without being kept. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url");
}

/** @returns The first hexadecimal digits of a text's SHA-256. */
export function hexDigest(text: string, digits: number): string {
  return hash("sha256", text).slice(0, digits);
}

/** @returns Whether two secrets are equal. The time that it takes tells nothing about either. */
export function isSameSecret(first: string, second: string): boolean {
  return timingSafeEqual(hash("sha256", first, "buffer"), hash("sha256", second, "buffer"));
}

/**
 * A secret that is derived need not be stored, and a retry can still be given it again.
 * @param purpose - Sets it apart from every other secret of that token.
 * @returns 32 bytes that only the token's holder can work out.
 */
export function deriveSecret(token: string, purpose: string): Buffer {
  return createHmac("sha256", token).update(purpose).digest();
}

/** @returns A number from 0 up to 1 that no player can predict from those before it. */
export function secureRandom(): number {
  return randomInt(RANDOM_STEPS) / RANDOM_STEPS;
}
