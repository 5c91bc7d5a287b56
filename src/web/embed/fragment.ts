// The frame's address says what to show: `#game=ID&token=SESSION&theme=dark`.
import { batch, signal } from "@preact/signals";

const GAME_ID = /^\w+$/;

/** The game that the address names, if it names one. */
export const gameId = signal<string | undefined>(undefined);

/**
 * Reads the fragment now and at each change, and takes any token out of the address.
 * @param onToken - Is given that token.
 */
export function followFragment(onToken?: (token: string) => void): void {
  const read = (): void => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const game = fields.get("game") ?? "";
    const token = fields.get("token");
    document.documentElement.dataset.theme = fields.get("theme") ?? "";
    gameId.value = GAME_ID.test(game) ? game : undefined;
    if (token === null) return;
    onToken?.(token);
    fields.delete("token");
    history.replaceState(null, "", Object.assign(new URL(location.href), { hash: `${fields}` }));
  };
  addEventListener("hashchange", () => batch(read));
  read();
}
