// What outlives a reload. Where a browser forbids storage, it lasts as long as the page.

type Key = "token" | "playerId" | "name" | `invite.${string}`;

const fallback = new Map<Key, string>();

/**
 * @param key - What to look up.
 * @returns What any tab last remembered under it.
 */
export function readStored(key: Key): string | undefined {
  try {
    return localStorage.getItem(`flipdrop.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/**
 * @param key - What to file it under.
 * @param value - Replaces what was there.
 */
export function writeStored(key: Key, value: string): void {
  try {
    localStorage.setItem(`flipdrop.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
