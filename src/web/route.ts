// Addresses live in the fragment, which browsers never send: no server logs an invite code.
import { useEffect, useState } from "preact/hooks";

export const HOME_LINK = "#";

/**
 * Returns the whole address, ready to be shared.
 * @param code - An invite code for one of its seats.
 */
export function gameLink(id: string, code?: string): string {
  return new URL(`#game=${id}${code ? `&code=${code}` : ""}`, location.href).href;
}

/** @returns The game and invite code that the address names; neither on the home page. */
export function useRoute(): { id: string | null; code: string | null } {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const fields = new URLSearchParams(hash.slice(1));
  return { id: fields.get("game"), code: fields.get("code") };
}

/** @param title - What the browser's tab says before the product's name. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Flipdrop`;
  }, [title]);
}
