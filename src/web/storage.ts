// Values that persist across reloads. If a browser forbids storage, they last as long as the page.

const PREFIX = "flipdrop.";

type Family = "move" | "resignation";
type Key =
  | "token"
  | "playerId"
  | "username"
  | "name"
  | "earlierPlayers"
  | "seeksRated"
  | "studies"
  | "explorerScope"
  | `${Family}.${string}`;

const fallback = new Map<Key, string | undefined>();

/** Returns the value that any tab last stored under a key. */
export function readStored(key: Key): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** Stores a value under a key, replacing any earlier one. `undefined` removes it. */
export function writeStored(key: Key, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** @returns What follows the dot in each stored key of that family. */
export function storedIds(family: Family): string[] {
  const start = `${PREFIX}${family}.`;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
  } catch {
    return [];
  }
}
