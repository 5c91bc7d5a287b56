// Values that persist across reloads. If a browser forbids storage, they last as long as the page.

type Key = "token" | "playerId" | "name" | `invite.${string}`;

const fallback = new Map<Key, string>();

/** Returns the value that any tab last stored under a key. */
export function readStored(key: Key): string | undefined {
  try {
    return localStorage.getItem(`flipdrop.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** Stores a value under a key, replacing any earlier one. */
export function writeStored(key: Key, value: string): void {
  try {
    localStorage.setItem(`flipdrop.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
